// What the maps mark: the facet's landmarks, gates in view, the party, the guild and the player's corpses.

import { isMoongate } from '../art/items.js';
import { disconnected, onPacket } from '../net.js';
import * as uo from '../packets.js';
import { memberOf, party } from '../party.js';
import { contents, distance, world } from '../world.js';
import { guildmates } from './guildmates.js';

/** @typedef {{kind: 'town' | 'dungeon' | 'gate' | 'healer' | 'trade' | 'dock' | 'guild' | 'party' | 'corpse', name: string, x: number, y: number, z: number}} Mark */

/** @type {Record<number, Mark['kind']>} */
const KINDS = {
  [uo.LandmarkTown]: 'town', [uo.LandmarkDungeon]: 'dungeon', [uo.LandmarkGate]: 'gate', [uo.LandmarkHealer]: 'healer', [uo.LandmarkTrade]: 'trade', [uo.LandmarkDock]: 'dock',
};
let landmarks = { facet: -1, marks: /** @type {Mark[]} */ ([]) };
/** @type {uo.Tracked[]} */
let corpses = [];

/** Whether a corpse is the player's, with something still in it. @param {number} serial */
export const isOwnCorpse = serial => corpses.some(corpse => corpse.serial === serial);

/** @param {Mark['kind']} kind @param {string} name @param {{x: number, y: number}} at @returns {Mark} */
const mark = (kind, name, { x, y }) => ({ kind, name, x, y, z: 0 });

/** Another player's mark, or none if that one is not known to be on the facet. @param {Mark['kind']} kind @param {import('../party.js').Member} friend */
function marksOf(kind, { serial, name, at }) {
  const place = world.mobiles.get(serial) ?? (at?.facet === world.facet && at);
  return place ? [mark(kind, name, place)] : [];
}

/** The marks on the player's facet. Those that matter most come last, to be drawn on top. */
export function marks() {
  const fixed = landmarks.facet === world.facet ? landmarks.marks : [];
  const gates = contents(0).filter(item => isMoongate(item.graphic) && !fixed.some(known => known.kind === 'gate' && distance(known, item) === 0));
  const friends = party.members.filter(({ serial }) => serial !== world.player.serial).flatMap(member => marksOf('party', member));
  const guild = [...guildmates].filter(([serial]) => !memberOf(serial)).flatMap(([serial, mate]) => marksOf('guild', { serial, ...mate }));
  return fixed.concat(gates.map(gate => mark('gate', 'Moongate', gate)), guild, friends,
    corpses.filter(({ at }) => at.facet === world.facet).map(({ at }) => mark('corpse', 'Your corpse', at)));
}

onPacket(uo.Landmarks, ({ facet, marks }) => landmarks = { facet, marks: marks.map(({ kind, name, at }) => mark(KINDS[kind], name, at)) });
onPacket(uo.OwnCorpses, news => corpses = news.corpses);
disconnected.on(() => {
  landmarks = { facet: -1, marks: [] };
  corpses = [];
});
