// Items: small drawings on a grid of 32, chosen by graphic or else by the tile's name.

import { Flag, tileInfo } from '../terrain.js';
import { css, hueColour } from './colour.js';
import { glow, oval, sprite } from './paint.js';

/** @typedef {import('./colour.js').Colour} Colour */
/** A main colour, which a hue replaces, and its outline; then details as colour and outline.
 * @typedef {{graphics: number[], name: RegExp, colour: Colour, path: string, details: string[]}} Icon */

/** @type {Record<string, Colour>} */
const C = { cloth: [40, 26, 74], leather: [26, 44, 38], steel: [212, 12, 70], wood: [28, 44, 42], gold: [46, 85, 56] };
const HAFT = '#7a5230', BOW = 0x13B2;
/** @param {number} x @param {number} y @param {number} rx */
const disc = (x, y, rx, ry = rx) => `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0`;
/** @type {(name: RegExp, graphics: number[], colour: Colour, path: string, ...details: string[]) => Icon} */
const icon = (name, graphics, colour, path, ...details) => ({ name, graphics, colour, path, details });
const SHIRT = 'M11 6l5 3 5-3 8 6-3 5-4-2v12H10V15l-4 2-3-5z', LEGS = 'M9 4h14l2 24h-7l-2-15-2 15H7z';
const GLOVE = 'M11 28v-8l-5-6 3-2 3 3V5h11v15l-2 8z';

const ICONS = [
  icon(/gold|coin/, [0xEED, 0xEEE, 0xEEF], C.gold, disc(10, 22, 7, 4) + disc(22, 23, 7, 4), '#f7d560', disc(16, 18, 7, 4), '#ffe98f', disc(15, 13, 7, 4)),
  icon(/backpack/, [0xE75], C.leather, 'M7 12q0-8 9-8t9 8l1 16H6z', '#a5703f', 'M7 11h18v6l-9 3-9-3z', '#e5c568', 'M14 17h4v5h-4z'),
  icon(/bag|pouch/, [0xE76, 0xE79], C.leather, 'M11 4h10l-3 6q10 7 8 14-1 4-10 4T6 24q-2-7 8-14z', '#e5c568', 'M12 9h8v2h-8z'),
  icon(/chest|box|crate/, [0xE43, 0xE7C], C.wood, 'M3 14q0-7 6-7h14q6 0 6 7v12H3z', '#555a63', 'M3 14h26v2H3z', '#e5c568', 'M14 13h4v6h-4z'),
  icon(/deed|scroll|check|book/, [0x14F0], [44, 52, 84], 'M5 8h22v17H5z', '#0000', 'M8 12h16M8 16h16M8 20h8', '#b5332a', disc(22, 22, 3)),
  icon(/apple|fruit/, [0x9D0], [2, 70, 48], disc(16, 19, 8), '#5a9a3a', 'M16 12q0-7 7-6-1 6-7 6'),
  icon(/bread/, [0x103B], [33, 62, 56], disc(16, 18, 13, 7), '#0000', 'M10 14l2 5M15 13l2 5M20 14l2 5'),
  icon(/cheese/, [0x97E], [44, 80, 56], 'M4 14v8q12 8 24 0v-8z', '#f8dc7a', disc(16, 14, 12, 5)),
  icon(/rib|meat|steak/, [0x9F2, 0x9F1, 0x97B], [14, 54, 38], 'M4 14q12-9 24-2l-2 11q-10-5-20 2z', '#eadfc8', 'M10 12h2v12h-2zM16 10h2v12h-2zM22 11h2v11h-2z'),
  icon(/carrot/, [0xC78], [24, 88, 54], 'M19 9l5 5L5 28z', '#5a9a3a', 'M21 11l1-8 3 4 5 1z'),
  icon(/sheaf/, [0xF36], [48, 62, 58], 'M8 4h16l-5 12 5 12H8l5-12z', HAFT, 'M12 15h8v3h-8z'),
  icon(/\bkey\b/, [0x1010], C.steel, 'M13 14h16v8h-3v-5h-2v4h-3v-4h-8z' + disc(9, 16, 6), '#2a2d34', disc(9, 16, 2)),
  icon(/bandage/, [0xE21], [40, 20, 92], disc(13, 16, 8) + 'M13 24h15v-5h-8', '#cfc8b8', disc(13, 16, 3)),
  icon(/arrow|bolt/, [0xF3F], C.steel, 'M28 4l-2 8-6-6z', HAFT, 'M23 8l1 1L6 27l-1-1z', '#d8554a', 'M10 22l-1 6-5-5z'),
  icon(/bone/, [0xF7E], [44, 30, 86], 'M8 21L21 8q0-5 4-3 5 2 0 6L11 24q0 5-4 3-5-3 1-6'),
  icon(/dagger|knife/, [0xF52], C.steel, 'M25 7l-2 7-8 6-3-3 6-8z', HAFT, 'M10 15l7 7-2 1-2-2-4 4-2-2 4-4-2-2z'),
  icon(/sword|katana|blade|scimitar/, [0xF61], C.steel, 'M30 2l-1 5-17 16-3-3L25 3z', '#c9a24a', 'M6 17l9 9-2 1-3-3-5 6-3-3 6-5-3-3z'),
  icon(/club|mace|staff/, [0x13B4], C.wood, 'M4 26L20 5q9-3 7 7L6 28z'),
  icon(/hammer/, [0x13E3], C.steel, 'M18 3l11 11-5 5L13 8z', HAFT, 'M17 13l2 2L6 28l-2-2z'),
  icon(/halberd|axe|bardiche/, [0x143E], C.steel, 'M29 2l-4 8 5 3q-2 7-8 7l-2-7z', HAFT, 'M24 6l2 2L4 30l-2-2z'),
  icon(/fork|spear/, [0xE87], C.steel, 'M16 10l7-8 1 1-5 7 1 1 7-7 1 1-7 7 1 1 7-5 1 1-8 7z', HAFT, 'M18 12l2 2L4 30l-2-2z'),
  icon(/bow/, [BOW], C.wood, 'M9 2q26 14 0 28 20-14 0-28', '#ddd', 'M9 2h.6v28H9z'),
  icon(/shield|buckler/, [0x1B72, 0x1B73, 0x1B76], C.steel, 'M6 5h20q2 17-10 24Q4 22 6 5', '#b5332a', 'M14 5h4v22h-4z'),
  icon(/leather (tunic|sleeves)/, [0x13CC, 0x13CD], C.leather, SHIRT),
  icon(/leather leggings/, [0x13CB], C.leather, LEGS),
  icon(/leather gloves/, [0x13C6], C.leather, GLOVE),
  icon(/leather cap/, [0x1DB9], C.leather, 'M6 23q0-15 10-15t10 15q-10 3-20 0'),
  icon(/shirt|doublet|tunic/, [0x1517, 0x1EFD, 0x1F7B], C.cloth, SHIRT),
  icon(/pants|leggings/, [0x1539, 0x152E], C.cloth, LEGS),
  icon(/skirt|apron|kilt/, [0x1516, 0x153D, 0x153B], C.cloth, 'M11 7h10l6 19q-11 4-22 0z'),
  icon(/robe|dress|shroud/, [0x1F01, 0x1F00, 0x1F03, 0x204E], C.cloth, 'M12 3l4 3 4-3 7 9-3 3-4-4 5 19H7l5-19-4 4-3-3z'),
  icon(/cloak/, [0x1515], C.cloth, 'M12 4h8l8 24q-12 3-24 0z', '#e5c568', disc(16, 7, 2)),
  icon(/hat|helm|cap\b/, [0x171A, 0x1717], [44, 50, 62], disc(16, 21, 14, 5), '#b89550', 'M9 20q0-12 7-12t7 12q-7 3-14 0'),
  icon(/boots|shoes|sandals/, [0x170F, 0x170B, 0x170D], C.leather, 'M8 7h9v11l10 4v5H8z'),
  icon(/plate|mail/, [0x1415, 0x1410, 0x13EC], C.steel, SHIRT),
  icon(/legs/, [0x1411, 0x13F0], C.steel, LEGS),
  icon(/gloves/, [0x1414], C.steel, GLOVE),
  icon(/potion|bottle/, [0xF0C, 0xF0E], [48, 80, 56], 'M13 5h6v8q7 4 6 10-1 5-9 5t-9-5q-1-6 6-10z', HAFT, 'M13 3h6v4h-6z'),
];
const PARCEL = icon(/^/, [], [34, 30, 56], 'M16 6l11 5v11l-11 6-11-6V11z', '#0000', 'M5 11l11 5 11-5M16 16v12');

