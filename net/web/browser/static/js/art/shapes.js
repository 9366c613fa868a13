// The pictures of a shape's parts, and of all of them as one.

import { shapeCame, shapeOf } from '../shapes.js';
import { tileInfo, UNKNOWN } from '../terrain.js';
import { Cache } from './cache.js';
import { project, sprite, stamp } from './paint.js';
import { staticSprite } from './statics.js';

/** @typedef {import('../shapes.js').Shape} Shape */
/** @typedef {{part: import('../shapes.js').Part, sprite: import('./paint.js').Sprite}} Painted */

const HUES_KEPT = 4;
/** @type {WeakMap<Shape, Cache<Painted[]>>} */
const painted = new WeakMap();

/** The parts with their sprites, back to front, or undefined until all are described. @param {Shape} shape @param {number} hue */
export function paintedParts(shape, hue) {
  const byHue = painted.get(shape) ?? new Cache(HUES_KEPT);
  painted.set(shape, byHue);
  if (!byHue.has(`${hue}`)) {
    if (shape.parts.some(part => tileInfo(part.graphic) === UNKNOWN)) return undefined;
    // A boat has a shape for each heading, and would vanish at a turn until the next had come.
    if (shape.parts.some(part => tileInfo(part.graphic).name === 'deck')) for (const turns of [0, 1, 2, 3]) shapeOf(shape.id & ~3 | turns);
  }
  return byHue.get(`${hue}`, () => shape.parts.map(part => ({ part, sprite: staticSprite({ ...part, hue }) })).sort(({ part: a }, { part: b }) =>
    a.x + a.y - b.x - b.y || a.z - b.z || tileInfo(a.graphic).height - tileInfo(b.graphic).height));
}

/** A whole shape, anchored at its origin, or undefined if it has nothing to show yet. @param {Shape} shape @param {number} hue */
export function previewSprite(shape, hue) {
  const parts = paintedParts(shape, hue);
  if (!parts?.length) return undefined;
  const placed = () => parts.map(({ part, sprite: s }) => {
    const [x, y] = project(part.x, part.y, part.z);
    return { s, x, y };
  });
  const bounds = () => {
    const all = placed(), left = Math.min(...all.map(({ s, x }) => x + s.left)), top = Math.min(...all.map(({ s, y }) => y + s.top));
    return [left, top, Math.max(...all.map(({ s, x }) => x + s.left + s.width)) - left, Math.max(...all.map(({ s, y }) => y + s.top + s.height)) - top].map(Math.round);
  };
  return sprite(`shape ${shape.id} ${hue} ${parts.length}`, bounds, pen => placed().forEach(({ s, x, y }) => stamp(pen, s, x, y)), 1);
}

shapeCame.on(shape => shape.parts.forEach(part => tileInfo(part.graphic)));
