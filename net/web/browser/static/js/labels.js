// What floats over heads: names, trades, health, speech and damage.

import { NOTORIETY } from './art/colour.js';
import { heightOf, isPerson } from './art/figures.js';
import { line, polygon, project } from './art/paint.js';
import { plate } from './art/plates.js';
import { tradeOf } from './captions.js';
import { onPacket } from './net.js';
import * as uo from './packets.js';
import { memberOf } from './party.js';
import { drawn, pen, roofed, view } from './scene.js';
import { Setting } from './settings.js';
import { steering } from './walk.js';
import { distance, world } from './world.js';

/** @typedef {import('./world.js').Mobile} Mobile */
/** @typedef {import('./art/plates.js').Style} Style */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

const SAYINGS_MAX = 2, DAMAGE_MS = 1200, BAR_WIDTH = 36, TRADE_COLOUR = '#f0dca6';
/** In a crowd, only so many names and sayings are shown, the nearest first. */
const NAMES_MAX = 60, BUBBLES_MAX = 24;
const SHORTEST_NAME = { width: 20, height: 14 };
const showNames = new Setting('names', 'Names', Boolean(true));
/** Oldest first. @type {{serial: number, text: string, colour: string, style: Style, until: number}[]} */
let speech = [];
/** @type {{serial: number, text: string, until: number}[]} */
let wounds = [];
/** The names and trades that the last frame wrote, by serial. @type {Map<number, string[]>} */
export const written = new Map();

/** Shows text over a mobile or an item for long enough to read it. @param {number} serial @param {string} text @param {string} colour @param {Style} style */
export function sayOver(serial, text, colour, style) {
  const now = performance.now(), dropped = speech.filter(said => said.serial === serial).at(-SAYINGS_MAX);
  speech = [...speech.filter(said => said.until > now && said !== dropped), { serial, text, colour, style, until: now + 3500 + text.length * 50 }];
}

onPacket(uo.Damage, ({ serial, amount }) => {
  const now = performance.now();
  wounds = [...wounds.filter(wound => wound.until > now), { serial, text: `${amount}`, until: now + DAMAGE_MS }];
});

const density = () => view.scale * devicePixelRatio;
/** @param {{width: number, height: number}} size @param {number} x of its middle @param {number} bottom @returns {Box} */
const boxAt = ({ width, height }, x, bottom) => ({ left: x - width / 2, right: x + width / 2, top: bottom - height, bottom });
/** @param {Box} a @param {Box} b */
const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** Draws a plate on whole pixels of the screen, where it is sharp. @param {import('./art/paint.js').Sprite} s @param {number} x @param {number} bottom */
function put(s, x, bottom) {
  const d = density();
  pen.drawImage(s.image, Math.round((x + s.left) * d) / d, Math.round((bottom + s.top) * d) / d, s.width, s.height);
}

/** Gives the y above what it drew. @param {Mobile} mobile @param {number} x @param {number} y */
function drawHealth({ serial, hits: { now, max }, ghost }, x, y) {
  const opponent = serial === world.opponent, left = x - BAR_WIDTH / 2;
  if (max === 0 || now >= max && !opponent || ghost) return y;
  pen.fillStyle = opponent ? '#ffd76b' : '#0b0d12';
  pen.fillRect(left - 1, y - 6, BAR_WIDTH + 2, 6);
  pen.fillStyle = '#3a1512';
  pen.fillRect(left, y - 5, BAR_WIDTH, 4);
  pen.fillStyle = now * 3 > max ? '#62c754' : '#f0503f';
  pen.fillRect(left, y - 5, BAR_WIDTH * Math.min(1, now / max), 4);
  return y - 7;
}

/** Writes a name, with any trade under it, unless it would run into another. Gives the y above it. @param {Mobile} mobile @param {number} x @param {number} y @param {Box[]} taken */
function drawName(mobile, x, y, taken) {
  const isTaken = (/** @type {Box} */ box) => taken.some(other => overlap(box, other));
  if (!mobile.name || written.size >= NAMES_MAX || isTaken(boxAt(SHORTEST_NAME, x, y))) return y;
  const trade = isPerson(mobile.body) ? tradeOf(mobile) : '', name = plate(mobile.name, NOTORIETY[mobile.notoriety] ?? NOTORIETY[0], 'name', density());
  const under = trade ? plate(trade, TRADE_COLOUR, 'trade', density()) : undefined, raised = under ? under.height - 5 : 0;
  const box = boxAt({ width: Math.max(name.width, under?.width ?? 0) - 2, height: name.height + raised - 4 }, x, y);
  if (isTaken(box)) return y;
  taken.push(box);
  if (under) put(under, x, y);
  put(name, x, y - raised);
  written.set(mobile.serial, trade ? [mobile.name, trade] : [mobile.name]);
  return box.top - 4;
}

/** Lower for those whose labels matter more. @param {import('./actions.js').Target} thing */
function rank(thing) {
  const { serial } = thing;
  return serial === world.opponent ? -2 : serial === world.player.serial || memberOf(serial) ? -1 : distance(thing, world.player) + 1 - 1 / serial;
}

/** Each saying stays on the screen, and rises until it is clear of the others. A name that is on show is not said as well.
 * @param {{serial: number, x: number, y: number}[]} heads @param {number} now */
function drawSpeech(heads, now) {
  const newest = speech.filter(said => said.until > now).reverse();
  /** @type {Box[]} */
  const taken = [];
  for (const head of heads) {
    const first = taken.length;
    for (const { text, colour, style } of newest.filter(said => said.serial === head.serial && said.text !== written.get(head.serial)?.[0])) {
      if (taken.length >= BUBBLES_MAX) return;
      const bubble = plate(text, colour, style, density()), half = bubble.width / 2;
      const x = Math.max(view.left + half, Math.min(view.left + view.width - half, head.x));
      let box = boxAt(bubble, x, head.y - 3);
      for (let other; (other = taken.find(placed => overlap(box, placed)));) box = boxAt(bubble, x, other.top - 1);
      if (taken.length === first && style !== 'emote') line(pen, '#10131ae6', 2, [x, box.bottom], [head.x, head.y + 3]); // to whoever speaks
      taken.push(box);
      put(bubble, x, box.bottom);
    }
  }
}

/** @param {number} now */
export function drawLabels(now) {
  const { goal } = steering;
  if (goal) polygon(pen, '#ffe9a330', [[-0.4, -0.4], [0.4, -0.4], [0.4, 0.4], [-0.4, 0.4]].map(([x, y]) => project(goal.x + x, goal.y + y, goal.z)), '#ffe9a3');
  const heads = drawn.filter(e => e.thing.serial).map(({ thing, px, py, sprite }) => {
    const mobile = world.mobiles.get(thing.serial);
    return { serial: thing.serial, mobile, rank: rank(thing), x: px, y: py - (mobile ? heightOf(mobile) + 3 : -sprite.top), feet: py };
  }).sort((a, b) => a.rank - b.rank);
  /** @type {Box[]} */
  const taken = [];
  written.clear();
  for (const head of heads) {
    if (!head.mobile || roofed(head.mobile)) continue;
    head.y = drawHealth(head.mobile, head.x, head.y);
    if (showNames.value) head.y = drawName(head.mobile, head.x, head.y, taken);
  }
  drawSpeech(heads, now);
  for (const { serial, text, until } of wounds) {
    const head = until > now && heads.find(other => other.serial === serial);
    if (head) put(plate(text, serial === world.player.serial ? '#ff6b5e' : '#ffd76b', 'damage', density()), head.x + 26, head.feet - 76 + 50 * (until - now) / DAMAGE_MS);
  }
}
