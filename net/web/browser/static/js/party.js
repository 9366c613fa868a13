// The player's party: who is in it and where, an invitation to it, and what can be asked of it.

import { frame, Signal } from './events.js';
import { disconnected, onPacket, send } from './net.js';
import * as uo from './packets.js';
import { world } from './world.js';

/** The place is unknown for one who is hidden. @typedef {{serial: number, name: string, at?: {x: number, y: number, facet: number}}} Member */

const TRACK_MS = 1000;
/** The members, leader first, or none; and the serial of a leader whose invitation stands. */
export const party = { members: /** @type {Member[]} */ ([]), inviter: 0, sharesLoot: false };
/** @type {Signal<void>} */
export const partyChanged = new Signal();
let trackedAt = 0;

/** @param {number} serial */
export const memberOf = serial => party.members.find(member => member.serial === serial);
/** @param {number} serial */
export const nameOf = serial => memberOf(serial)?.name || world.mobiles.get(serial)?.name || 'Someone';

/** @param {Partial<typeof party>} fields */
function update(fields) {
  Object.assign(party, fields);
  partyChanged.emit();
}

/** Asks for a cursor with which to pick a guest. */
export const invite = () => send(uo.PartyRequest, { command: uo.PartyAdd });
/** Puts a member out. With no serial, asks for a cursor. */
export const remove = (serial = 0) => send(uo.PartyRequest, { command: uo.PartyRemove, serial });
export const leave = () => remove(world.player.serial);
/** Speaks to one member, or with no serial to all. @param {string} text */
export const tell = (text, serial = 0) => send(uo.PartyRequest, { command: serial ? uo.PartyWhisper : uo.PartySay, serial, text });

/** @param {boolean} accepted */
export function answer(accepted) {
  send(uo.PartyRequest, { command: accepted ? uo.PartyAccept : uo.PartyDecline, serial: party.inviter });
  update({ inviter: 0 });
}

/** @param {boolean} loot */
export function shareLoot(loot) {
  send(uo.PartyRequest, { command: uo.PartyLoot, loot });
  update({ sharesLoot: loot && party.members.length > 0 });
}

onPacket(uo.PartyNews, ({ command, serial, members }) => {
  if (command === uo.PartyInvitation) update({ inviter: serial });
  if (command !== uo.PartyAdd && command !== uo.PartyRemove) return;
  for (const serial of members) if (!memberOf(serial)) send(uo.NameRequest, { serial });
  trackedAt = 0;
  update({
    members: members.map(serial => memberOf(serial) ?? { serial, name: world.mobiles.get(serial)?.name ?? '' }),
    sharesLoot: party.sharesLoot && members.length > 0, inviter: members.length > 0 ? 0 : party.inviter,
  });
});
onPacket(uo.MobileName, ({ serial, name }) => {
  Object.assign(memberOf(serial) ?? {}, { name });
  partyChanged.emit();
});
onPacket(uo.PartyPositions, ({ members, ofGuild }) => {
  if (ofGuild) return;
  for (const member of party.members) member.at = members.find(found => found.serial === member.serial)?.at;
});
frame.on(now => {
  if (party.members.length === 0 || now < trackedAt + TRACK_MS) return;
  trackedAt = now;
  send(uo.TrackRequest, { kind: uo.TrackParty });
});
disconnected.on(() => update({ members: [], inviter: 0, sharesLoot: false }));
