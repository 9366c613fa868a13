// Passing effects: missiles, lightning, flames, smoke, sparkles and blood, each drawn by what its graphic is known to be.

import { css, hueColour, noise } from './art/colour.js';
import { glow, line, oval, project } from './art/paint.js';
import { disconnected, onPacket } from './net.js';
import * as uo from './packets.js';
import { pen } from './scene.js';
import { distance, world } from './world.js';

/** @typedef {import('./art/colour.js').Colour} Colour */
/** @typedef {uo.Effect & {start: number, ms: number}} Effect */
/** Draws an effect that stands at chest height, when so much of it is done. @typedef {(colour: Colour, x: number, y: number, done: number, seed: number) => void} Look */

/** Past this many at once, the oldest effect ends early. */
const EFFECTS_MAX = 128, CHEST = 8, TO_FEET = 27;
const SHAFTS = [0xF42, 0x1BFE];
/** @type {Effect[]} */
let effects = [];

/** @type {Look} */
function sparkles(colour, x, y, done) {
  glow(pen, colour, x, y, 40, 0.6 * (1 - done));
  for (let i = 0; i < 18; i++) oval(pen, css(colour, 18, 1 - done), x + Math.cos(i * 2.4 + done * 6) * 20, y + 26 - noise(i, 0) * 30 - done * 44, 2);
}

/** @type {Look} */
function billows(colour, x, y, done, seed) {
  for (let i = 0; i < 7; i++) glow(pen, colour, x + (noise(i, seed) - 0.5) * (16 + 30 * done), y + 22 - i * 6 - done * 26, 16 + 12 * done, 0.8 * (1 - done));
}

/** @type {Look} */
function blood(colour, x, y, done, seed) {
  const fill = css(colour, 0, Math.min(0.7, 2 * (1 - done)));
  for (let i = 0; i < 5; i++) oval(pen, fill, x + (noise(i, seed) - 0.5) * 44, y + TO_FEET + 4 + noise(i, seed, 1) * 9, 5 - i * 0.7, 2.5 - i * 0.3);
}

/** @type {Look} */
function blast(colour, x, y, done, seed) {
  glow(pen, colour, x, y, 26 + 44 * done, 1 - done);
  glow(pen, [50, 100, 80], x, y, 30 * (1 - done) + 1);
  for (let i = 0; i < 14; i++) {
    const reach = (30 + noise(i, seed) * 40) * Math.sqrt(done);
    oval(pen, css(colour, 14, 1 - done), x + Math.cos(i * 2.4) * reach, y + Math.sin(i * 2.4) * reach * 0.8, 2.5);
  }
}

/** @type {Look} */
function pillar(colour, x, y, done, seed) {
  for (let i = 0; i < 16; i++) {
    const risen = (i / 16 + done * 2) % 1;
    glow(pen, [colour[0] + 26 * (1 - risen), colour[1], colour[2]], x + (noise(i, seed) - 0.5) * 18, y + TO_FEET - risen * 100, 24 - risen * 12, Math.min(0.8, 3 * (1 - done)));
  }
}

/** The first and last graphic of each family, its usual colour and its look. @type {[number, number, Colour, Look][]} */
const FAMILIES = [
  [0x122A, 0x122F, [0, 78, 30], blood], [0x36B0, 0x36D3, [26, 100, 56], blast], [0x36D4, 0x3708, [26, 100, 56], billows], [0x3709, 0x371F, [16, 100, 54], pillar],
  [0x3728, 0x3739, [220, 10, 78], billows], [0x373A, 0x3749, [48, 95, 62], sparkles], [0x374A, 0x3759, [290, 80, 62], sparkles],
  [0x3779, 0x3788, [330, 80, 62], sparkles], [0x379F, 0x37A8, [200, 95, 72], sparkles],
];

/** @param {Effect} effect @param {Colour} colour @param {number[]} from @param {number[]} to @param {number} done */
function drawMissile({ graphic }, colour, [x, y], [toX, toY], done) {
  const at = (/** @type {number} */ part) => [x + (toX - x) * Math.max(0, part), y + (toY - y) * Math.max(0, part)];
  if (SHAFTS.includes(graphic)) {
    const length = 20 / Math.max(20, Math.hypot(toX - x, toY - y));
    line(pen, '#4a3218', 2, at(done - length), at(done));
    return line(pen, '#f2efe6', 3, at(done - length), at(done - length * 0.8));
  }
  for (let i = 0; i < 5; i++) {
    const [u, v] = at(done - i * 0.03);
    glow(pen, colour, u, v, 16 - i * 2);
  }
}

/** @param {Effect} effect @param {number} now */
function drawEffect(effect, now) {
  const where = (/** @type {number} */ serial, /** @type {import('./wire.js').Point} */ fixed) => {
    const p = world.mobiles.get(serial)?.drawnAt(now) ?? fixed;
    return project(p.x, p.y, p.z + CHEST);
  };
  const { kind, graphic } = effect, done = Math.max(0, now - effect.start) / effect.ms;
  const [, , usual, look = sparkles] = FAMILIES.find(([first, last]) => graphic >= first && graphic <= last) ?? [];
  const colour = hueColour(effect.hue, usual ?? (kind === uo.EffectMoving ? [28, 100, 58] : [200, 95, 72]));
  const [x, y] = where(kind === uo.EffectOnSource || kind === uo.EffectLightning ? effect.source : 0, effect.from);
  if (kind === uo.EffectMoving) {
    drawMissile(effect, colour, [x, y], where(effect.target, effect.to), done);
  } else if (kind === uo.EffectLightning) {
    line(pen, '#eaf4ff', 3, ...Array.from({ length: 12 }, (_, i) => [x + (i && noise(i, Math.floor(now / 70)) * 36 - 18), y - i * 36]));
  } else {
    look(colour, x, y, done, Math.floor(effect.start));
  }
}

/** @param {number} now */
export function drawEffects(now) {
  effects = effects.filter(effect => now < effect.start + effect.ms);
  for (const effect of effects) drawEffect(effect, now);
}

onPacket(uo.Effect, effect => {
  const ms = effect.kind === uo.EffectMoving ? 120 + distance(effect.from, effect.to) * 50 : Math.max(350, effect.duration * 50);
  effects = [...effects.slice(1 - EFFECTS_MAX), { ...effect, start: performance.now(), ms }];
});
disconnected.on(() => effects = []);
