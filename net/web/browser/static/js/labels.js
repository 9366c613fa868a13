// What floats over heads: names, health, speech and damage.

import { NOTORIETY } from './art/colour.js';
import { heightOf } from './art/figures.js';
import { line, polygon, project } from './art/paint.js';
import { onPacket } from './net.js';
import * as uo from './packets.js';
import { drawn, pen, roofed } from './scene.js';
import { Setting } from './settings.js';
import { steering } from './walk.js';
import { world } from './world.js';

const LINES_MAX = 4, LINE_HEIGHT = 17, DAMAGE_MS = 1200;
const showNames = new Setting('names', 'Names', Boolean(true));
/** @typedef {{serial: number, text: string, colour: string, until: number}} Floating */
/** @type {Floating[]} */
let speech = [];
/** @type {Floating[]} */
let wounds = [];

/** Shows text over a mobile or an item for long enough to read it. @param {number} serial @param {string} text @param {string} colour */
export function sayOver(serial, text, colour) {
  const now = performance.now(), lines = text.match(/\S.{0,33}(?=\s|$)|\S{34}/gu) ?? [];
  speech = speech.filter(said => said.until > now).concat(lines.map(part => ({ serial, text: part, colour, until: now + 3500 + text.length * 50 })));
}

onPacket(uo.Damage, ({ serial, amount }) => {
  const now = performance.now();
  wounds = [...wounds.filter(wound => wound.until > now), { serial, text: `${amount}`, colour: '#ff6b5e', until: now + DAMAGE_MS }];
});

/** @param {string} text @param {string} colour @param {number} x @param {number} y */
function write(text, colour, x, y) {
  pen.strokeStyle = '#0b0d12d0';
  pen.lineWidth = 3;
  pen.fillStyle = colour;
  pen.strokeText(text, x, y);
  pen.fillText(text, x, y);
}

/** Gives the y above what it drew. @param {import('./world.js').Mobile} mobile @param {number} x @param {number} y */
function drawName(mobile, x, y) {
  const { now, max } = mobile.hits, opponent = mobile.serial === world.opponent;
  if (max > 0 && (now < max || opponent) && !mobile.ghost) {
    line(pen, opponent ? '#ffd76b' : '#0b0d12', 6, [x - 17, y], [x + 17, y]);
    line(pen, '#3a1512', 4, [x - 17, y], [x + 17, y]);
    line(pen, now * 3 > max ? '#62c754' : '#f0503f', 4, [x - 17, y], [x - 17 + 34 * Math.min(1, now / max), y]);
    y -= 7;
  }
  if (!showNames.value) return y;
  pen.font = '12px system-ui, sans-serif';
  write(mobile.name, NOTORIETY[mobile.notoriety] ?? NOTORIETY[0], x, y);
  return y - 18;
}

/** @param {number} now */
export function drawLabels(now) {
  const { goal } = steering;
  if (goal) polygon(pen, '#ffe9a330', [[-0.4, -0.4], [0.4, -0.4], [0.4, 0.4], [-0.4, 0.4]].map(([x, y]) => project(goal.x + x, goal.y + y, goal.z)), '#ffe9a3');
  pen.textAlign = 'center';
  // All names go first, so that none is written over speech.
  const heads = drawn.filter(e => e.thing.serial).map(e => {
    const mobile = world.mobiles.get(e.thing.serial), y = e.py - (mobile ? heightOf(mobile) + 8 : -e.sprite.top);
    return { ...e, y: mobile && !roofed(mobile) ? drawName(mobile, e.px, y) : y };
  });
  for (let { thing, px, py, y } of heads) {
    const recent = (/** @type {Floating} */ f) => f.serial === thing.serial && f.until > now;
    for (const said of speech.filter(recent).slice(-LINES_MAX).reverse()) {
      pen.font = '14px Georgia, serif';
      const width = pen.measureText(said.text).width + 14;
      pen.fillStyle = '#0b0d12dd';
      pen.fillRect(px - width / 2, y - 13, width, LINE_HEIGHT);
      pen.fillStyle = said.colour;
      pen.fillText(said.text, px, y);
      y -= LINE_HEIGHT;
    }
    for (const wound of wounds.filter(recent)) {
      pen.font = 'bold 18px system-ui, sans-serif';
      write(wound.text, wound.colour, px + 24, py - 80 + 50 * (wound.until - now) / DAMAGE_MS);
    }
  }
}
