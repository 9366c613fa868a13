// The round map in the corner. What matters and lies beyond it is pinned to its rim, and named under it.

import { NOTORIETY } from '../art/colour.js';
import { oval } from '../art/paint.js';
import { frame } from '../events.js';
import { isUnderground } from '../terrain.js';
import { byId, div, el } from '../ui/dom.js';
import { distance, world } from '../world.js';
import { bearing, drawCompass, drawSelf, drawSymbol, freshPen, layOut, turned } from './chart.js';
import { chartBlocks, drawSeen } from './land.js';
import { marks } from './marks.js';
import { toggleWorldMap } from './worldmap.js';

/** @typedef {import('./marks.js').Mark} Mark */

/** It shows so many tiles each way, which is as far as the shard sends the land. */
const TILES = 32, RIM = 10, REDRAW_MS = 100;
const canvas = el('canvas'), pointers = div('pointers');
const opener = el('button', { type: 'button', ariaLabel: 'Open the world map', title: 'World map (M)', onclick: toggleWorldMap }, canvas);
let drawnAt = 0, side = 0;

/** The marks that are shown however far they are, and what they are called under the map. @param {Mark[]} all @returns {Map<Mark, string>} */
function sought(all) {
  const { player } = world, found = new Map();
  const nearest = (/** @type {Mark['kind']} */ kind) => all.filter(mark => mark.kind === kind).sort((a, b) => distance(a, player) - distance(b, player))[0];
  const town = nearest('town'), healer = nearest('healer');
  if (player.ghost && healer) found.set(healer, 'Healer');
  else if (town && distance(town, player) > TILES && !isUnderground(player)) found.set(town, town.name);
  for (const mark of all) if (mark.kind === 'corpse' || mark.kind === 'party') found.set(mark, mark.kind === 'corpse' ? mark.name : '');
  return found;
}

/** @param {number} now */
function draw(now) {
  const pen = freshPen(canvas, side, side), radius = side / 2 - RIM, scale = radius / TILES, centre = world.player.drawnAt(now);
  const place = (/** @type {{x: number, y: number}} */ p) => turned((p.x - centre.x) * scale, (p.y - centre.y) * scale);
  oval(pen, '#10131a', 0, 0, radius + 5.5);
  oval(pen, '#a58d55', 0, 0, radius + 4);
  oval(pen, '#10131a', 0, 0, radius + 2);
  oval(pen, '#0c1118', 0, 0, radius);
  pen.save();
  pen.clip();
  layOut(pen, centre, scale);
  drawSeen(pen, { ...centre, radius: TILES + 1 });
  pen.restore();
  for (const mobile of world.mobiles.values()) {
    const [x, y] = place(mobile);
    pen.fillStyle = NOTORIETY[mobile.notoriety] ?? NOTORIETY[0];
    if (Math.hypot(x, y) < radius - 2) pen.fillRect(x - 1.25, y - 1.25, 2.5, 2.5);
  }
  drawCompass(pen, radius);
  const all = marks(), pinned = sought(all);
  for (const mark of all) {
    const [x, y] = place(mark), within = Math.min(1, (radius - 15) / Math.hypot(x, y));
    if (mark.kind === 'trade' || mark.kind === 'town' && !pinned.has(mark)) continue;
    if (pinned.has(mark)) drawSymbol(pen, mark.kind, x * within, y * within);
    else if (Math.hypot(x, y) < radius - 4) drawSymbol(pen, mark.kind, x, y);
  }
  drawSelf(pen, world.player.facing);
  const lines = [...pinned].filter(([, name]) => name).map(([mark, name]) => `${name}: ${bearing(world.player, mark)}`);
  if (lines.join('') !== pointers.textContent) pointers.replaceChildren(...lines.map(text => div('', text)));
}

byId('corner').append(el('section', { id: 'minimap' }, opener, pointers));
new ResizeObserver(([entry]) => side = entry.contentRect.width).observe(opener);
frame.on(now => {
  if (now < drawnAt + REDRAW_MS || !side) return;
  drawnAt = now;
  chartBlocks();
  draw(now);
});