/** @param {number} graphic */
function iconOf(graphic) {
  return ICONS.find(i => i.graphics.includes(graphic)) ?? ICONS.find(i => i.name.test(tileInfo(graphic).name)) ?? PARCEL;
}

/** @param {{graphic: number, hue: number}} item */
export const itemColour = item => hueColour(item.hue, iconOf(item.graphic).colour);

/** Whether an item is drawn as a bow. @param {{graphic: number}} item */
export const isBow = item => iconOf(item.graphic).graphics.includes(BOW);

/** Whether an item on the ground is drawn as a static would be. @param {number} graphic */
export function isScenery(graphic) {
  const { flags, name } = tileInfo(graphic);
  return Boolean(flags & Flag.door) || iconOf(graphic) === PARCEL && name !== '';
}

/** An icon, anchored near its foot. @param {{graphic: number, hue: number}} item */
export function itemSprite(item) {
  const { path, details } = iconOf(item.graphic), colour = itemColour(item);
  return sprite(path + colour, [-16, -24, 32, 32], pen => {
    const parts = [css(colour), path, ...details];
    pen.translate(-16, -24);
    pen.strokeStyle = '#1b140dcc';
    for (let i = 0; i < parts.length; i += 2) {
      const shape = new Path2D(parts[i + 1]);
      pen.fillStyle = parts[i];
      pen.fill(shape);
      pen.stroke(shape);
    }
  });
}

/** @param {number} graphic */
export const isMoongate = graphic => graphic === 0xF6C || graphic === 0xDDA || /moongate/.test(tileInfo(graphic).name);

/** @param {number} hue @param {number} now */
export function moongateSprite(hue, now) {
  const phase = Math.floor(now / 70) % 24, colour = hueColour(hue, [218, 92, 56]);
  return sprite(`moongate ${hue} ${phase}`, [-56, -100, 112, 124], pen => {
    glow(pen, colour, 0, -42, 56, 0.65);
    oval(pen, css(colour, 14, 0.4), 0, 0, 30, 14);
    for (let ring = 0; ring < 12; ring++) oval(pen, css(colour, 36 - ring * 6, ring ? 0.7 : 0.9), 0, -42, 25 - ring * 1.7, 43 - ring * 2.8);
    for (let i = 0; i < 24; i++) {
      const inward = (i + phase) % 24 / 24, angle = i * 2.4 + inward * 3;
      oval(pen, css(colour, 40, 1 - inward), Math.cos(angle) * 27 * (1 - inward), Math.sin(angle) * 45 * (1 - inward) - 42, 1.6);
    }
  });
}
