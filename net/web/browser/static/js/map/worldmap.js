// The window with the map of the whole facet, which can be dragged and zoomed.

import { line } from '../art/paint.js';
import { frame } from '../events.js';
import { tables } from '../tables.js';
import { button, div, el, follow } from '../ui/dom.js';
import { closeWindow, openWindow } from '../ui/windows.js';
import { world } from '../world.js';
import { bearing, drawCompass, drawSelf, drawSymbol, freshPen, layOut, SYMBOLS, turned } from './chart.js';
import { forgetGuild, trackGuild } from './guildmates.js';
import { drawPictures, drawSeen } from './land.js';
import { marks } from './marks.js';

/** @typedef {import('../art/paint.js').Pen} Pen */
/** @typedef {import('./marks.js').Mark} Mark */

/** In pixels to a tile. From the near scale, what lies within a town is told apart. */
const SCALE_MIN = 0.06, SCALE_MAX = 6, SCALE_NEAR = 1.5, ZOOM_STEP = 1.6, REDRAW_MS = 200;
/** How far, in pixels, a symbol moves aside for that of the town that it is in. @type {Partial<Record<Mark['kind'], number>>} */
const BESIDE_TOWN = { gate: 13, dungeon: -14 };
// Its fallback content, which a screen reader gets, lists what it names.
const canvas = el('canvas', { ariaLabel: 'World map' }), status = div('status faint');
/** The middle of the map. It follows the player until it is dragged. @type {{x: number, y: number} | undefined} */
let dragged;
let scale = 0.16, drawnAt = 0;

const centre = () => dragged ?? world.player;
/** Their names win over those of places. @param {Mark} mark */
const isFriend = mark => mark.kind === 'party' || mark.kind === 'guild';

/** @param {number} factor */
function zoomBy(factor) {
  scale = Math.max(SCALE_MIN, Math.min(SCALE_MAX, scale * factor));
  drawnAt = 0;
}

/** Writes names under marks, leaving out those that would run into another, and gives the marks that it named. @param {Pen} pen @param {{mark: Mark, x: number, y: number}[]} shown */
function drawNames(pen, shown) {
  /** @type {{x: number, y: number, half: number}[]} */
  const written = [];
  return shown.filter(({ mark, x, y }) => {
    const large = mark.kind === 'town' || mark.kind === 'dungeon';
    pen.font = large ? '15px Georgia, serif' : '12px system-ui, sans-serif';
    const name = { x, y: y + (large ? -16 : 14), half: pen.measureText(mark.name).width / 2 + 2 };
    if (written.some(other => Math.abs(other.x - x) < other.half + name.half && Math.abs(other.y - name.y) < 14)) return false;
    written.push(name);
    Object.assign(pen, { strokeStyle: '#0b0d12e0', lineWidth: 3.5, fillStyle: large ? '#ffe9b0' : '#fff' });
    pen.strokeText(mark.name, x, name.y);
    pen.fillText(mark.name, x, name.y);
    return true;
  }).map(({ mark }) => mark);
}

function draw() {
  const { clientWidth: width, clientHeight: height } = canvas, pen = freshPen(canvas, width, height), { x, y } = centre();
  const area = { x, y, radius: (width + height) * Math.SQRT1_2 / 2 / scale }, near = scale >= SCALE_NEAR;
  const place = (/** @type {{x: number, y: number}} */ p) => turned((p.x - x) * scale, (p.y - y) * scale);
  pen.save();
  layOut(pen, area, scale);
  status.textContent = drawPictures(pen, area, scale) ? '' : 'Drawing the map…';
  if (near) drawSeen(pen, area);
  pen.restore();
  const all = marks(), towns = all.filter(mark => mark.kind === 'town');
  const inTown = (/** @type {Mark} */ mark) => towns.some(town => Math.hypot(town.x - mark.x, town.y - mark.y) * scale < 14);
  const shown = all.filter(mark => near || mark.kind !== 'trade' && (mark.kind !== 'healer' || !inTown(mark))).map(mark => {
    const [x, y] = place(mark);
    return { mark, x: x + (inTown(mark) ? BESIDE_TOWN[mark.kind] ?? 0 : 0), y };
  }).filter(at => Math.abs(at.x) < width / 2 && Math.abs(at.y) < height / 2);
  for (const at of shown) drawSymbol(pen, at.mark.kind, at.x, at.y);
  const nameable = shown.filter(({ mark }) => near || mark.kind !== 'healer' && (mark.kind !== 'gate' || !inTown(mark)));
  const named = drawNames(pen, nameable.sort((a, b) => Number(isFriend(b.mark)) - Number(isFriend(a.mark))));
  canvas.textContent = named.map(mark => `${mark.name}: ${bearing(world.player, mark)}`).join('\n');
  drawSelf(pen, world.player.facing, ...place(world.player));
  pen.translate(width / 2 - 36, 36 - height / 2);
  line(pen, '#a58d55', 1.5, [-12, -12], [12, 12], [0, 0], [-12, 12], [12, -12]);
  drawCompass(pen, 24);
}

/** @param {Mark['kind']} kind */
function legendOf(kind) {
  const symbol = el('canvas');
  drawSymbol(freshPen(symbol, 18, 18), kind, 0, 0);
  return el('span', {}, symbol, SYMBOLS[kind][0]);
}

export function toggleWorldMap() {
  if (canvas.isConnected) return closeWindow('map');
  const zoomer = (/** @type {string} */ sign, /** @type {string} */ ariaLabel, /** @type {number} */ factor) => Object.assign(button(sign, () => zoomBy(factor)), { ariaLabel });
  const controls = div('row controls', zoomer('+', 'Zoom in', ZOOM_STEP), zoomer('−', 'Zoom out', 1 / ZOOM_STEP), button('Find me', () => dragged = undefined), status);
  const legend = div('legend', .../** @type {Mark['kind'][]} */ (Object.keys(SYMBOLS)).map(legendOf));
  dragged = undefined;
  drawnAt = 0;
  openWindow('map', tables.map.names[world.facet] ?? 'Map', div('', div('sheet', canvas, controls), legend), { className: 'map', x: Math.max(0, innerWidth / 2 - 440), y: 12 });
}

canvas.addEventListener('pointerdown', press => {
  press.stopPropagation(); // which would move the window
  const from = { x: centre().x, y: centre().y }, [width, height] = tables.map.sizes[world.facet] ?? [Infinity, Infinity];
  follow(event => {
    const [dy, dx] = turned((event.clientY - press.clientY) / scale, (event.clientX - press.clientX) / scale); // with the axes swapped, it turns back
    dragged = { x: Math.max(0, Math.min(width, from.x - dx)), y: Math.max(0, Math.min(height, from.y - dy)) };
    drawnAt = 0;
  });
});
canvas.addEventListener('wheel', event => zoomBy(ZOOM_STEP ** (-Math.sign(event.deltaY) / 2)), { passive: true });
frame.on(now => {
  if (!canvas.isConnected) return forgetGuild();
  trackGuild(now);
  if (now < drawnAt + REDRAW_MS) return;
  drawnAt = now;
  draw();
});
