// Walls, fences and roofs, which take their form from their neighbours.

import { Flag, staticsAt, structureAt, tileInfo } from '../terrain.js';
import { css, noise } from './colour.js';
import { box, polygon, project } from './paint.js';

/** @typedef {import('./colour.js').Colour} Colour */
/** @typedef {import('./paint.js').Pen} Pen */
/** @typedef {import('../terrain.js').Static} Static */
/** @typedef {import('../terrain.js').TileInfo} TileInfo */

/** @type {Colour} */
export const WOOD = [27, 42, 36];
/** @type {Colour} */
export const STONE = [38, 10, 62];
/** @type {[RegExp, Colour][]} */
const MASONRY = [[/dungeon|cave/, [220, 8, 36]], [/brick/, [12, 42, 48]], [/fieldstone/, [34, 22, 54]], [/stucco/, [40, 40, 80]]];
/** Half a wall's thickness in the map, and all of it in a shape. */
const THICK = 0.22;

/** What a thing joins on to. The map's own pictures are kept, so they ignore the items, which come and go. @param {Static} s */
export const fellowsOf = s => s.shape?.at.bind(s.shape) ?? ('serial' in s ? structureAt : staticsAt);

/** Whether a thing has one to join on to, so many tiles off. @param {Static} s @param {(info: TileInfo) => unknown} joins @param {number} dx @param {number} dy */
const meets = (s, joins, dx, dy) => fellowsOf(s)(s.x + dx, s.y + dy).some(other => Math.abs(other.z - s.z) < 10 && joins(tileInfo(other.graphic)));

/** The extents of a wall or fence: one along x, one along y, or both where it turns. @param {Static} s @param {(info: TileInfo) => unknown} joins @param {number} half */
export function runs(s, joins, half) {
  const [west, east, north, south] = [[-1, 0], [1, 0], [0, -1], [0, 1]].map(([dx, dy]) => meets(s, joins, dx, dy));
  if (!north && !south) return [[-0.5, -half, 0.5, half]];
  if (!west && !east) return [[-half, -0.5, half, 0.5]];
  return [[-half, north ? -0.5 : -half, half, half], [west ? -0.5 : -half, -half, east ? 0.5 : half, half], ...south ? [[-half, half, half, 0.5]] : []];
}

/** @param {TileInfo} info */
const isWall = info => info.flags & (Flag.wall | Flag.window);

/** The extents of a wall. A shape's walls stand on the south and east edges of their tiles, where its floors end. @param {Static} s */
export function wallRuns(s) {
  if (!s.shape) return runs(s, isWall, THICK);
  const inner = 0.5 - THICK, [alongX, alongY] = [[1, 0], [0, 1]].map(([dx, dy]) => {
    const wallAt = (/** @type {number} */ tiles) => meets(s, isWall, dx * tiles, dy * tiles);
    return wallAt(-1) || wallAt(1) && (wallAt(-2) || wallAt(-3)); // the latter is across a doorway
  });
  return [...alongY ? [[inner, -0.5, 0.5, 0.5]] : [], ...alongX || !alongY ? [[alongX ? -0.5 : inner, inner, 0.5, 0.5]] : []];
}

/** A low wall, with a higher block on its nearer half. @param {Pen} pen @param {TileInfo} info @param {number[][]} extents */
export function battlement(pen, info, extents) {
  const low = info.height - 3;
  wall(pen, { ...info, height: low }, extents);
  for (const [x1, y1, x2, y2] of extents) box(pen, STONE, [Math.max(0, x1), Math.max(0, y1), x2, y2, low, info.height]);
}

