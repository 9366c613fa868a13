// The fields that spells raise, which flicker.

import { css, hueColour, noise } from './colour.js';
import { glow, line, oval, polygon, project, sprite } from './paint.js';

/** @typedef {import('./colour.js').Colour} Colour */
/** Draws one of a field's strands, from its foot. @typedef {(pen: import('./paint.js').Pen, colour: Colour, x: number, y: number, strand: number, phase: number) => void} Strand */

const PHASES = 8, PHASE_MS = 110, STRANDS = 5;

/** @type {Strand} */
function flame(pen, colour, x, y, strand, phase) {
  const height = 30 + noise(strand, phase) * 26, lean = noise(strand, phase, 1) * 10 - 5;
  for (const [size, fill] of /** @type {const} */ ([[1, css(colour, 0, 0.8)], [0.55, css([colour[0] + 26, colour[1], colour[2]], 12, 0.9)]])) {
    polygon(pen, fill, [[-4, 2], [-7, -height / 4], [lean, -height], [7, -height / 4], [4, 2]].map(([u, v]) => [x + u * size, y + v * size]));
  }
}

/** @type {Strand} */
function fumes(pen, colour, x, y, strand, phase) {
  for (let i = 0; i < 4; i++) {
    const risen = ((i + noise(strand, 0)) / 4 + phase / PHASES) % 1;
    oval(pen, css(colour, risen * 18, 0.8 * (1 - risen)), x + Math.sin(strand + risen * 6) * 4, y - 4 - risen * 44, 7 + risen * 3);
  }
}

/** @type {Strand} */
function sparks(pen, colour, x, y, strand, phase) {
  const points = Array.from({ length: 7 }, (_, i) => [x + noise(strand, phase, i) * 8 - 4, y - i * 9]);
  line(pen, css(colour, 0, 0.45), 8, ...points);
  line(pen, css(colour, 28), 2, ...points);
}

/** Each field's graphics, running east to west and north to south. @type {[number[], Colour, Strand][]} */
const FIELDS = [
  [[0x398C, 0x3996], [18, 100, 52], flame], [[0x3915, 0x3922], [104, 70, 34], fumes],
  [[0x3946, 0x3956], [210, 95, 60], sparks], [[0x3967, 0x3979], [286, 80, 62], sparks],
];
const byGraphic = new Map(FIELDS.flatMap(([graphics, usual, strand]) => graphics.map((graphic, southward) => [graphic, { usual, strand, southward }])));

/** An item's picture, if it is a field. @param {import('../world.js').Item} item @param {number} now */
export function fieldSprite({ graphic, hue, x, y }, now) {
  const field = byGraphic.get(graphic);
  if (!field) return undefined;
  const phase = (Math.floor(now / PHASE_MS) + (x + y) * 3) % PHASES, colour = hueColour(hue, field.usual);
  return sprite(`field ${graphic} ${hue} ${phase}`, [-34, -72, 68, 92], pen => {
    glow(pen, colour, 0, -16, 34, 0.45);
    for (let i = 0; i < STRANDS; i++) {
      const along = (i + 0.5) / STRANDS - 0.5, [u, v] = field.southward ? project(0, along) : project(along, 0);
      field.strand(pen, colour, u, v, i, phase);
    }
  });
}
