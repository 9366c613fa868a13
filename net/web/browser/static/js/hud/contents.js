// What is in a HUD window: its text, its ownerdraw or its list.

import { drawPicture, drawStandIn, hasPicture, stillness } from './pictures.js';
import { fill, rgba, Style } from './window.js';

/** @typedef {import('../art/paint.js').Pen} Pen */
/** @typedef {import('./window.js').Shown} Shown */
/** @typedef {import('./window.js').Layout} Layout */

const TextStyle = { blink: 1, pulse: 2, shadowed: 3, outlined: 4, outlineShadowed: 5, shadowedMore: 6 };
const ALIGNMENTS = /** @type {const} */ (['left', 'center', 'right']);
const LIST_BOX = 6, LIST_OF_IMAGES = 1, HORIZONTAL = 1, POINTS = 48, BLINK_MS = 500, MARQUEE_MS_PER_UNIT = 25, MARQUEE = 'CG_SPECTATORS';

/** Whether it changes with time alone. @param {Shown} shown */
export const isAnimated = ({ window: w, state }) =>
  w.textstyle === TextStyle.blink || w.textstyle === TextStyle.pulse || w.style === Style.cinematic || w.ownerdraw === MARQUEE || Boolean(state.model && hasPicture(state));

/** Its text, a line for each row. @param {Shown} shown */
export const linesOf = ({ state }) => (state.rows ?? [[state]]).map(row => row.map(cell => cell.text).filter(Boolean).join(' ')).filter(Boolean);

/** @param {Pen} pen @param {Shown} shown @param {number} now */
export function drawContents(pen, shown, now) {
  const { window: w, state } = shown, [x, y, width, height] = w.rect;
  pen.font = `${POINTS * w.textscale}px system-ui, sans-serif`;
  if (w.type === LIST_BOX) return drawList(pen, shown, now);
  if (state.rows) return drawStack(pen, shown, now);
  if (w.ownerdraw === MARQUEE) return drawMarquee(pen, shown, now);
  if (state.bar) drawBar(pen, state.fill ?? 0, w.rect, w.forecolor);
  drawPicture(pen, state, w.rect, state.model ? now : undefined);
  if (!state.text) return;
  if (w.ownerdraw && w.style !== Style.shader && w.background?.includes('medal')) {
    drawStandIn(pen, w.background, w.rect, w.forecolor);
    return drawText(pen, w, state.text, x + width / 2, y + height + POINTS * w.textscale, now, 1);
  }
  const baseline = w.textaligny || (w.ownerdraw ? height : 0);
  drawText(pen, state.bar ? { ...w, forecolor: [1, 1, 1, 1] } : w, state.text, x + (w.textalignx ?? 0), y + baseline, now, w.textalign);
}

/** @param {Pen} pen @param {Layout} w @param {string} text @param {number} x @param {number} y @param {number} now */
function drawText(pen, { textstyle: style, forecolor }, text, x, y, now, align = 0) {
  if (style === TextStyle.blink && !stillness.matches && now % BLINK_MS > BLINK_MS * 0.6) return;
  const shadow = style === TextStyle.shadowedMore ? 2 : style === TextStyle.shadowed || style === TextStyle.outlineShadowed ? 1 : 0;
  pen.textAlign = ALIGNMENTS[align];
  pen.fillStyle = pen.strokeStyle = rgba([0, 0, 0, forecolor[3]], 0.8);
  if (shadow) pen.fillText(text, x + shadow * 0.75, y + shadow * 0.75);
  if (style === TextStyle.outlined || style === TextStyle.outlineShadowed) {
    Object.assign(pen, { lineWidth: 2, lineJoin: 'round' });
    pen.strokeText(text, x, y);
  }
  pen.fillStyle = rgba(forecolor, style === TextStyle.pulse && !stillness.matches ? 0.85 + 0.15 * Math.sin(now / 200) : 1);
  pen.fillText(text, x, y);
}

/** @param {Pen} pen @param {number} part @param {number[]} rect @param {number[]} colour */
function drawBar(pen, part, [x, y, width, height], colour) {
  const gloss = pen.createLinearGradient(0, y, 0, y + height);
  gloss.addColorStop(0, '#ffffff40');
  gloss.addColorStop(1, '#00000030');
  for (const paint of [rgba(colour), gloss]) fill(pen, paint, [x, y, width * part, height]);
}

/** Pictures with their texts, one after another, as for powerups. @param {Pen} pen @param {Shown} shown @param {number} now */
function drawStack(pen, { window: w, state }, now) {
  let [x, y] = w.rect;
  const points = POINTS * w.textscale, size = w.ownerdraw === 'CG_TEAMINFO' ? points * 1.25 : Math.min(w.rect[2], w.rect[3]), gap = w.special ?? 0;
  for (const row of state.rows ?? []) {
    let right = x;
    for (const cell of row) {
      drawPicture(pen, cell, [right, y, size, size]);
      if (hasPicture(cell)) right += size;
      if (!cell.text) continue;
      drawText(pen, w, cell.text, right + 2, y + size / 2 + points * 0.35, now);
      right += pen.measureText(cell.text).width + 2;
    }
    if (w.align === HORIZONTAL) x = right + gap; else y += size + gap;
  }
}

/** @param {Pen} pen @param {number[]} rect */
function clip(pen, [x, y, width, height]) {
  pen.beginPath();
  pen.rect(x, y, width, height);
  pen.clip();
}

/** @param {Pen} pen @param {Shown} shown @param {number} now */
function drawMarquee(pen, { window: w, state: { text = '' } }, now) {
  const [x, y, width, height] = w.rect, travelled = stillness.matches ? width : now / MARQUEE_MS_PER_UNIT % (width + pen.measureText(text).width);
  clip(pen, w.rect);
  drawText(pen, w, text, x + width - travelled, y + (w.textaligny || height - 3), now);
}

/** @param {Pen} pen @param {Shown} shown @param {number} now */
function drawList(pen, shown, now) {
  const { window: w, state: { rows = [] } } = shown, [x, y, width, height] = w.rect, points = POINTS * w.textscale;
  const step = w.elementheight || points * 1.25, room = Math.max(1, Math.floor(height / step));
  shown.scroll = Math.max(0, Math.min(shown.scroll, rows.length - room));
  clip(pen, w.rect);
  rows.slice(shown.scroll, shown.scroll + room).forEach((row, line) => {
    const top = y + line * step;
    if (w.elementtype === LIST_OF_IMAGES) return drawPicture(pen, row[0], [x, top, w.elementwidth || step, step]);
    row.forEach((cell, i) => {
      const { offset, width: size } = w.columns?.[i] ?? { offset: 0, width: step };
      if (cell.bar) drawBar(pen, cell.fill ?? 0, [x + offset, top + 1, size, step - 2], [0.74, 0.2, 0.17, 1]);
      if (hasPicture(cell)) drawPicture(pen, cell, [x + offset, top + (step - size) / 2, size, size]);
      else if (cell.text) drawText(pen, w, cell.text, x + offset, top + step / 2 + points * 0.35, now);
    });
  });
  if (rows.length > room) fill(pen, rgba(w.forecolor, 0.5), [x + width - 2, y + height * shown.scroll / rows.length, 2, height * room / rows.length]);
}
