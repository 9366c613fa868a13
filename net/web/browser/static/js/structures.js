// The houses and boats in view, and how far behind its tiles a sailing boat is drawn.

import { shapeOf } from './shapes.js';

/** @typedef {import('./wire.js').Point} Point */
/** How far from its place something was drawn at one time, and how long it takes to get there.
 * @typedef {{x: number, y: number, since: number, ms: number}} Drift */
/** It is replaced, never changed. @typedef {Point & {serial: number, multi: number, hue: number, drift?: Drift}} Structure */

/** By serial. @type {Map<number, Structure>} */
export const structures = new Map();

/** The parts on a tile, where they stand in the world. @param {number} x @param {number} y */
export function partsAt(x, y) {
  const parts = [];
  for (const s of structures.values()) {
    for (const { graphic, z } of shapeOf(s.multi)?.at(x - s.x, y - s.y) ?? []) parts.push({ graphic, hue: s.hue, x, y, z: s.z + z });
  }
  return parts;
}

/** How many tiles a point is from a structure's edge, or 0 until that is known. @param {Structure} s @param {Point} p */
export const fromEdge = (s, p) => shapeOf(s.multi)?.away(p.x - s.x, p.y - s.y) ?? 0;

/** How far from its place a structure is drawn, in tiles. @param {Structure | undefined} s @param {number} now */
export function lagOf(s, now) {
  if (!s?.drift) return { x: 0, y: 0 };
  const { x, y, since, ms } = s.drift, left = 1 - Math.min(1, Math.max(0, now - since) / ms);
  return { x: x * left, y: y * left };
}

/** The boat that a point is on, if it has been seen to sail. @param {Point} p */
export function boatUnder(p) {
  for (const s of structures.values()) if (s.drift && shapeOf(s.multi)?.covers(p.x - s.x, p.y - s.y)) return s;
  return undefined;
}
