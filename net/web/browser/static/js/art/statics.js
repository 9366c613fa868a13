// Statics, drawn from a tile's flags, name and height.

import { partsAt } from '../structures.js';
import { tables } from '../tables.js';
import { Flag, landAt, tileInfo } from '../terrain.js';
import { boatSprite } from './boats.js';
import { css, hueColour, noise } from './colour.js';
import { FURNITURE } from './furniture.js';
import { paintSurface } from './ground.js';
import { box, glow, line, oval, polygon, project, sprite, Z } from './paint.js';
import { battlement, fellowsOf, roof, roofCorners, runs, STONE, wall, wallRuns, WOOD } from './walls.js';

/** @typedef {import('./colour.js').Colour} Colour */
/** @typedef {import('./paint.js').Pen} Pen */
/** @typedef {import('../terrain.js').Static} Static */
/** @typedef {import('../terrain.js').TileInfo} TileInfo */

const FIRST_DOOR = 0x675;
/** @type {[RegExp, Colour][]} */
const ROOFING = [[/thatch|palm/, [44, 44, 50]], [/slate/, [214, 22, 40]], [/shingle/, [28, 28, 40]]];
/** The way from an open door to its doorway, for each of the eight ways to hang one. */
const HINGES = [[1, -1], [-1, -1], [1, 0], [-1, 1], [-1, -1], [-1, 1], [0, 0], [0, 1]];
/** Things that shine at night. */
export const LIGHTS = /lamp|lantern|torch|candle|fire|brazier|moongate/;

/** @param {Pen} pen @param {string} name @param {number} seed */
function tree(pen, name, seed) {
  oval(pen, '#0a180a40', 10, 2, 38, 19);
  polygon(pen, css(WOOD, -10), [[-8, 3], [-4, -8], [-3, -58], [3, -58], [4, -8], [8, 3], [0, 5]]);
  if (/cedar|pine|fir|cypress/.test(name)) {
    for (let tier = 0; tier < 5; tier++) {
      const y = -24 - tier * 19, w = 36 - tier * 6;
      polygon(pen, css([145, 34, 23 + tier * 2 + seed]), [[-w, y], [0, y - 38], [0, y + 9]]);
      polygon(pen, css([150, 34, 17 + tier * 2 + seed]), [[w, y], [0, y - 38], [0, y + 9]]);
    }
    return;
  }
  for (let i = 0; i < 70; i++) {
    const angle = noise(seed, i) * 6.3, reach = Math.sqrt(noise(seed, i, 1)) * (36 - i * 0.16), x = Math.cos(angle) * reach - i * 0.08, y = Math.sin(angle) * reach * 0.8 - i * 0.2;
    oval(pen, css([(/willow/.test(name) ? 78 : 104) + seed * 5 - i * 0.25, 42, 19 + i * 0.27 - (x + y) * 0.08]), x, y - 72, 15 - i * 0.13);
  }
}

/** @param {Pen} pen @param {TileInfo} info @param {number} seed */
function rock(pen, info, seed) {
  const r = Math.min(24, 9 + info.height), h = 6 + info.height * 2 + seed * 2;
  oval(pen, '#0003', 4, 2, r + 3, r / 2);
  polygon(pen, css(STONE, -12), [[-r, 0], [-r * 0.7, -h * 0.7], [0, -h], [r * 0.7, -h * 0.6], [r, 0], [2, r / 2]]);
  polygon(pen, css(STONE, -24), [[2, r / 2], [3, -h * 0.5], [r * 0.7, -h * 0.6], [r, 0]]);
  polygon(pen, css(STONE, -2), [[-r * 0.7, -h * 0.7], [0, -h], [r * 0.7, -h * 0.6], [3, -h * 0.5]]);
}

/** @param {Pen} pen @param {TileInfo} info @param {number} seed */
function plant(pen, info, seed) {
  for (let i = 0; i < 8; i++) {
    const x = noise(seed, i) * 28 - 14, y = noise(seed, i, 1) * 14 - 6;
    if (/mushroom/.test(info.name)) {
      if (i > 3) break;
      line(pen, '#e8dcc0', 2, [x, y], [x, y - 4]);
      oval(pen, '#b5472f', x, y - 5, 4, 2.5);
    } else {
      line(pen, css([105, 42, 24 + i * 2]), 1.6, [x * 0.6, y], [x * 0.8, y - 7], [x, y - 11]);
      if (/flower|popp|rose|lil/.test(info.name)) oval(pen, ['#f4e9f2', '#e2553f', '#c08be0', '#f5d24b'][seed], x, y - 11, 2.4);
    }
  }
}

