// What each of UO's numbered sounds is made of.

import { noise } from '../art/colour.js';

/** @typedef {import('./synth.js').Voice} Voice */

/** Bells, one after another. @param {number[]} pitches @param {number} apart in seconds @returns {Voice[]} */
const peal = (pitches, apart, seconds = 0.6, gain = 0.25) => pitches.flatMap((from, i) => [
  { wave: 'sine', from, seconds, after: i * apart, gain }, { wave: 'sine', from: from * 2.76, seconds: seconds / 3, after: i * apart, gain: gain / 4 }]);
/** @param {number} from @returns {Voice[]} */
const thud = (from, after = 0) => [{ wave: 'sine', from, to: from / 3, seconds: 0.16, after, gain: 0.8 }, { wave: 'noise', from: from * 5, to: from * 2, seconds: 0.08, after }];
/** @param {number} from @param {number} seconds @returns {Voice[]} */
const groan = (from, seconds) => [{ wave: 'reed', from, to: from * 0.6, seconds, attack: 0.03, gain: 0.4, quiver: 0.02 }];
/** @param {Voice[]} voices @param {number[]} times @returns {Voice[]} */
const repeated = (voices, ...times) => times.flatMap(after => voices.map(voice => ({ ...voice, after })));

/** The sounds that the client makes by itself. @type {Record<'step' | 'hoof' | 'coins' | 'call' | 'gain', Voice[]>} */
export const OWN = {
  step: [{ wave: 'noise', from: 420, to: 220, seconds: 0.07, gain: 0.16 }],
  hoof: repeated([{ wave: 'sine', from: 520, to: 260, seconds: 0.04, gain: 0.14 }, { wave: 'noise', from: 900, seconds: 0.03, gain: 0.1 }], 0, 0.06),
  coins: peal([2350, 2960, 2640, 3140], 0.045, 0.16, 0.14),
  call: peal([660, 880], 0.12),
  gain: peal([523, 659, 784], 0.08, 0.4, 0.18),
};

