// A HUD window's background and border. content/menudef is the reference for the fields.

import { drawMovie, drawStandIn, TEAM_COLOURS } from './pictures.js';

/** @typedef {import('../art/paint.js').Pen} Pen */
/** @typedef {{text?: string, icon?: string, graphic?: number, body?: number, hue?: number, bar?: boolean, fill?: number}} Cell */
/**
 * @typedef {{name?: string, rect: number[], style?: number, background?: string, cinematic?: string, backcolor?: number[], forecolor: number[],
 *   border?: number, bordersize: number, bordercolor?: number[], screenalign: number, fadeamount?: number, fadecycle?: number, fadeclamp: number,
 *   type?: number, textalign?: number, textalignx?: number, textaligny?: number, textscale: number, textstyle?: number,
 *   ownerdraw?: string, align?: number, special?: number, elementtype?: number, elementwidth?: number, elementheight?: number,
 *   columns?: {offset: number, width: number}[]}} Layout
 */
/** @typedef {{window: Layout, state: Cell & {rows?: Cell[][], team?: string, model?: boolean}, visible: boolean, alpha: number, scroll: number}} Shown */

export const Style = { filled: 1, gradient: 2, shader: 3, teamColour: 4, cinematic: 5 };
const Border = { full: 1, horizontal: 2, vertical: 3, gradient: 4 };
const CLEAR = [0, 0, 0, 0];

/** @param {number[]} colour each part from 0 to 1 */
export const rgba = ([r, g, b, a], opacity = 1) => `rgba(${r * 255}, ${g * 255}, ${b * 255}, ${a * opacity})`;

/** @param {Pen} pen @param {string | CanvasGradient} paint @param {number[]} rect */
export function fill(pen, paint, [x, y, width, height]) {
  pen.fillStyle = paint;
  pen.fillRect(x, y, width, height);
}

/** The gradient bar, which is solid in the middle and fades towards its ends. @param {Pen} pen @param {number[]} colour @param {number[]} rect */
function gradientBar(pen, colour, [x, , width]) {
  const bar = pen.createLinearGradient(x, 0, x + width, 0);
  for (const [at, opacity] of [[0, 0], [0.35, 1], [0.65, 1], [1, 0]]) bar.addColorStop(at, rgba(colour, opacity));
  return bar;
}

/** @param {Pen} pen @param {Shown} shown @param {number} now */
export function drawWindow(pen, { window: w, state }, now) {
  const { rect, backcolor = CLEAR, background = '' } = w, team = TEAM_COLOURS[state.team ?? 'free'];
  const teamFill = w.style === Style.teamColour || w.ownerdraw === 'CG_TEAM_COLOR';
  if (w.style === Style.filled) fill(pen, rgba(backcolor), rect);
  if (w.style === Style.gradient) fill(pen, gradientBar(pen, backcolor, rect), rect);
  if (w.style === Style.shader && background) drawStandIn(pen, background, rect, w.forecolor);
  if (w.style === Style.cinematic) drawMovie(pen, w.cinematic ?? '', rect, now);
  if (teamFill) fill(pen, rgba(team, 0.55), rect);
  drawBorder(pen, w, w.style === Style.teamColour ? team : w.bordercolor ?? CLEAR);
}

/** @param {Pen} pen @param {Layout} w @param {number[]} colour */
function drawBorder(pen, { rect, border, bordersize }, colour) {
  const [x, y, width, height] = rect, size = Math.min(bordersize, width, height);
  const paint = border === Border.gradient ? gradientBar(pen, colour, rect) : rgba(colour);
  if (border && border !== Border.vertical) for (const top of [y, y + height - size]) fill(pen, paint, [x, top, width, size]);
  if (border !== Border.full && border !== Border.vertical) return;
  const corner = border === Border.full ? size : 0;
  for (const left of [x, x + width - size]) fill(pen, paint, [left, y + corner, size, Math.max(0, height - 2 * corner)]);
}
