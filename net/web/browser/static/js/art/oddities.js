// The shapes of what has no legs: spirits, elements, plants and slimes.

import { Trait } from './model.js';
import { glow } from './paint.js';

/** @typedef {import('./colour.js').Colour} Colour */
/** @typedef {import('./model.js').Shape} Shape */

/** @type {Colour} */
const GLARE = [50, 100, 80];

/** @type {Shape} */
export function spectre(m, { girth }, shroud, { stride, swing }) {
  m.drape(shroud, 42, 7 + stride, 11 * girth, 0, 1);
  m.limb(shroud, 13 * girth, [0, 0, 41], [0, 0, 37], 1);
  for (const side of [-1, 1]) m.chain(shroud, 5.5, 3, [[0, side * 7, 42], [5, side * 10, 34], [12 + swing * 5, side * 8, 35 + swing * 10]], 1);
  m.limb(shroud, 13, [0, 0, 51], [-2, 0, 53], 6);
  m.limb([250, 20, 8], 7.5, [3, 0, 50.5], undefined, m.towards > -0.1 ? 7 : -9);
  m.eyes([4.5, 1.7, 51], 1.5, GLARE, m.towards > -0.1 ? 9 : -12);
}

/** @type {Shape} */
export function elemental(m, { girth, traits }, [h, s, l], { stride, swing }) {
  for (let turn = 0; turn < 7; turn++) {
    const sway = Math.sin(turn * 1.7 + stride * 2) * 2, half = (1 + turn * 1.1) * girth, z = 3 + turn * 6;
    const across = (/** @type {number} */ by, /** @type {number} */ height) => [sway + by * m.across, -by * m.towards, height]; // the same from every side
    m.limb([h, s, l + (turn % 2 ? 9 : -3)], 5 + turn, across(-half, z), across(half, z + 2), turn);
  }
  for (const side of [-1, 1]) {
    m.chain([h, s, l], 6, 4, [[0, side * 12, 42], [4, side * 16, 33], [10 + swing * 7, side * 12, 30 + swing * 14]], 4);
    if (traits & Trait.horns) m.limb([h, s, l - 20], 2, [1, side * 4, 56], [1, side * 7, 62], 9);
  }
  m.limb([h, s, l + 6], 11, [1, 0, 52], undefined, 10);
  m.eyes([5, 2.2, 53], 1.9, [h, s, 10], m.towards > -0.1 ? 12 : -30);
}

/** @type {Shape} */
export function tree(m, { girth }, bark, { stride, swing }) {
  for (const side of [-1, 1]) {
    for (const end of [-1, 1]) m.limb(bark, 4, [0, 0, 8], [end * 8 + stride * side * 3, side * 8, 1], -9);
    const elbow = [3, side * 14, 42], hand = [10 + swing * 8, side * 17, 50 - swing * 16];
    m.chain(bark, 5, 3, [[0, side * 4, 35], elbow, hand]);
    m.limb(bark, 2, elbow, [0, side * 21, 47]);
    m.chain(bark, 4, 2, [[0, side * 2, 46], [-1, side * 6, 56], [1, side * 10, 63]]);
    for (const tip of [hand, [1, side * 9, 61]]) m.limb([96, 36, 28], 8, tip, undefined, 2);
  }
  m.limb(bark, 12 * girth, [0, 0, 9], [0, 0, 43]);
  m.eyes([5 * girth, 2.6, 39], 2, GLARE);
}

/** @type {Shape} */
export function tentacles(m, { girth }, skin, { stride, swing }) {
  m.limb(skin, 12 * girth, [-2, 0, 4], [2, 0, 4]);
  for (let i = 0; i < 5; i++) {
    const f = Math.cos(i * 1.26), r = Math.sin(i * 1.26), tall = 26 + i % 3 * 5, lash = swing * 9 + stride * 2;
    m.chain(skin, 5 * girth, 1.8, [[f * 7, r * 7, 2], [f * 13, r * 13, tall * 0.4], [f * 9 + lash / 2, r * 9, tall * 0.75], [f * 13 + lash, r * 13, tall], [f * 17 + lash, r * 17, tall - 3]]);
  }
}

/** @type {Shape} */
export function slime(m, _, [h, s, l], { stride, swing }) {
  for (let i = 0; i < 6; i++) m.limb([h, s, l - 4], 8 + i % 2 * 2, [Math.cos(i) * (8 + stride), Math.sin(i) * (8 - stride), 2], undefined, -10);
  m.limb([h, s, l], 16, [swing * 3, 0, 7 + swing * 4], [0, 0, 6]);
  for (const side of [-1, 1]) m.limb([h, s, l + 24], 2, [2, side * 3, 11 + side], undefined, 9);
}

/** @type {Shape} */
export function orb(m, { traits }, colour, { stride, swing }) {
  const z = 30 + stride * 2;
  if (!(traits & Trait.eyes)) {
    m.parts.push({ depth: -1, draw: () => glow(m.pen, colour, 0, -z, 24) });
    return m.limb([colour[0], colour[1], colour[2] + 12], 9 + swing * 4, [0, 0, z]);
  }
  for (const r of [-9, -3, 3, 9]) {
    m.limb(colour, 1.8, [0, r * 0.6, z + 7], [0, r * 1.2, z + 15 - Math.abs(r) / 3], -4);
    m.limb([0, 0, 94], 3.2, [0, r * 1.2, z + 15 - Math.abs(r) / 3], undefined, -3);
  }
  m.limb(colour, 21, [0, 0, z]);
  m.limb([0, 0, 94], 9, [6, 0, z + 1], undefined, 0.5);
  m.limb([0, 70, 24], 4 + swing * 2, [7.5, 0, z + 1], undefined, 0.6);
}
