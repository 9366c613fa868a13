// Boats, the items that go with them, and docks. A hull is drawn round whatever deck its shape has.

import { Flag, tileInfo } from '../terrain.js';
import { OFFSETS } from '../world.js';
import { css } from './colour.js';
import { box, line, oval, polygon, project, sprite } from './paint.js';

/** @typedef {import('./colour.js').Colour} Colour */
/** @typedef {import('./paint.js').Pen} Pen */
/** @typedef {import('../terrain.js').TileInfo} TileInfo */
/** Gives x and y for so far ahead and so far to the right. @typedef {(ahead: number, right: number) => number[]} Bearing */

/** @type {Record<string, Colour>} */
const C = { deck: [33, 48, 58], strake: [24, 46, 33], band: [213, 46, 36], sail: [42, 50, 88], dock: [32, 26, 50] };
const DECK = 3, RAIL = 7;
/** Clockwise from the north-west. */
const CORNERS = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]];

/** @param {number} turns quarters, from north @returns {Bearing} */
function bearing(turns) {
  const [dx, dy] = OFFSETS[turns * 2];
  return (ahead, right) => [ahead * dx - right * dy, ahead * dy + right * dx];
}

/** @param {number[]} point */
const at = ([x, y], z = 0) => project(x, y, z);
/** @param {number[]} a @param {number[]} b @param {number} share */
const toward = (a, b, share) => a.map((n, i) => n + (b[i] - n) * share);

/** Boards that run ahead, cut to an outline. @param {Pen} pen @param {Bearing} to @param {number[][]} outline */
function boards(pen, to, outline, colour = C.deck, z = DECK) {
  polygon(pen, css(colour), outline.map(point => at(point, z)));
  pen.save();
  pen.clip();
  for (let right = -0.375; right < 0.5; right += 0.25) line(pen, css(colour, -13), 0.9, at(to(-0.6, right), z), at(to(0.6, right), z));
  pen.restore();
}

/**
 * A tile of a hull. Its side crosses the middle of each edge that has the deck at one end only, and so meets the next tile's.
 * @param {Pen} pen @param {Bearing} to @param {boolean[]} inboard which corners touch the deck
 */
function hull(pen, to, inboard, top = RAIL, prow = false) {
  const last = inboard.findIndex((is, i) => is && !inboard[(i + 1) % 4]), first = inboard.findIndex((is, i) => is && !inboard[(i + 3) % 4]);
  if (last < 0) return inboard[0] && boards(pen, to, CORNERS);
  const rib = (/** @type {number} */ inner, /** @type {number} */ outer) => [0.5, 0.3].map(share => toward(CORNERS[inner], CORNERS[outer % 4], share));
  const ribs = [rib(last, last + 1), ...prow ? [[to(0.5, 0), to(0.2, 0)]] : [], rib(first, first + 3)];
  boards(pen, to, [...ribs.map(([rail]) => rail), ...[0, 1, 2].map(i => (first + i) % 4).filter(i => inboard[i]).map(i => CORNERS[i])]);
  const point = (/** @type {number[][]} */ [rail, water], /** @type {number} */ z) => at(toward(water, rail, Math.min(1, z / DECK)), z);
  ribs.slice(1).forEach((b, i) => {
    const a = ribs[i], outX = b[0][1] - a[0][1], outY = a[0][0] - b[0][0], outside = outX + outY > 0;
    if (outside) line(pen, '#dcecf6b0', 3, point(a, 0), point(b, 0));
    for (let z = outside ? 0 : DECK; z < top; z++) {
      polygon(pen, css(outside && z === RAIL - 2 ? C.band : C.strake, z % 2 * 4 - Math.abs(outX) * 5), [point(a, z), point(b, z), point(b, z + 1), point(a, z + 1)]);
    }
    line(pen, css(C.deck, -6), 3.2, point(a, top), point(b, top));
  });
  if (prow) line(pen, css(C.strake, 6), 3.5, at(to(0.1, 0), RAIL), at(to(1.2, 0), RAIL + 4));
}

/** @param {Pen} pen @param {Bearing} to @param {boolean} sailInFront */
function mast(pen, to, sailInFront) {
  const FOOT = 22, HEAD = 46, CLOTHS = 9, rows = [0, 1, 2, 3, 4, 5, 6].map(row => row / 6);
  const point = (/** @type {number} */ cloth, /** @type {number} */ up) => {
    const across = 2 * cloth / CLOTHS - 1;
    return at(to(0.1 + 0.6 * Math.sin(up * Math.PI) * (1 - across * across / 2), across * 1.6 * (1 - up / 5)), FOOT + up * (HEAD - FOOT));
  };
  const pole = () => line(pen, css(C.strake, 6), 5.5, [0, 0], at([0, 0], HEAD + 7));
  if (sailInFront) pole();
  for (let cloth = 0; cloth < CLOTHS; cloth++) {
    polygon(pen, css(C.sail, cloth % 2 * -8), [...rows.map(up => point(cloth, up)), ...rows.map(up => point(cloth + 1, 1 - up))]);
  }
  for (const up of [0, 1]) line(pen, css(C.strake), 3, point(0, up), point(CLOTHS, up));
  if (!sailInFront) pole();
  polygon(pen, '#c8372d', [at([0, 0], HEAD + 7), at(to(0.9, 0), HEAD + 5.5), at([0, 0], HEAD + 4)]);
}

