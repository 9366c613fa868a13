// The land: one picture for each block, by the names, flags and slopes of its tiles.

import { Flag, landAt, landInfo, staticsAt, tileInfo } from '../terrain.js';
import { css, noise } from './colour.js';
import { HALF_H, HALF_W, line, oval, polygon, project, render, Z } from './paint.js';

/** @typedef {import('./colour.js').Colour} Colour */
/** @typedef {import('./paint.js').Pen} Pen */
/** Where a point of a tile is drawn; u and v go from 0 to 1. @typedef {(u: number, v: number) => number[]} Surface */
/** @typedef {(pen: Pen, at: Surface, colour: Colour, random: () => number) => void} Texture */

/** @type {Texture} */
function blades(pen, at, colour, random) {
  for (let i = 0; i < 9; i++) {
    const [x, y] = at(random(), random());
    line(pen, css(colour, random() * 18 - 8), 1, [x - 2, y - 3], [x, y], [x + random() * 3, y - 5]);
  }
}

/** @type {Texture} */
function grit(pen, at, colour, random) {
  for (let i = 0; i < 8; i++) {
    const [x, y] = at(random(), random());
    oval(pen, css(colour, random() * 16 - 9), x, y, 1 + random() * 2, 1);
  }
}

/** @type {Texture} */
function ripples(pen, at, colour, random) {
  const [x, y] = at(random(), random());
  line(pen, css(colour, 12, 0.7), 1, [x - 7, y], [x - 2, y - 1.5], [x + 2, y], [x + 7, y - 1.5]);
}

/** Stones or planks, so many each way. @param {number} across @param {number} down @param {number} gap @returns {Texture} */
const paving = (across, down, gap) => (pen, at, colour, random) => {
  polygon(pen, css(colour, -9), [at(0, 0), at(1, 0), at(1, 1), at(0, 1)]);
  for (let i = 0; i < across * down; i++) {
    const u = i % across / across, v = Math.floor(i / across) / down, u2 = u + 1 / across - gap, v2 = v + 1 / down - gap;
    polygon(pen, css([colour[0] + random() * 5 - 2.5, colour[1], colour[2]], random() * 7 - 3), [at(u + gap, v + gap), at(u2, v + gap), at(u2, v2), at(u + gap, v2)]);
  }
};

/** @type {[RegExp, Colour, Texture][]} */
const KINDS = [
  [/water/, [204, 56, 40], ripples], [/forest|jungle|leaves/, [100, 36, 31], blades], [/grass/, [92, 38, 40], blades],
  [/sand(?!stone)/, [44, 46, 68], grit], [/snow|ice/, [205, 30, 90], grit], [/lava/, [14, 85, 45], ripples],
  [/cobble|brick/, [32, 11, 50], paving(3, 3, 0.04)], [/wood|plank|board|bridge|deck/, [29, 40, 44], paving(1, 4, 0.025)],
  [/stone|marble|tile|paver/, [40, 19, 64], paving(2, 2, 0.025)], [/rock|cave/, [28, 8, 43], grit], [/void|nodraw/, [0, 0, 3], grit],
  [/^/, [30, 30, 42], grit],
];

/** @param {import('../terrain.js').TileInfo} info */
const kindOf = info => info.flags & Flag.wet ? KINDS[0] : KINDS.find(([name]) => name.test(info.name)) ?? KINDS[0];

/** @param {import('../terrain.js').TileInfo} info */
export const groundColour = info => kindOf(info)[1];

/** Paints one tile of land or floor.
 * @param {Pen} pen @param {import('../terrain.js').TileInfo} info @param {Surface} at @param {number} seed */
export function paintSurface(pen, info, at, seed, light = 0) {
  const [, [h, s, l], texture] = kindOf(info);
  let drawn = 0;
  polygon(pen, css([h, s, l + light]), [at(0, 0), at(1, 0), at(1, 1), at(0, 1)]);
  texture(pen, at, [h, s, l + light], () => noise(seed, drawn++));
}

/** How much lighter a tile is made, so that meadow fades into forest. @param {number} id @param {number} x @param {number} y */
function blend(id, x, y) {
  const [, own, texture] = kindOf(landInfo(id));
  if (texture !== blades) return 0;
  const around = [[-1, 0], [1, 0], [0, -1], [0, 1]].map(([dx, dy]) => kindOf(landInfo(landAt(x + dx, y + dy)?.id ?? id)));
  return around.reduce((sum, [, colour, other]) => sum + (other === blades ? (colour[2] - own[2]) / 5 : 0), 0);
}

/** Walls shade the ground to their east. @param {number} x @param {number} y */
const shaded = (x, y) => staticsAt(x - 1, y).some(s => tileInfo(s.graphic).flags & Flag.wall);

/** A block's land, anchored at its first tile at height 0. @param {import('../terrain.js').Block} block @param {number} sharpness */
export function paintBlock(block, sharpness) {
  const tiles = block.land.map((land, i) => {
    const u = i & 7, v = i >> 3, x = block.x * 8 + u, y = block.y * 8 + v;
    return { land, u, v, x, y, corners: [[0, 0], [1, 0], [0, 1], [1, 1]].map(([dx, dy]) => landAt(x + dx, y + dy)?.z ?? land.z) };
  });
  const heights = tiles.flatMap(tile => tile.corners), top = Math.floor(-HALF_H - Math.max(...heights) * Z - 8);
  const bottom = Math.ceil(15 * HALF_H - Math.min(...heights) * Z + 4);
  return render([-8 * HALF_W - 8, top, 16 * HALF_W + 16, bottom - top], pen => {
    for (const { land, u, v, x, y, corners: [nw, ne, sw, se] } of tiles) {
      /** @type {Surface} */
      const at = (a, b) => project(u + a - 0.5, v + b - 0.5, (nw + (ne - nw) * a) * (1 - b) + (sw + (se - sw) * a) * b);
      const slope = Math.max(-14, Math.min(12, (ne + se - nw - sw) * 1.1 + (nw + ne - sw - se) * 0.5));
      const patches = Math.sin(x * 0.45 + Math.sin(y * 0.3) * 2) + Math.sin(y * 0.37 + x * 0.11);
      paintSurface(pen, landInfo(land.id), at, x << 16 | y, slope + patches * 0.9 + blend(land.id, x, y));
      if (shaded(x, y)) polygon(pen, '#10182838', [at(0, 0), at(1, 0), at(1, 1), at(0, 1)], '#0000');
    }
  }, sharpness);
}
