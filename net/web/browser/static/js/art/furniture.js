// Signs, workshops and the fittings of dungeons, drawn from a tile's name.

import { css, hueColour, noise } from './colour.js';
import { ICONS } from './icons.js';
import { box, glow, line, oval, polygon, project } from './paint.js';

/** @typedef {import('./colour.js').Colour} Colour */
/** @typedef {import('./paint.js').Pen} Pen */
/** @typedef {import('../terrain.js').TileInfo} TileInfo */

/** @type {Record<string, Colour>} */
const C = { wood: [27, 42, 36], plank: [34, 46, 60], stone: [38, 8, 50], iron: [220, 8, 28] };
/** The item that a trade's sign shows. */
const EMBLEMS = Object.entries({
  bank: 0xEED, inn: 0xA28, healer: 0xE21, provisioner: 0xE75, smith: 0x13E3, stable: 0xF36, tavern: 0x99F, guard: 0x1B72, armo: 0x1B72,
  mage: 0x1718, alchemist: 0xF0D, tailor: 0xF9F, jewel: 0xF13, bake: 0x103B, butcher: 0x9C9, tinker: 0x1053, bowyer: 0x13B2, bard: 0xEB3,
});

/** @param {Pen} pen @param {number} hue @param {number} pole @param {number} fly @param {number} hoist */
function flag(pen, hue, pole, fly, hoist) {
  const colour = hueColour(hue, [45, 30, 88]), top = -pole + 1;
  oval(pen, '#0004', 0, 0, 5, 2.5);
  line(pen, css(C.wood, -8), 2.4, [0, 0], [0, -pole]);
  polygon(pen, css(colour, 6), [[1, top], [fly, top + 2], [fly * 0.72, top + hoist / 2 + 1], [fly, top + hoist], [1, top + hoist - 1]], css(colour, -20));
  oval(pen, '#e5c568', 0, -pole - 1, 2);
}

/** @param {Pen} pen @param {TileInfo} info */
function sign(pen, { name }) {
  line(pen, css(C.wood, -8), 3, [0, 0], [0, -30]);
  polygon(pen, css(C.plank), [[-14, -52], [14, -52], [14, -28], [-14, -28]], css(C.wood, -14));
  const graphic = EMBLEMS.find(([trade]) => name.includes(trade))?.[1] ?? 0, emblem = ICONS.find(icon => icon.graphics.includes(graphic));
  if (!emblem) return [-45, -40, -35].forEach(y => line(pen, css(C.wood, -14), 1.2, [-9, y], [y === -35 ? 3 : 9, y]));
  pen.transform(0.7, 0, 0, 0.7, -11, -51);
  pen.fillStyle = css(C.wood, -18);
  for (const path of [emblem.path, ...emblem.details.filter((_, i) => i % 2)]) pen.fill(new Path2D(path));
}

const SIGN_ARM = 10.5;
/** What a house's sign hangs from. @param {Pen} pen */
const signArm = pen => line(pen, css(C.iron), 2.2, project(0, -0.5, SIGN_ARM), project(0, 0.5, SIGN_ARM));

/** @param {Pen} pen @param {number} y */
function fire(pen, y) {
  glow(pen, [30, 100, 60], 0, y - 4, 24, 0.6);
  polygon(pen, '#f2701d', [[-8, y], [-5, y - 11], [-2, y - 6], [1, y - 17], [4, y - 7], [7, y - 10], [8, y]]);
  polygon(pen, '#ffd95a', [[-4, y], [1, y - 9], [4, y]]);
}

