// Emptying a container, and dressing again after a death. Each move is an ordinary lift and drop, under the same rules.

import { ANYWHERE, use } from './actions.js';
import { disconnected, onPacket, send } from './net.js';
import * as uo from './packets.js';
import { changed, contents, Layer, removed, world, wornOn } from './world.js';

/** @typedef {import('./world.js').Item} Item */
/** Layers by serial. @typedef {Map<number, number>} Outfit */

/** The layer of the robe in which the dead rise. */
const ROBE = 0x16;
/** What came off so shortly before the news of a death came off by it. */
const DYING_MS = 1000;
/** What each corpse in view wears. @type {Map<number, Outfit>} */
const dressed = new Map();
/** When each thing that the player has worn was last on. @type {Map<number, {layer: number, until: number}>} */
const worn = new Map();
/** What the player wore at the latest death, which includes what a death leaves in the backpack. @type {Outfit} */
let lastOutfit = new Map();
/** What waits for the backpack's contents. @type {(() => void) | undefined} */
let opened;

const backpack = () => wornOn(world.player.serial, Layer.backpack)?.serial ?? 0;
/** @param {Item} item */
const lift = ({ serial, amount }) => send(uo.Lift, { serial, amount });

/** @param {Item} item */
function stow(item) {
  lift(item);
  send(uo.Drop, { serial: item.serial, at: ANYWHERE, onto: world.player.serial });
}

/** Whether an item can be taken off. @param {Item} item */
export const isGarment = ({ layer }) => layer !== Layer.hair && layer !== Layer.beard && layer < Layer.mount;

/** @param {number} container */
export const takeAll = container => contents(container).forEach(stow);

/** Puts on what the player died in, from the corpse and the backpack, and takes the rest. @param {number} corpse */
export function dressFrom(corpse) {
  opened = () => {
    const outfit = new Map([...lastOutfit, ...dressed.get(corpse) ?? []]), wearer = world.player.serial;
    const byLayer = new Map([...contents(backpack()), ...contents(corpse)].filter(item => outfit.has(item.serial)).map(item => [outfit.get(item.serial), item]));
    const garments = [...byLayer.values()];
    contents(wearer).filter(item => byLayer.has(item.layer) || item.layer === ROBE && garments.length > 0 && !outfit.has(item.serial)).forEach(stow);
    for (const item of garments) {
      lift(item);
      send(uo.Equip, { serial: item.serial, wearer });
    }
    contents(corpse).filter(item => !garments.includes(item)).forEach(stow);
  };
  use(backpack());
}

onPacket(uo.ContainerContents, ({ items }) => {
  if (items.length > 0 && items[0].container !== backpack()) return;
  opened?.();
  opened = undefined;
});
onPacket(uo.CorpseDress, ({ corpse, garments }) => dressed.set(corpse, new Map(garments.map(({ serial, layer }) => [serial, layer]))));
onPacket(uo.DeathScreen, () => {
  lastOutfit = new Map([...worn].filter(([, { until }]) => until > performance.now() - DYING_MS).map(([serial, { layer }]) => [serial, layer]));
  worn.clear();
});
changed.on(serial => {
  if (serial !== world.player.serial) return;
  for (const garment of worn.values()) garment.until = Math.min(garment.until, performance.now());
  for (const item of contents(serial)) if (isGarment(item)) worn.set(item.serial, { layer: item.layer, until: Infinity });
});
removed.on(serial => dressed.delete(serial));
disconnected.on(() => {
  for (const kept of [dressed, worn, lastOutfit]) kept.clear();
  opened = undefined;
});
