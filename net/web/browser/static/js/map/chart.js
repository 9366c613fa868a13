// What the minimap and the world map share: how they lie, their symbols and the compass.

import { line, oval, penOf, polygon } from '../art/paint.js';

/** @typedef {import('../art/paint.js').Pen} Pen */
/** @typedef {import('./marks.js').Mark} Mark */

const DARK = '#10131a';
/** The points of the compass, by direction. */
const POINTS = ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west'];

/** Where a step of so many tiles east and south leads on a map, which lies as the world does: north is up and to the right. @param {number} dx @param {number} dy */
export const turned = (dx, dy) => [(dx - dy) * Math.SQRT1_2, (dx + dy) * Math.SQRT1_2];

/** Such as "34 tiles west". @param {{x: number, y: number}} from @param {{x: number, y: number}} to */
export function bearing(from, to) {
  const dx = to.x - from.x, dy = to.y - from.y, tiles = Math.max(Math.abs(dx), Math.abs(dy));
  return tiles < 2 ? 'here' : `${tiles} tiles ${POINTS[Math.round(Math.atan2(dx, -dy) / (Math.PI / 4)) & 7]}`;
}

/** Clears a canvas, and gives a pen that counts the page's pixels from its middle. @param {HTMLCanvasElement} canvas @param {number} width @param {number} height */
export function freshPen(canvas, width, height) {
  const size = { width: Math.round(width * devicePixelRatio), height: Math.round(height * devicePixelRatio) }, pen = penOf(canvas);
  if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, size.width / 2, size.height / 2);
  pen.clearRect(-width / 2, -height / 2, width, height);
  Object.assign(pen, { lineCap: 'round', lineJoin: 'round', textAlign: 'center', textBaseline: 'middle' });
  return pen;
}

/** Makes the pen's unit a tile, with a point in the middle. @param {Pen} pen @param {{x: number, y: number}} centre @param {number} scale */
export function layOut(pen, centre, scale) {
  pen.rotate(Math.PI / 4);
  pen.scale(scale, scale);
  pen.translate(-centre.x - 0.5, -centre.y - 0.5);
}

/** @param {Pen} pen @param {string} colour @param {number} radius */
function disc(pen, colour, radius) {
  oval(pen, DARK, 0, 0, radius + 1.3);
  oval(pen, colour, 0, 0, radius);
}

/** @param {Pen} pen @param {string} colour @param {number[][]} strokes each x1, y1, x2, y2 */
const strokes = (pen, colour, ...strokes) => strokes.forEach(([x1, y1, x2, y2]) => line(pen, colour, 2.2, [x1, y1], [x2, y2]));

/** Each kind of mark: its name in the legend, and its symbol round the origin. @type {Record<Mark['kind'], [string, (pen: Pen) => void]>} */
export const SYMBOLS = {
  town: ['Town', pen => polygon(pen, '#f0cf7a', [[-6, 6], [-6, -1], [0, -7], [6, -1], [6, 6], [2, 6], [2, 1], [-2, 1], [-2, 6]], DARK)],
  dungeon: ['Dungeon', pen => polygon(pen, '#c79bf2', [[-6, 5], [0, -6], [6, 5]], DARK)],
  gate: ['Moongate', pen => { oval(pen, DARK, 0, 0, 5.5, 7.5); oval(pen, '#d6ecff', 0, 0, 4.4, 6.4); oval(pen, '#2f6fe0', 0, 0, 2.6, 4.6); }],
  healer: ['Healer', pen => { disc(pen, '#fff', 5.5); strokes(pen, '#1c9a4b', [-3, 0, 3, 0], [0, -3, 0, 3]); }],
  trade: ['Shop', pen => disc(pen, '#f0cf7a', 2.5)],
  dock: ['Dock', pen => { disc(pen, '#24507e', 6); strokes(pen, '#fff', [0, -3.5, 0, 3.5], [-3, 1, 0, 3.5], [3, 1, 0, 3.5]); }],
  guild: ['Guild', pen => disc(pen, '#5fd35f', 4)],
  party: ['Party', pen => disc(pen, '#6cf0e0', 4)],
  corpse: ['Your corpse', pen => { disc(pen, '#c8322a', 5.5); strokes(pen, '#fff', [-2.3, -2.3, 2.3, 2.3], [-2.3, 2.3, 2.3, -2.3]); }],
};

/** @param {Pen} pen @param {Mark['kind']} kind @param {number} x @param {number} y */
export function drawSymbol(pen, kind, x, y) {
  pen.save();
  pen.translate(x, y);
  SYMBOLS[kind][1](pen);
  pen.restore();
}

/** The player, as an arrow. @param {Pen} pen @param {number} facing */
export function drawSelf(pen, facing, x = 0, y = 0) {
  pen.save();
  pen.translate(x, y);
  pen.rotate((facing + 1) * Math.PI / 4);
  polygon(pen, '#fff', [[0, -7], [5, 6], [0, 3], [-5, 6]], DARK);
  pen.restore();
}

/** The four letters, on a circle round the origin. @param {Pen} pen @param {number} radius */
export function drawCompass(pen, radius) {
  pen.font = 'bold 11px system-ui, sans-serif';
  for (const [letter, dx, dy] of /** @type {const} */ ([['N', 0, -1], ['E', 1, 0], ['S', 0, 1], ['W', -1, 0]])) {
    const [x, y] = turned(dx * radius, dy * radius);
    oval(pen, '#a58d55', x, y, 9.5);
    oval(pen, letter === 'N' ? '#8e2b25' : '#171a22', x, y, 8.5);
    pen.fillStyle = '#f6ecd2';
    pen.fillText(letter, x, y + 0.5);
  }
}