/** @type {[RegExp, (pen: Pen, info: TileInfo, seed: number, hue: number) => void][]} */
export const FURNITURE = [
  [/^house sign$/, pen => {
    signArm(pen);
    const board = (/** @type {number} */ inset) => [[-0.34 + inset / 12, 4 + inset], [0.42 - inset / 12, 4 + inset], [0.42 - inset / 12, 9.5 - inset], [-0.34 + inset / 12, 9.5 - inset]];
    for (const y of [-0.2, 0.28]) line(pen, css(C.iron), 1.2, project(0, y, SIGN_ARM), project(0, y, 9));
    polygon(pen, css(C.wood, -8), board(0).map(([y, z]) => project(0, y, z)));
    polygon(pen, '#e5c568', board(0.7).map(([y, z]) => project(0, y, z)));
    for (const z of [6, 7.5]) line(pen, css(C.wood, -14), 1.2, project(0, -0.16, z), project(0, 0.24, z));
  }],
  [/^sign bracket$/, pen => {
    signArm(pen);
    line(pen, css(C.iron), 1.6, project(0, -0.5, SIGN_ARM - 4), project(0, 0.2, SIGN_ARM));
  }],
  [/\bsign\b/, sign],
  [/guildstone/, (pen, _, __, hue) => {
    box(pen, C.stone, [-0.38, -0.22, 0.38, 0.22, 0, 1.5]);
    box(pen, [38, 8, 58], [-0.3, -0.12, 0.3, 0.12, 1.5, 12]);
    polygon(pen, css(hueColour(hue, [220, 55, 45])), [[-0.2, 10.5], [0.2, 10.5], [0.2, 7], [0, 4.5], [-0.2, 7]].map(([x, z]) => project(x, 0.12, z)), '#e5c568');
  }],
  [/anvil/, pen => {
    box(pen, C.wood, [-0.2, -0.2, 0.2, 0.2, 0, 3]);
    box(pen, C.iron, [-0.1, -0.08, 0.1, 0.08, 3, 4.5]);
    box(pen, [220, 8, 38], [-0.38, -0.11, 0.3, 0.11, 4.5, 6]);
  }],
  [/forge/, pen => {
    box(pen, C.stone, [-0.42, -0.42, 0.42, 0.42, 0, 6]);
    oval(pen, '#2a1410', 0, -20, 13, 8);
    fire(pen, -18);
  }],
  [/\boven/, pen => {
    box(pen, [14, 36, 42], [-0.42, -0.42, 0.42, 0.42, 0, 8]);
    box(pen, [14, 36, 36], [-0.3, -0.3, 0, 0, 8, 14]);
    oval(pen, '#2a1410', -9, -10, 6, 7);
    glow(pen, [30, 100, 60], -9, -9, 10, 0.9);
  }],
  [/\bloom\b/, pen => {
    for (let i = -3; i <= 3; i++) line(pen, '#eadfc8', 1, project(i * 0.1, 0, 5), project(i * 0.1, 0, 12));
    box(pen, [350, 40, 46], [-0.35, -0.03, 0.35, 0.03, 2, 6]);
    for (const x of [-0.42, 0.42]) line(pen, css(C.wood), 3, project(x, 0), project(x, 0, 12));
    line(pen, css(C.wood), 3, project(-0.42, 0, 12), project(0.42, 0, 12));
  }],
  [/spinning wheel/, pen => {
    box(pen, C.wood, [-0.3, -0.1, 0.3, 0.1, 0, 2]);
    const rim = Array.from({ length: 13 }, (_, i) => [11 * Math.cos(i * Math.PI / 6), 12 * Math.sin(i * Math.PI / 6) - 21]);
    for (const end of rim) line(pen, css(C.plank), 1, [0, -21], end);
    line(pen, css(C.wood), 2.5, ...rim);
  }],
  [/\bpond\b/, pen => box(pen, [205, 50, 46], [-0.5, -0.5, 0.5, 0.5, 0, 0.3])],
  [/ore-bearing/, pen => {
    polygon(pen, css(C.stone, -8), [[-19, 2], [-14, -20], [-2, -30], [13, -22], [20, 1], [2, 9]], '#0006');
    for (const [x, y] of [[-9, -12], [1, -19], [8, -7], [-3, -2]]) line(pen, '#c98a4a', 2, [x, y], [x + 5, y - 3]);
  }],
  [/brazier/, pen => {
    for (const x of [-8, 0, 8]) line(pen, css(C.iron), 2, [x, x ? 0 : 4], [0, -14]);
    oval(pen, css(C.iron), 0, -17, 11, 5);
    fire(pen, -18);
  }],
  [/bookcase/, pen => {
    box(pen, C.wood, [-0.45, -0.2, 0.45, 0.1, 0, 13]);
    for (const z of [1, 5, 9]) for (let i = 0; i < 6; i++) box(pen, [noise(z, i) * 360, 36, 42], [i * 0.13 - 0.39, 0.1, i * 0.13 - 0.29, 0.13, z, z + 2.8]);
  }],
  [/weapon rack/, pen => {
    for (const z of [2, 8]) box(pen, C.wood, [-0.45, -0.05, 0.45, 0.05, z, z + 1]);
    for (const x of [-0.3, 0, 0.3]) {
      line(pen, css(C.plank, -10), 2, project(x, 0.15), project(x, 0.05, 10));
      line(pen, '#c3cad2', 3, project(x, 0.05, 10), project(x, 0.05, 13));
    }
  }],
  [/stacked crates/, pen => {
    box(pen, [32, 42, 46], [-0.38, -0.38, 0.38, 0.38, 0, 5]);
    box(pen, C.plank, [-0.3, -0.3, 0.18, 0.18, 5, 9]);
  }],
  [/trough/, pen => {
    box(pen, C.wood, [-0.48, -0.25, 0.48, 0.25, 0, 3]);
    box(pen, [205, 50, 46], [-0.4, -0.17, 0.4, 0.17, 3, 3]);
  }],
  [/pillar/, (pen, { height }) => {
    box(pen, C.stone, [-0.3, -0.3, 0.3, 0.3, 0, 2]);
    box(pen, C.stone, [-0.2, -0.2, 0.2, 0.2, 2, height - 2]);
    box(pen, C.stone, [-0.3, -0.3, 0.3, 0.3, height - 2, height]);
  }],
  [/stalagmite/, (pen, _, seed) => [[-9, 24], [8, 30], [0, 40]].forEach(([x, tall], i) =>
    polygon(pen, css([30, 12, 34 + i * 5]), [[x - 7, i * 2], [x, -tall - seed * 2], [x + 7, i * 2], [x, i * 2 + 3]], '#0006'))],
  [/bones/, (pen, _, seed) => {
    for (let i = 0; i < 5; i++) line(pen, '#ddd3bb', 2, ...[0, 2].map(end => [noise(seed, i, end) * 26 - 13, noise(seed, i, end + 1) * 14 - 7]));
    oval(pen, '#e8dfc8', 4, -5, 4.5, 4);
    for (const x of [2.5, 6]) oval(pen, '#222', x, -5, 1);
  }],
  [/ladder/, pen => {
    glow(pen, [48, 70, 80], 0, -6, 24, 0.4);
    for (const x of [-7, 7]) line(pen, css(C.plank, -10), 2.6, [x, 2], [x, -64]);
    for (let y = -6; y > -64; y -= 9) line(pen, css(C.plank), 2, [-7, y], [7, y]);
  }],
  [/boundary flag$/, (pen, _, __, hue) => flag(pen, hue, 26, 13, 9)],
  [/\b(flag|banner)$/, (pen, _, __, hue) => flag(pen, hue, 56, 26, 20)],
  [/stairs down/, pen => {
    box(pen, C.stone, [-0.5, -0.5, 0.5, 0.5, 0, 1]);
    for (let step = 0; step < 4; step++) box(pen, [38, 8, -4 + step * 11], [-0.36, step * 0.2 - 0.38, 0.36, step * 0.2 - 0.18, 1, 1]);
  }],
];

/** Whether a name is drawn here, though an item's icon may fit it too. @param {string} name */
export const isFurniture = name => / plant$/.test(name) || FURNITURE.some(([pattern]) => pattern.test(name));
