// The shapes of animals, and of the monsters that are built like them.

import { IVORY, Trait } from './model.js';

/** @typedef {import('./colour.js').Colour} Colour */
/** @typedef {import('./model.js').Shape} Shape */

/** @type {Colour} */
const AMBER = [46, 96, 58];
/** @type {(colour: Colour, by: number) => Colour} */
const shade = ([h, s, l], by) => [h, s, l + by];

/** @type {Shape} */
export function beast(m, { girth, neck, traits }, coat, { stride, swing }) {
  const head = 21 + neck - swing * 5, reach = 14 + swing * 4, ears = traits & Trait.longEars ? 11 : girth > 1.65 ? 1 : 4;
  for (const side of [-1, 1]) {
    for (const end of [-1, 1]) m.limb(coat, 3.2 * Math.sqrt(girth), [end * 8, side * 3, 15], [end * 8 + stride * side * end * 5, side * 3, 1.5], -20);
    m.limb(coat, 2.4, [reach - 1, side * 2.4, head + 3], [reach - 2, side * 3.4, head + 3 + ears], 0.5);
    if (traits & Trait.horns) for (const tip of neck > 8 ? [-5, 2] : [3]) m.limb(IVORY, 1.6, [reach, side * 2, head + 4], [reach + tip, side * 8, head + 7 + neck * 0.7]);
  }
  m.eyes([reach + 2, 2.6, head + 1.4], 1.4);
  m.chain(coat, 2.4, 2, [[-12, 0, 20], [-18, stride * 3, 15], ...traits & Trait.tail ? [[-25, stride * 4, 14], [-29, stride * 5, 20]] : []]);
  m.limb(coat, 11 * girth, [-7, 0, 18], [7, 0, 18]);
  m.limb(coat, 6 * girth, [9, 0, 19], [reach - 1, 0, head]);
  m.limb(coat, 8, [reach, 0, head]);
  m.limb(shade(coat, -8), 4.4, [reach + 3, 0, head - 1], [reach + 6, 0, head - 2]);
}

/** @type {Shape} */
export function lizard(m, _, scales, { stride, swing }) {
  for (const side of [-1, 1]) {
    for (const end of [-1, 1]) m.chain(scales, 3, 2.4, [[end * 6, side * 3, 6], [end * 7, side * 8, 6], [end * 7 + stride * side * end * 3, side * 9, 1]], -12);
  }
  m.chain(scales, 7, 2, [[-7, 0, 6], [-14, stride * 2, 5], [-21, -stride * 2, 3], [-28, 3, 2]]);
  m.limb(scales, 9, [-6, 0, 6], [7, 0, 6]);
  m.chain(scales, 6.5, 4, [[10, 0, 7], [15, 0, 7 + swing * 3], [22, 0, 6 + swing * 6]]);
  for (const f of [-8, -3, 2, 7]) m.limb(shade(scales, -10), 2, [f, 0, 11], undefined, 8);
  m.eyes([14, 2, 10 + swing * 3], 1.7, AMBER, 6);
}

/** @type {Shape} */
export function dragon(m, { girth, traits }, scales, { stride, swing }) {
  const head = 36 - swing * 10, reach = 18 + swing * 5;
  for (const side of [-1, 1]) {
    for (const end of [-1, 1]) m.chain(scales, 5 * girth, 3.6, [[end * 7, side * 4, 17], [end * 8 - 2, side * 6, 9], [end * 8 + stride * side * end * 4, side * 6, 1.5]], -20);
    if (traits & Trait.horns) m.limb(IVORY, 1.5, [reach - 1, side * 2, head + 3], [reach - 6, side * 3, head + 8]);
  }
  m.chain(scales, 8 * girth, 2, [[-9, 0, 18], [-17, 0, 13], [-24, stride * 2, 8], [-30, 4, 6], [-35, 8, 8]]);
  m.limb(scales, 14 * girth, [-6, 0, 19], [6, 0, 20]);
  m.chain(scales, 8 * girth, 5, [[8, 0, 22], [13, 0, 27], [reach - 2, 0, head]]);
  m.chain(scales, 7, 4, [[reach - 1, 0, head], [reach + 2, 0, head], [reach + 8, 0, head - 2]]);
  m.eyes([reach + 2, 2.6, head + 1.6], 1.5, AMBER, 4);
  if (traits & Trait.wings) m.wings(shade(scales, 8), [5, 3, 26], 24, stride);
}

