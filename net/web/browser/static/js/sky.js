// Night, lamplight, weather and effects, drawn over the scene.

import { css, hueColour, noise } from './art/colour.js';
import { glow, line, oval, penOf, project } from './art/paint.js';
import { disconnected, onPacket } from './net.js';
import * as uo from './packets.js';
import { drawn, pen, view } from './scene.js';
import { distance, world } from './world.js';

/** @typedef {import('./wire.js').Point} Point */
/** @typedef {{kind: number, source: number, target: number, from: Point, to: Point, hue: number, start: number, ms: number}} Effect */

const SNOW = 2, DARKEST = 30;
/** Past this many at once, the oldest effect ends early. */
const EFFECTS_MAX = 128;
/** Light is soft, so it is worked out on a canvas this many times smaller. */
const COARSENESS = 8;
const lightMap = document.createElement('canvas');
/** @type {Effect[]} */
let effects = [];

onPacket(uo.Effect, ({ kind, source, target, from, to, duration, hue }) => {
  const ms = kind === uo.EffectMoving ? 120 + distance(from, to) * 50 : Math.max(350, duration * 50);
  effects = [...effects.slice(1 - EFFECTS_MAX), { kind, source, target, from, to, hue, start: performance.now(), ms }];
});
disconnected.on(() => effects = []);

function drawNight() {
  const night = Math.min(1, Math.max(0, world.darkness - world.nightSight) / DARKEST) ** 0.6;
  if (night === 0) return;
  Object.assign(lightMap, { width: Math.ceil(view.width / COARSENESS), height: Math.ceil(view.height / COARSENESS) });
  const light = penOf(lightMap);
  light.fillStyle = `rgb(${255 - 210 * night} ${255 - 196 * night} ${255 - 140 * night})`;
  light.fillRect(0, 0, lightMap.width, lightMap.height);
  light.scale(1 / COARSENESS, 1 / COARSENESS);
  light.globalCompositeOperation = 'lighter';
  for (const e of drawn) {
    if (e.shines || e.thing.serial === world.player.serial) glow(light, [36, 90, 62], e.px - view.left, e.py - view.top - 30, 190, night * (e.shines ? 0.85 : 0.4));
  }
  pen.globalCompositeOperation = 'multiply';
  pen.drawImage(lightMap, view.left, view.top, lightMap.width * COARSENESS, lightMap.height * COARSENESS);
  pen.globalCompositeOperation = 'source-over';
}

/** @param {Effect} effect @param {number} now */
function drawEffect(effect, now) {
  const where = (/** @type {number} */ serial, /** @type {Point} */ fixed) => {
    const p = world.mobiles.get(serial)?.drawnAt(now) ?? fixed;
    return project(p.x, p.y, p.z + 8);
  };
  const done = Math.max(0, now - effect.start) / effect.ms, colour = hueColour(effect.hue, effect.kind === uo.EffectMoving ? [28, 100, 58] : [200, 95, 72]);
  const [x, y] = where(effect.kind === uo.EffectOnSource || effect.kind === uo.EffectLightning ? effect.source : 0, effect.from);
  if (effect.kind === uo.EffectMoving) {
    const [toX, toY] = where(effect.target, effect.to);
    for (let i = 0; i < 5; i++) {
      const part = Math.max(0, done - i * 0.03);
      glow(pen, colour, x + (toX - x) * part, y + (toY - y) * part, 16 - i * 2);
    }
  } else if (effect.kind === uo.EffectLightning) {
    line(pen, '#eaf4ff', 3, ...Array.from({ length: 12 }, (_, i) => [x + (i && noise(i, Math.floor(now / 70)) * 36 - 18), y - i * 36]));
  } else {
    glow(pen, colour, x, y, 40, 0.6 * (1 - done));
    for (let i = 0; i < 18; i++) oval(pen, css(colour, 18, 1 - done), x + Math.cos(i * 2.4 + done * 6) * 20, y + 26 - noise(i, 0) * 30 - done * 44, 2);
  }
}

/** @param {number} now */
function drawWeather(now) {
  const { kind, particles } = world.weather;
  if (kind > SNOW || view.ceiling < Infinity) return;
  for (let i = 0; i < particles * 2; i++) {
    const fallen = (noise(i, 1) + now / (kind === SNOW ? 9000 : 900)) % 1;
    const x = view.left + (noise(i, 2) + 1 - fallen * 0.1) % 1 * view.width, y = view.top + fallen * view.height;
    if (kind === SNOW) oval(pen, '#fffd', x, y, 2); else line(pen, '#c6dbf080', 1, [x, y], [x - 3, y + 16]);
  }
}

/** @param {number} now */
export function drawSky(now) {
  drawNight();
  effects = effects.filter(effect => now < effect.start + effect.ms);
  for (const effect of effects) drawEffect(effect, now);
  drawWeather(now);
  if (!world.player.ghost) return;
  pen.globalCompositeOperation = 'saturation';
  pen.fillStyle = 'grey';
  pen.fillRect(view.left, view.top, view.width, view.height);
  pen.globalCompositeOperation = 'source-over';
}
