// Night, lamplight and weather, drawn over the scene.

import { noise } from './art/colour.js';
import { glow, line, oval, penOf } from './art/paint.js';
import { drawEffects } from './effects.js';
import { drawn, pen, view } from './scene.js';
import { world } from './world.js';

const SNOW = 2, DARKEST = 30, FULL_SIGHT = 32;
/** Light is soft, so it is worked out on a canvas this many times smaller. */
const COARSENESS = 8;
const lightMap = document.createElement('canvas');

function drawNight() {
  const night = Math.min(1, Math.min(world.darkness, Math.max(0, FULL_SIGHT - world.nightSight)) / DARKEST) ** 0.6;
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
  drawEffects(now);
  drawWeather(now);
  if (!world.player.ghost) return;
  pen.globalCompositeOperation = 'saturation';
  pen.fillStyle = 'grey';
  pen.fillRect(view.left, view.top, view.width, view.height);
  pen.globalCompositeOperation = 'source-over';
}