/** @type {[ids: number[], Voice[]][]} */
const NUMBERED = [
  // Blows: blades, blunt things and fists, arrows, and misses.
  [[0x232, 0x237, 0x23B, 0x23C], [...thud(190), { wave: 'noise', from: 3200, to: 1800, seconds: 0.12, gain: 0.35 }, ...peal([1870], 0, 0.22, 0.12)]],
  [[0x135, 0x233], thud(150)],
  [[0x234], [{ wave: 'reed', from: 210, to: 170, seconds: 0.12, gain: 0.3 }, ...thud(260, 0.09)]],
  [[0x238, 0x239, 0x23A], [{ wave: 'noise', from: 500, to: 1900, seconds: 0.22, attack: 0.09 }]],
  // A man and a woman, hurt and dying.
  [[0x154], groan(150, 0.22)], [[0x14B], groan(300, 0.22)], [[0x15A], groan(170, 0.9)], [[0x150], groan(340, 0.9)],
  // Doors of wood, metal and stone, opened and shut.
  [[0xEA, 0xEB], [{ wave: 'reed', from: 95, to: 170, seconds: 0.4, attack: 0.08, gain: 0.2, quiver: 0.15 }]],
  [[0xF1, 0xF2, 0xF4], thud(110)],
  [[0xEC], [{ wave: 'reed', from: 420, to: 640, seconds: 0.45, attack: 0.1, gain: 0.14, quiver: 0.05 }]],
  [[0xF3], [...thud(120), ...peal([310], 0, 0.5)]],
  [[0xED], [{ wave: 'noise', from: 160, seconds: 0.8, attack: 0.1, quiver: 0.4 }]],
  // Eating, drinking, and a flame lit and put out.
  [[0x3A, 0x3B, 0x3C], repeated([{ wave: 'noise', from: 1500, to: 700, seconds: 0.08, gain: 0.35 }], 0, 0.17, 0.33)],
  [[0x30, 0x31, 0x2D6], repeated([{ wave: 'sine', from: 170, to: 430, seconds: 0.11, attack: 0.02 }], 0, 0.2, 0.4)],
  [[0x47, 0x3BE], [{ wave: 'noise', from: 1400, to: 400, seconds: 0.3, attack: 0.03, gain: 0.3 }]],
  [[0x2E4, 0x2E5, 0x2E6, 0x37], OWN.coins],
  // Magic: a gate, healing, rising, fire, energy, poison and thunder.
  [[0x1FC, 0x1FE, 0x20E], [{ wave: 'noise', from: 300, to: 2600, seconds: 0.9, attack: 0.3, gain: 0.3 }, ...peal([392, 587, 784, 1175], 0.09, 0.9, 0.16)]],
  [[0x1E0, 0x1EA, 0x1F2, 0x202], peal([784, 988, 1175], 0.07)],
  [[0x214], peal([262, 330, 392, 523, 659, 784], 0.14, 1.4, 0.2)],
  [[0x15E, 0x1E5, 0x208, 0x227], [{ wave: 'noise', from: 900, to: 140, seconds: 0.8, attack: 0.06, gain: 0.7, quiver: 0.2 }]],
  [[0x20A], [{ wave: 'reed', from: 1300, to: 120, seconds: 0.4, gain: 0.3, quiver: 0.2 }]],
  [[0x205], repeated([{ wave: 'sine', from: 240, to: 520, seconds: 0.08, gain: 0.3 }], 0, 0.07, 0.18, 0.24, 0.37)],
  // Spells that help, that hinder, that raise or summon, and that shake the ground; and a fizzle.
  [[0x1E2, 0x1E3, 0x1E7, 0x1E9, 0x1EB, 0x1ED, 0x1EE, 0x1EF, 0x1F0, 0x1F5, 0x1F7, 0x1FA, 0x1FD, 0x1FF, 0x299, 0x3BD, 0x3C4], peal([659, 880, 1319], 0.06, 0.5, 0.18)],
  [[0x1DF, 0x1E1, 0x1E4, 0x1E6, 0x1F1, 0x1F8, 0x1F9, 0x1FB, 0x201, 0x204, 0x213], peal([622, 440, 311], 0.08, 0.5, 0.2)],
  [[0x1F6, 0x20B, 0x20C, 0x20F, 0x212, 0x215, 0x216, 0x217], [{ wave: 'noise', from: 200, to: 1200, seconds: 0.7, attack: 0.25, gain: 0.4, quiver: 0.2 }, ...peal([196], 0, 0.9)]],
  [[0x160, 0x220, 0x307], [...thud(90), { wave: 'noise', from: 420, to: 60, seconds: 1.1, gain: 0.8, quiver: 0.3 }]],
  [[0x5C], [{ wave: 'noise', from: 3400, to: 900, seconds: 0.35, gain: 0.25, quiver: 0.5 }]],
  [[0x28, 0x29], [{ wave: 'noise', from: 2600, to: 500, seconds: 0.18, gain: 0.7 }, { wave: 'noise', from: 170, to: 50, seconds: 1.8, attack: 0.05, gain: 0.9, quiver: 0.3 }]],
];
const byId = new Map(NUMBERED.flatMap(([ids, voices]) => ids.map(id => [id, voices])));
/** @type {Map<number, Voice[]>} */
const cries = new Map();
const UNKNOWN = peal([587], 0, 0.3, 0.12), CRIES_MAX = 256, PERSON_HEIGHT = 60;

/**
 * A sound by its number. One that is not listed is taken for the cry of whoever stands there: the taller, the deeper.
 * @param {number} id @param {number} [height] of that creature, in pixels
 */
export function voicesOf(id, height) {
  const known = byId.get(id) ?? cries.get(id);
  if (known || !height) return known ?? UNKNOWN;
  const from = 130 * (PERSON_HEIGHT / height) ** 1.2 * (0.8 + noise(id, 0) * 0.5), seconds = 0.15 + Math.min(0.6, height / 160) * (0.6 + noise(id, 1));
  /** @type {Voice[]} */
  const cry = [
    { wave: 'reed', from, to: from * (0.6 + noise(id, 2) * 0.7), seconds, attack: 0.04, gain: 0.3, quiver: noise(id, 3) * 0.12 },
    { wave: 'noise', from: from * 4, seconds, attack: 0.04, gain: 0.12 }];
  if (cries.size >= CRIES_MAX) cries.clear();
  cries.set(id, cry);
  return cry;
}
