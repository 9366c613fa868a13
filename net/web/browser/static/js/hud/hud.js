// The HUD. The server sends the windows that show and their values; this keeps them and draws them in order.

import { penOf } from '../art/paint.js';
import { frame } from '../events.js';
import { disconnected, onPacket, send } from '../net.js';
import * as uo from '../packets.js';
import { Setting } from '../settings.js';
import { byId, el, typing } from '../ui/dom.js';
import { world } from '../world.js';
import { drawContents, isAnimated, linesOf } from './contents.js';
import { drawWindow, Style } from './window.js';

/** @typedef {import('./window.js').Shown} Shown */

const PING_MARK = 1, WIDTH = 640, HEIGHT = 480, ANIMATION_MS = 50;
/** The scale at which small text can be read, and how far down the layout the player's status and the target's reach. */
const LEGIBLE = 1.2, STATUS_DEPTH = 112, TARGET_DEPTH = 168;
const size = new Setting('hudSize', 'HUD size', 1, { min: 0.5, max: 1, step: 0.05 });
// Its text is the canvas's fallback content, which a screen reader gets.
const canvas = el('canvas', { id: 'status', ariaLabel: 'Status' }), pen = penOf(canvas);
/** By id, which is the order of drawing. @type {Map<number, Shown>} */
export const windows = new Map();
/** @type {Shown[]} */
let ordered = [];
let stale = true, drawnAt = 0, scores = false, ping = 0, pingedAt = 0;

const request = () => send(uo.HUDRequest, { scores, ping: Math.min(ping, 0xFFFF) });

function measurePing() {
  pingedAt = performance.now();
  send(uo.Ping, { sequence: PING_MARK });
}

/** @param {boolean} open */
function showScores(open) {
  if (open === scores) return;
  scores = open;
  request();
  if (open) measurePing();
}

/** @param {{reset?: boolean, hide?: number[], show?: (Pick<Shown, 'window' | 'state'> & {id: number})[]}} changes */
function apply({ reset, hide = [], show = [] }) {
  if (reset) windows.clear();
  for (const id of hide) Object.assign(windows.get(id) ?? {}, { visible: false });
  for (const { id, window, state } of show) windows.set(id, Object.assign(windows.get(id) ?? { window, alpha: 0, scroll: 0 }, { state, visible: true }));
  ordered = [...windows].sort(([a], [b]) => a - b).map(([, shown]) => shown);
  canvas.textContent = ordered.filter(shown => shown.visible).flatMap(linesOf).join('\n');
  stale = true;
}

/** Moves a filled window's opacity towards its goal, and reports whether it was short of it. @param {Shown} shown @param {number} elapsed */
function fade(shown, elapsed) {
  const { style, fadeamount = 0, fadecycle = 0, fadeclamp } = shown.window, filled = style === Style.filled, before = shown.alpha;
  const goal = !shown.visible ? 0 : filled ? fadeclamp : 1, step = filled && fadeamount ? fadeamount * elapsed / Math.max(1, fadecycle) : 1;
  shown.alpha = before < goal ? Math.min(goal, before + step) : Math.max(goal, before - step);
  return before !== goal;
}

/**
 * Where the layout's corner is on the page, and how many pixels one of its units takes. On a small screen the windows
 * of each alignment grow until they can be read, as far as they fit, and those in the middle go below the others.
 */
export function placement(screenAlign = 1) {
  const fitted = Math.min(innerWidth / WIDTH, innerHeight / HEIGHT), rects = ordered.filter(shown => shown.visible && shown.window.screenalign === screenAlign).map(shown => shown.window.rect);
  const anchor = WIDTH * screenAlign / 2, reach = Math.max(1, ...rects.flatMap(([x, , width]) => [Math.abs(x - anchor), Math.abs(x + width - anchor)]));
  const depth = Math.max(1, ...rects.map(([, y, , height]) => y + height)), top = screenAlign === 1 && innerWidth < WIDTH * LEGIBLE ? STATUS_DEPTH * LEGIBLE : 0;
  const scale = Math.max(fitted, Math.min(LEGIBLE, innerWidth / (screenAlign === 1 ? 2 * reach : reach), (innerHeight - top) / depth)) * size.value;
  return { scale, left: (innerWidth - WIDTH * scale) * screenAlign / 2, top };
}

/** @param {number} now */
function draw(now) {
  const elapsed = Math.min(now - drawnAt, 2 * ANIMATION_MS), width = Math.round(innerWidth * devicePixelRatio), height = Math.round(innerHeight * devicePixelRatio);
  const resized = canvas.width !== width || canvas.height !== height;
  if (!stale && !resized && (elapsed < ANIMATION_MS || !ordered.some(shown => shown.visible && isAnimated(shown)))) return;
  if (resized) Object.assign(canvas, { width, height });
  stale = false;
  drawnAt = now;
  pen.clearRect(0, 0, width, height);
  const placements = [0, 1, 2].map(placement);
  byId('game').style.setProperty('--under-hud', `${Math.round(TARGET_DEPTH * placements[0].scale)}px`);
  for (const shown of ordered) {
    if (fade(shown, elapsed)) stale = true;
    if (shown.alpha === 0) continue;
    const { scale, left, top } = placements[shown.window.screenalign];
    pen.save();
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.transform(scale, 0, 0, scale, left, top);
    pen.globalAlpha = shown.alpha;
    drawWindow(pen, shown, now);
    drawContents(pen, shown, now);
    pen.restore();
  }
}

byId('corner').after(canvas); // on a phone, a match's score and the minimap's bearings share a place
frame.on(draw);
size.changed.on(() => stale = true);
disconnected.on(() => {
  scores = false;
  apply({ reset: true });
});
onPacket(uo.LoginComplete, () => {
  request();
  measurePing();
});
onPacket(uo.Ping, ({ sequence }) => {
  if (sequence !== PING_MARK) return;
  ping = Math.max(1, Math.round(performance.now() - pingedAt));
  request();
});
onPacket(uo.HUDChanges, ({ json }) => apply(JSON.parse(json)));

addEventListener('keydown', event => {
  if (!world.inWorld || typing(event) || event.defaultPrevented) return;
  // Tab keeps its usual job once a control has the focus, and Shift and Tab always does.
  if (event.code === 'Tab' && !event.shiftKey && !event.altKey && event.target === document.body) {
    event.preventDefault();
    showScores(true);
  } else if (event.code === 'PageUp' || event.code === 'PageDown') {
    for (const shown of ordered) shown.scroll += event.code === 'PageUp' ? -1 : 1;
    stale = true;
  }
});
addEventListener('keyup', event => event.code === 'Tab' && showScores(false));
addEventListener('blur', () => showScores(false));