/** @type {Shape} */
export function bird(m, { girth, neck, traits }, feathers, { stride, swing }) {
  const head = [5 + swing * 3, 0, 17 + neck - swing * 3];
  for (const side of [-1, 1]) m.limb([38, 80, 52], 1.2, [0, side * 2, 6], [stride * side * 3, side * 2, 0], -9);
  m.chain(feathers, 4, 2, traits & Trait.tail ? [[-4, 0, 10], [-9, 0, 9], [-15, stride * 2, 10]] : [[-4, 0, 11], [-9, 0, 15]]);
  m.limb(feathers, 10 * girth, [-2, 0, 10], [2, 0, 10]);
  if (neck) m.limb(feathers, 2.8, [4, 0, 12], head);
  m.limb(feathers, neck ? 4.4 : 6, head, undefined, 0.5);
  m.limb([24, 90, 54], 2, [head[0] + 3, 0, head[2]], [head[0] + 5.5, 0, head[2] - 1]);
  if (traits & Trait.wings) m.wings(feathers, [2, 2, 12], 13, stride);
}

/** Its horns are a crest. @type {Shape} */
export function serpent(m, { girth, traits }, scales, { stride, swing }) {
  const reach = 7 + swing * 7, head = 22 - swing * 4;
  m.chain(scales, 6.5 * girth, 2, [0, 1, 2, 3, 4, 5, 6].map(i => [5 - i * 4.2, Math.sin(i * 1.2 + stride) * Math.min(i * 3, 6), 3]));
  m.chain(scales, 6.5 * girth, 4.5, [[5, 0, 3], [8, 0, 9], [5, 0, 16], [reach, 0, head]], 1);
  m.limb(scales, 5.6, [reach, 0, head], [reach + 4, 0, head - 1], 2);
  m.limb([355, 80, 52], 0.9, [reach + 7, 0, head - 2], [reach + 10, 0, head - 3], 2);
  m.eyes([reach + 3, 1.8, head + 1], 1.2, AMBER, 4);
  if (traits & Trait.horns) for (const side of [-1, 1]) m.sheet(shade(scales, 14), [[reach, side * 2, head + 2], [reach - 5, side * 7, head + 4], [5, side * 2, 14]]);
}

/** @type {Shape} */
export function spider(m, { girth, traits }, hide, { stride, swing }) {
  for (const side of [-1, 1]) {
    [15, 6, -4, -13].forEach((f, i) => {
      const foot = f * 1.3 + stride * side * (i % 2 ? 3 : -3), lift = i === 0 ? swing * 10 : 0;
      m.chain(shade(hide, 5), 2.1, 1.4, [[3, side * 2, 9], [f * 0.8, side * 11, 18 + lift], [foot, side * 18, lift]]);
    });
  }
  m.limb(hide, 14 * girth, [-7, 0, 12]);
  m.limb(hide, 8.5, [4, 0, 9], [6, 0, 9]);
  if (traits & Trait.horns) m.chain(hide, 7, 6, [[6, 0, 11], [7, 0, 17], [8, 0, 21]], 2);
  m.eyes([9.5, 1.6, traits & Trait.horns ? 21 : 11], 1.6, [0, 90, 56], 4);
}

/** @type {Shape} */
export function insect(m, { girth, traits }, shell, { stride, swing }) {
  for (const side of [-1, 1]) {
    [7, 0, -7].forEach((f, i) => m.chain(shade(shell, -6), 1.8, 1.3, [[f * 0.6, side * 3, 7], [f, side * 9, 9], [f * 1.4 + stride * side * (i % 2 ? 3 : -3), side * 12, 0]], -8));
    if (traits & (Trait.horns | Trait.tail)) m.chain(shell, 2, 3, [[11, side * 2, 7], [15, side * 6, 7], [19 + swing * 3, side * (3 - swing * 2), 7]]);
    else m.limb(shell, 0.9, [12, side, 11], [17, side * 4, 16]);
  }
  m.limb(shell, 11 * girth, [-8, 0, 9], [-3, 0, 9]);
  m.limb(shell, 7.5 * girth, [4, 0, 8]);
  m.limb(shade(shell, -5), 6, [10, 0, 8]);
  m.eyes([12, 1.6, 9], 1.2, AMBER);
  if (traits & Trait.tail) m.chain(shell, 4.5, 1.6, [[-11, 0, 10], [-17, 0, 15], [-16, 0, 22], [-10, 0, 25], [-5 + swing * 8, 0, 21]]);
}

/** @type {Shape} */
export function fish(m, { girth, traits }, skin, { stride, swing }) {
  const leap = swing * 4 + stride;
  m.chain(skin, 10 * girth, 3, [[7, 0, 6 + leap], [0, 0, 8 + leap], [-8, 0, 6], [-15, 0, 4]]);
  m.chain(skin, 8 * girth, 3.4, [[7, 0, 6 + leap], [11, 0, 5 + leap], [17, 0, 4 + leap]]);
  m.sheet(skin, [[-14, 0, 4], [-21, -7, 6], [-18, 0, 5], [-21, 7, 6]]);
  if (traits & Trait.horns) for (const side of [-1, 1]) m.limb(IVORY, 1.5, [15, side * 2, 5], [17, side * 2, -3], 4);
  else m.sheet(skin, [[3, 0, 11 + leap], [-5, 0, 19 + leap], [-5, 0, 10 + leap]], 1);
  m.eyes([11, 3, 7 + leap], 1.3, undefined, 4);
}
