// The land and statics round the player, and what each kind of tile is like.

import { disconnected, onPacket, send } from './net.js';
import * as uo from './packets.js';
import { partsAt } from './structures.js';
import { changed, contents, world } from './world.js';

/** @typedef {import('./wire.js').Point} Point */
/** @typedef {{flags: number, height: number, name: string}} TileInfo */
/** One that has a shape is a part of it, and is placed from its origin.
 * @typedef {Point & {graphic: number, hue: number, shape?: import('./shapes.js').Shape}} Static */
/** A revision changes whenever the block should be drawn anew.
 * @typedef {{x: number, y: number, land: {id: number, z: number}[], statics: Static[][], revision: number}} Block */

export const Flag = { wall: 0x10, impassable: 0x40, wet: 0x80, surface: 0x200, bridge: 0x400, window: 0x1000, foliage: 0x20000, container: 0x200000, roof: 0x10000000, door: 0x20000000 };
/** Blocks are kept a little farther than the server sends them. */
const KEPT_BLOCKS = 6, LAND = 0x10000, HEADROOM = 14;
/** What a tile is like until the server has said. @type {TileInfo} */
export const UNKNOWN = { flags: 0, height: 0, name: '' };

/** @type {Map<number, Block>} */
export const blocks = new Map();
/** @type {Map<number, TileInfo>} */
const infos = new Map();
let facet = -1, awaited = 0;

/** @param {number} graphic */
export function tileInfo(graphic) {
  if (!infos.has(graphic)) {
    infos.set(graphic, UNKNOWN);
    awaited++;
    send(uo.TileQuery, { land: graphic >= LAND, id: graphic % LAND });
  }
  return infos.get(graphic) ?? UNKNOWN;
}

/** @param {number} id */
export const landInfo = id => tileInfo(LAND + id);
/** Whether every tile that has been asked about is known. */
export const described = () => awaited === 0;
/** @param {number} x @param {number} y */
const blockAt = (x, y) => blocks.get(x >> 3 << 16 | y >> 3);
/** @param {number} x @param {number} y */
export const landAt = (x, y) => blockAt(x, y)?.land[(y & 7) * 8 + (x & 7)];
/** @param {number} x @param {number} y */
export const staticsAt = (x, y) => blockAt(x, y)?.statics[(y & 7) * 8 + (x & 7)] ?? [];

/** The fixed items on the ground, by tile. It is made again after any of them has changed. @type {Map<number, Static[]> | undefined} */
let fixtures;
changed.on(parent => {
  if (parent === 0) fixtures = undefined;
});

/** The statics of a tile, the parts of houses and boats, and the fixed items on it, such as what staff have built. @param {number} x @param {number} y */
export function structureAt(x, y) {
  if (!fixtures) {
    fixtures = new Map();
    for (const item of contents(0).filter(item => !item.movable)) {
      const tile = item.x << 16 | item.y;
      fixtures.set(tile, [...fixtures.get(tile) ?? [], item]);
    }
  }
  return staticsAt(x, y).concat(partsAt(x, y), fixtures.get(x << 16 | y) ?? []);
}

/** Whether a point is under the land, as in a dungeon. @param {Point} p */
export const isUnderground = p => (landAt(p.x, p.y)?.z ?? p.z) > p.z + 16;

/** The height from which a building is cut away for someone in it, or Infinity out of doors. A roof slopes, so it goes whole. @param {Point} p */
export function ceilingOver(p) {
  const above = structureAt(p.x, p.y).filter(s => s.z > p.z + HEADROOM && tileInfo(s.graphic).flags & (Flag.surface | Flag.roof));
  return Math.min(...above.map(s => tileInfo(s.graphic).flags & Flag.roof ? p.z + HEADROOM + 2 : s.z));
}

onPacket(uo.TerrainBlock, ({ x, y, land, statics: listed }) => {
  /** @type {Static[][]} */
  const statics = land.map(() => []);
  for (const { graphic, hue, tile, z } of listed) {
    statics[tile].push({ graphic, hue, x: x * 8 + (tile & 7), y: y * 8 + (tile >> 3), z });
    tileInfo(graphic);
  }
  for (const tile of land) landInfo(tile.id);
  if (blocks.has(x << 16 | y)) return;
  for (const [key, block] of blocks) {
    const away = Math.max(Math.abs(block.x - (world.player.x >> 3)), Math.abs(block.y - (world.player.y >> 3)));
    if (away > KEPT_BLOCKS) blocks.delete(key);
    else if (Math.abs(block.x - x) <= 1 && Math.abs(block.y - y) <= 1) block.revision++;
  }
  blocks.set(x << 16 | y, { x, y, land, statics, revision: 0 });
});
onPacket(uo.TileInfo, ({ land, id, flags, height, name }) => {
  const tile = land ? LAND + id : id;
  if (infos.get(tile) === UNKNOWN) awaited--; // a reload brings answers unasked
  infos.set(tile, { flags, height, name: name.toLowerCase() });
});
onPacket(uo.SetFacet, () => {
  if (facet !== world.facet) blocks.clear();
  facet = world.facet;
});
disconnected.on(() => {
  blocks.clear();
  infos.clear();
  fixtures = undefined;
  awaited = 0;
});
