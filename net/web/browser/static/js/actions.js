// What the player asks of the server, and the target cursor.

import { disconnected, onPacket, send } from './net.js';
import * as uo from './packets.js';
import { Layer, world, wornOn } from './world.js';

/** What the pointer is on: a mobile or item, a static (no serial), or land (no graphic either).
 * @typedef {import('./wire.js').Point & {serial: number, graphic: number}} Target */

/** The point that leaves the spot to the server. */
export const ANYWHERE = { x: uo.Anywhere, y: uo.Anywhere, z: 0 };

/** @type {uo.TargetCursor | uo.MultiCursor | undefined} */
let cursor;

/** Whether a double click is an attack: in war mode, on any mobile but the player and the player's pets. @param {number} serial */
export const attacks = serial => world.war && serial !== world.player.serial && world.mobiles.get(serial)?.mine === false;

/** A double click. @param {number} serial */
export function use(serial) {
  if (attacks(serial)) send(uo.Attack, { serial }); else send(uo.Use, { serial });
}

/** @param {number} serial */
export const askName = serial => send(uo.Click, { serial });
/** @param {number} serial */
export const askMenu = serial => send(uo.ContextMenuRequest, { serial });
export const openPaperdoll = () => send(uo.Use, { serial: world.player.serial, paperdoll: true });
export const openGuild = () => send(uo.Button, { player: world.player.serial, kind: uo.ButtonGuild });
export const openQuests = () => send(uo.Button, { player: world.player.serial, kind: uo.ButtonQuests });
export const toggleWar = () => send(uo.WarMode, { war: !world.war });

export function openBackpack() {
  const pack = wornOn(world.player.serial, Layer.backpack);
  if (pack) use(pack.serial);
}

/** Whether the server is waiting for a target. */
export const aiming = () => cursor !== undefined;

/** Answers the target cursor. No target cancels it. @param {Target} [target] */
export function aim(target = { ...ANYWHERE, serial: 0, graphic: 0 }) {
  if (!cursor) return;
  send(uo.TargetReply, { ...cursor, serial: target.serial, at: target, graphic: target.graphic });
  setCursor(undefined);
}

/** Whether the cursor takes land and statics too. */
export const aimingAnywhere = () => Boolean(cursor?.location);

/** The cursor, if it carries a house or a boat. */
export const placing = () => cursor && 'multi' in cursor ? cursor : undefined;

/** @param {uo.TargetCursor | uo.MultiCursor | undefined} next */
function setCursor(next) {
  cursor = next;
  document.body.classList.toggle('aiming', aiming());
}

onPacket(uo.TargetCursor, next => setCursor(next.intent === uo.TargetCancel ? undefined : next));
onPacket(uo.MultiCursor, setCursor);
disconnected.on(() => setCursor(undefined));