/** @type {[RegExp, (pen: Pen, info: TileInfo, seed: number, hue: number) => void][]} */
const BY_NAME = [
  [/nodraw|no draw/, () => {}],
  ...FURNITURE,
  [/rock|boulder/, rock],
  [/flower|fern|mushroom|grass|plant|popp|rose|lil|bush|reed|weed|vine/, plant],
  [/lamp ?post/, pen => {
    oval(pen, '#0003', 4, 1, 10, 5);
    line(pen, '#26262c', 7, [0, 0], [0, -6]);
    line(pen, '#33333b', 3.5, [0, 0], [0, -60]);
    glow(pen, [44, 100, 70], 0, -67, 22, 0.5);
    polygon(pen, '#ffe9a3', [[-4, -60], [4, -60], [7, -73], [-7, -73]], '#26262c');
    polygon(pen, '#26262c', [[-9, -73], [9, -73], [0, -81]]);
  }],
  [/barrel|keg/, pen => {
    oval(pen, css(WOOD, -4), 0, 0, 13, 8);
    polygon(pen, css(WOOD, -4), [[-13, 0], [-15, -12], [-13, -24], [13, -24], [15, -12], [13, 0]]);
    for (const y of [-4, -16]) line(pen, '#3a3a40', 2, [-14, y], [-7, y + 6], [7, y + 6], [14, y]);
    oval(pen, css(WOOD, 12), 0, -24, 13, 8);
  }],
  [/table/, (pen, { height }) => {
    for (const x of [-0.4, 0.3]) for (const y of [-0.4, 0.3]) box(pen, WOOD, [x, y, x + 0.1, y + 0.1, 0, height]);
    box(pen, [29, 44, 44], [-0.5, -0.5, 0.5, 0.5, height - 1, height]);
  }],
  [/chair|bench|stool|throne/, pen => {
    box(pen, WOOD, [-0.22, -0.28, 0.22, -0.2, 0, 9]);
    box(pen, WOOD, [-0.22, -0.2, 0.22, 0.22, 0, 3.5]);
  }],
  [/\bbed\b/, pen => {
    box(pen, WOOD, [-0.5, -0.5, 0.5, 0.5, 0, 3]);
    box(pen, [215, 34, 46], [-0.48, -0.48, 0.48, 0.48, 3, 5]);
  }],
  [/rug|carpet/, pen => {
    box(pen, [355, 46, 28], [-0.5, -0.5, 0.5, 0.5, 0, 0]);
    polygon(pen, '#0000', [project(0, -0.3), project(0.3, 0), project(0, 0.3), project(-0.3, 0)], '#d9b86a');
  }],
  [/teleporter/, pen => glow(pen, [270, 90, 75], 0, 0, 20, 0.8)],
];

/** Which of the sixteen pictures of a door a graphic is. The odd ones are open. @param {number} graphic */
const poseOf = graphic => graphic - (tables.doorSets.find(first => graphic >= first && graphic < first + 16) ?? FIRST_DOOR) & 15;
/** The way from a door to its doorway. @param {number} pose */
const hingeOf = pose => pose % 2 ? HINGES[pose >> 1] : [0, 0];

/** Where a door stands when it is shut, or undefined for anything else. @param {Static} s */
export function doorwayOf({ graphic, x, y, z }) {
  const [dx, dy] = hingeOf(poseOf(graphic));
  return tileInfo(graphic).flags & Flag.door ? { x: x + dx, y: y + dy, z } : undefined;
}

/** @param {Pen} pen @param {Static} s @param {TileInfo} info @param {number} out how far south or east of its tile's middle the wall is */
function door(pen, s, info, out) {
  const pose = poseOf(s.graphic), alongY = pose >= 8 !== (pose % 2 === 1), [dx, dy] = hingeOf(pose);
  // An open leaf stands on a neighbouring tile, and is drawn back towards its hinge.
  const [x, y] = project(dx * 0.4 + (pose >= 8 ? out : 0), dy * 0.4 + (pose >= 8 ? 0 : out));
  pen.translate(x, y);
  /** @type {(from: number, to: number, half: number, bottom: number, top: number) => number[]} */
  const part = (from, to, half, bottom, top) => alongY ? [-half, from, half, to, bottom, top] : [from, -half, to, half, bottom, top];
  box(pen, /metal|iron/.test(info.name) ? [215, 12, 36] : [22, 52, 33], part(-0.5, 0.5, 0.06, 0, 19.5));
  for (const z of [4, 14]) box(pen, [220, 8, 16], part(-0.48, 0.48, 0.07, z, z + 0.7));
  box(pen, [45, 70, 58], part(0.26, 0.34, 0.09, 8.6, 9.6));
}