/** @param {Pen} pen @param {TileInfo} info @param {number[][]} extents */
export function wall(pen, info, extents, timber = false) {
  const height = info.height || 20;
  for (const [x1, y1, x2, y2] of extents) {
    box(pen, timber ? [42, 42, 80] : MASONRY.find(([name]) => name.test(info.name))?.[1] ?? STONE, [x1, y1, x2, y2, 0, height]);
    /** @type {[number, (t: number, z: number) => number[]][]} */
    const faces = [[x2 - x1, (t, z) => project(x1 + (x2 - x1) * t, y2, z)], [y2 - y1, (t, z) => project(x2, y1 + (y2 - y1) * t, z)]];
    for (const [width, at] of faces) {
      /** @type {(fill: string, t1: number, t2: number, z1: number, z2: number, edge?: string) => void} */
      const patch = (fill, t1, t2, z1, z2, edge) => polygon(pen, fill, [at(t1, z1), at(t2, z1), at(t2, z2), at(t1, z2)], edge);
      if (timber) {
        for (const z of [0, height - 1.4]) patch(css(WOOD, -9), 0, 1, z, z + 1.4);
        patch(css(WOOD, -9), 0, 0.1 / width, 0, height);
        if (width === 1) patch(css(WOOD, -6), 0, 1, 6.4, 7.2);
      } else {
        for (let z = 0, row = 0; z < (/stucco/.test(info.name) ? 5 : height); z += 2.5, row++) {
          const cuts = row % 2 ? [0, 0.5, 1] : [0, 0.25, 0.75, 1];
          cuts.slice(1).forEach((t, i) => patch(`rgb(40 30 20 / ${noise(row, i) * 0.14})`, cuts[i], t, z, Math.min(height, z + 2.5), '#00000018'));
        }
      }
      if (info.flags & Flag.window && width === 1) {
        patch(css(WOOD, -14), 0.16, 0.88, height * 0.36, height * 0.84);
        for (const t of [0.24, 0.56]) for (const z of [0.4, 0.62]) patch(z > 0.5 ? '#a9d3e8' : '#7fb0cf', t, t + 0.24, height * z, height * (z + 0.17));
      }
    }
    if (timber) polygon(pen, css(WOOD), [project(x1, y1, height), project(x2, y1, height), project(x2, y2, height), project(x1, y2, height)]);
  }
}

/** How high each corner of a roof tile is, so that stepped tiles meet in a slope. @param {Static} s */
export function roofCorners(s) {
  const rise = Math.max(3, tileInfo(s.graphic).height);
  const level = (/** @type {number} */ x, /** @type {number} */ y) =>
    fellowsOf(s)(x, y).find(other => Math.abs(other.z - s.z) <= rise && tileInfo(other.graphic).flags & Flag.roof)?.z ?? s.z - rise;
  return [[-1, -1], [1, -1], [1, 1], [-1, 1]].map(([dx, dy]) => Math.min(s.z, level(s.x + dx, s.y), level(s.x, s.y + dy), level(s.x + dx, s.y + dy)) + rise - s.z);
}

/** @param {Pen} pen @param {Colour} colour @param {number[]} heights */
export function roof(pen, colour, heights) {
  const corners = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]].map(([x, y], i) => [x, y, heights[i]]);
  for (const half of heights[0] === heights[2] ? [[1, 0, 3], [1, 2, 3]] : [[0, 1, 2], [0, 3, 2]]) {
    const [a, b, c] = half.map(i => corners[i]), points = [a, b, c].map(([x, y, z]) => project(x, y, z));
    const rise = (/** @type {number} */ axis) => (b[2] - a[2]) * (b[axis] - a[axis]) + (c[2] - b[2]) * (c[axis] - b[axis]);
    const light = rise(0) * 2.2 - rise(1) * 1.4, alongY = rise(0) !== 0;
    polygon(pen, css(colour, light), points);
    pen.save();
    pen.clip();
    const at = (/** @type {number} */ u, /** @type {number} */ v) => {
      const [x, y] = alongY ? [v, u] : [u, v];
      return project(x, y, b[2] + rise(0) * (x - b[0]) + rise(1) * (y - b[1]));
    };
    for (let row = 0; row < 3; row++) {
      for (let u = row % 2 / 6 - 5 / 6; u < 0.5; u += 1 / 3) {
        const v = row / 3 - 0.5;
        polygon(pen, css(colour, light + noise(row, Math.round(u * 6)) * 5 - 2), [at(u, v), at(u + 1 / 3, v), at(u + 1 / 3, v + 1 / 3), at(u, v + 1 / 3)], css(colour, light - 7));
      }
    }
    pen.restore();
  }
}