/** It faces outboard. @param {Pen} pen @param {number} turns @param {TileInfo} info */
function gangplank(pen, turns, { flags }) {
  const to = bearing(turns), open = Boolean(flags & Flag.surface), [from, end] = open ? [[-0.2, DECK + 0.6], [0.85, DECK + 0.5]] : [[0, DECK - 1], [0, RAIL + 2]];
  const across = (/** @type {number} */ share) => [-0.32, 0.32].map(right => at(to(toward(from, end, share)[0], right), toward(from, end, share)[1]));
  hull(pen, bearing((turns + 1) % 4), CORNERS.map((_, i) => (i + 4 - turns) % 4 >= 2), open ? DECK : RAIL);
  polygon(pen, css(C.deck, 8), [...across(0), ...across(1).reverse()], css(C.strake));
  for (const share of [0.25, 0.5, 0.75]) line(pen, css(C.strake), 1.4, ...across(share));
}

/** @param {Pen} pen */
function hatch(pen) {
  box(pen, [26, 44, 38], [-0.4, -0.4, 0.4, 0.4, DECK, DECK + 0.8]);
  for (const x of [-0.22, 0, 0.22]) for (const y of [-0.22, 0, 0.22]) polygon(pen, '#20160f', CORNERS.map(([u, v]) => at([x + u * 0.13, y + v * 0.13], DECK + 0.8)));
}

/** @param {Pen} pen @param {number} turns */
function tillerman(pen, turns) {
  const to = bearing(turns), body = (/** @type {number} */ right, /** @type {number} */ z) => at(to(0, right), DECK + z), [x, y] = body(0, 14);
  // Only when heading north does he stand beside the keel.
  line(pen, css(C.strake), 3, body(-0.35, 7), at(to(-1, turns === 0 ? -1 : 0), RAIL));
  for (const side of [-0.09, 0.09]) line(pen, '#e6e0d2', 5.5, body(side, 0.5), body(side * 0.8, 7));
  line(pen, css(C.band), 12, body(0, 8), body(0, 11));
  for (const hand of [-0.35, 0.24]) line(pen, css(C.band, -5), 4, body(Math.sign(hand) * 0.16, 11.4), body(hand, 7));
  oval(pen, '#e0a878', x, y, 5);
  if (turns === 1 || turns === 2) oval(pen, '#eee', x + (turns === 1 ? 1.5 : -1.5), y + 3.5, 3.4, 2.6);
  oval(pen, '#c8372d', x, y - 3.4, 5.2, 3);
}

/** The client's graphics, facing north, east, south and west. @type {[number[], (pen: Pen, turns: number, info: TileInfo) => void][]} */
const FITTINGS = [
  [[0x3E4E, 0x3E55, 0x3E4B, 0x3E50], tillerman], [[0x3EAE, 0x3E65, 0x3EB9, 0x3E93], hatch],
  [[0x3E8A, 0x3EB2, 0x3E85, 0x3EB1], gangplank], [[0x3E89, 0x3ED4, 0x3E84, 0x3ED5], gangplank],
];
/** The bounds of sprites. A hull's is low enough never to be faded, as a wall is. */
const FITTING = [-60, -80, 120, 116], HULL = [-36, -62, 72, 80], MAST = [-64, -204, 128, 212];

/** @param {number} graphic */
export const isFitting = graphic => FITTINGS.some(([graphics]) => graphics.includes(graphic));

/** @param {import('../shapes.js').Part} part @param {string} name */
function partSprite({ shape, x, y }, name) {
  const turns = shape.id % 4, to = bearing(turns);
  if (name === 'deck') return sprite(`deck ${turns}`, [-28, -32, 56, 44], pen => boards(pen, to, CORNERS));
  if (name === 'mast') {
    const onKeel = (turns % 2 ? y : x) === 0; // a client's boats have more of that name, for the sail
    return sprite(`mast ${turns} ${onKeel}`, MAST, pen => onKeel && mast(pen, to, turns === 1 || turns === 2));
  }
  if (!/^(hull|prow|ship)$/.test(name)) return undefined;
  const isDeck = (/** @type {number} */ dx, /** @type {number} */ dy) => shape.at(x + dx, y + dy).some(other => tileInfo(other.graphic).name === 'deck');
  const inboard = CORNERS.map(([u, v]) => isDeck(2 * u, 0) || isDeck(0, 2 * v) || isDeck(2 * u, 2 * v));
  return sprite(`${name} ${turns} ${inboard}`, HULL, pen => hull(pen, to, inboard, RAIL, name === 'prow'));
}

/** The picture of something that belongs to a boat or a dock, or else undefined. @param {import('../terrain.js').Static} s @param {TileInfo} info */
export function boatSprite(s, info) {
  const [graphics, draw] = FITTINGS.find(([listed]) => listed.includes(s.graphic)) ?? [];
  if (graphics && draw) return sprite(`fitting ${s.graphic} ${info.flags}`, FITTING, pen => draw(pen, graphics.indexOf(s.graphic), info));
  if (info.name === 'wooden dock') {
    return sprite(`dock ${info.height}`, [-28, -32, 56, 52], pen => {
      box(pen, C.strake, [-0.5, -0.5, 0.5, 0.5, info.height - 1, info.height]);
      boards(pen, bearing(1), CORNERS, C.dock, info.height);
    });
  }
  if (info.name === 'piling') return sprite('piling', [-10, -20, 20, 34], pen => box(pen, C.strake, [0.22, 0.22, 0.42, 0.42, info.height, 6]));
  return s.shape && partSprite({ ...s, shape: s.shape }, info.name);
}