/** The picture of a static, or of an item that is like one. @param {Static} s */
export function staticSprite(s) {
  const info = tileInfo(s.graphic), { flags, height, name } = info, seed = Math.floor(noise(s.x, s.y) * 4);
  /** @type {(shape: unknown, z: number, draw: (pen: Pen) => void, half?: number) => import('./paint.js').Sprite} */
  const drawn = (shape, z, draw, half = 28) => sprite(`${s.graphic} ${s.hue} ${name} ${flags} ${height} ${shape}`, [-half, -Math.ceil(z * Z) - 20, 2 * half, Math.ceil(z * Z) + 42], draw);
  const afloat = boatSprite(s, info), doorway = doorwayOf(s);
  if (afloat) return afloat;
  if (doorway) {
    const out = partsAt(doorway.x, doorway.y).length > 0 ? 0.4 : 0;
    return drawn(out, 23, pen => door(pen, s, info, out), 40);
  }
  if (flags & Flag.roof) {
    const heights = roofCorners(s);
    return drawn(heights, Math.max(3, height), pen => roof(pen, hueColour(s.hue, ROOFING.find(([stuff]) => stuff.test(name))?.[1] ?? [12, 44, 42]), heights));
  }
  if (flags & (Flag.wall | Flag.window)) {
    const extents = wallRuns(s);
    if (/battlement/.test(name) && height > 3) return drawn(extents, height, pen => battlement(pen, info, extents));
    const beside = [[1, 0], [-1, 0], [0, 1], [0, -1]].flatMap(([dx, dy]) => fellowsOf(s)(s.x + dx, s.y + dy));
    const timber = (/window/.test(name) ? beside : [s]).some(other => /(wood|log|plaster).*(wall|post)/.test(tileInfo(other.graphic).name));
    return drawn([extents, timber], height || 20, pen => wall(pen, info, extents, timber));
  }
  if (/fence|railing/.test(name)) {
    const extents = runs(s, other => other.name === name, 0.03);
    return drawn(extents, 10, pen => {
      for (const extent of extents) for (const z of [3, 6.5]) box(pen, [30, 32, 46], [...extent, z, z + 1]);
      box(pen, WOOD, [-0.07, -0.07, 0.07, 0.07, 0, 9.5]);
    });
  }
  // A client's trees are a trunk and its leaves; here the trunk's picture has both.
  if (flags & Flag.foliage) return drawn('', 0, () => {});
  if (/tree/.test(name) && flags & Flag.impassable) return drawn(seed, 36, pen => tree(pen, name, seed), 56);
  const named = BY_NAME.find(([pattern]) => pattern.test(name));
  if (named) return drawn(seed, Math.max(height, LIGHTS.test(name) ? 20 : 12) + 2, pen => named[1](pen, info, seed, s.hue));
  if (flags & (Flag.surface | Flag.wet) && height <= 1) return drawn(seed, 1, pen => paintSurface(pen, info, (u, v) => project(u - 0.5, v - 0.5, height), seed));
  if (flags & Flag.bridge) {
    const drop = s.shape ? 0 : Math.max(0, Math.min(15, s.z - (landAt(s.x, s.y)?.z ?? s.z)));
    return sprite(`stair ${name} ${height} ${drop}`, [-28, -height * 4 - 20, 56, (height + drop) * 4 + 42],
      pen => box(pen, /wood/.test(name) ? WOOD : STONE, [-0.5, -0.5, 0.5, 0.5, -drop, height]));
  }
  const half = flags & Flag.surface ? 0.5 : flags & Flag.impassable ? 0.36 : 0.18;
  return drawn('', height + 1, pen => box(pen, hueColour(s.hue, /stone|marble|anvil|forge/.test(name) ? STONE : WOOD), [-half, -half, half, half, 0, height || 1]));
}
