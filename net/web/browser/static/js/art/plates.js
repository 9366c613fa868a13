// Text for the world, set once and kept as a sprite: a canvas is slow to outline it on every frame.

import { Cache } from './cache.js';
import { penOf, render } from './paint.js';

/** With a ground it is a bubble, and without one it is outlined. @type {Record<string, {font: string, leading: number, ground?: string, edge?: string, dashed?: boolean}>} */
const STYLES = {
  name: { font: '600 12px system-ui, sans-serif', leading: 14 },
  trade: { font: '10.5px system-ui, sans-serif', leading: 13 },
  damage: { font: 'bold 18px system-ui, sans-serif', leading: 20 },
  speech: { font: '14px Georgia, serif', leading: 17, ground: '#10131ae6', edge: '#ffffff30' },
  party: { font: '14px Georgia, serif', leading: 17, ground: '#0c2a2ae6', edge: '#6cf0e0' },
  whisper: { font: 'italic 12px Georgia, serif', leading: 15, ground: '#10131ab0', edge: '#c9c3e6', dashed: true },
  yell: { font: 'bold 17px Georgia, serif', leading: 20, ground: '#45120ef0', edge: '#ff8a70' },
  emote: { font: 'italic bold 14px Georgia, serif', leading: 17 },
};
/** @typedef {'name' | 'trade' | 'damage' | 'speech' | 'party' | 'whisper' | 'yell' | 'emote'} Style */

/** @type {Cache<import('./paint.js').Sprite>} */
const plates = new Cache(600);
const ruler = penOf(document.createElement('canvas'));

/** Text in lines of a bubble's width, anchored at the middle of its foot. @param {string} text @param {string} colour @param {Style} style @param {number} density in the screen's pixels to one of the world */
export const plate = (text, colour, style, density) => plates.get(`${style} ${colour} ${density} ${text}`, () => {
  const { font, leading, ground, edge = '', dashed } = STYLES[style], lines = text.match(/\S.{0,31}(?=\s|$)|\S{32}/gu) ?? [];
  const whole = (/** @type {number} */ length) => Math.ceil(length * density) / density, margin = ground ? 4 : 2;
  ruler.font = font;
  const width = whole(Math.max(0, ...lines.map(line => ruler.measureText(line).width)) + (ground ? 16 : 6)), height = whole(lines.length * leading + 2 * margin);
  return render([-width / 2, -height, width, height], pen => {
    Object.assign(pen, { font, textAlign: 'center', textBaseline: 'middle', fillStyle: ground, strokeStyle: ground ? edge : '#0b0d12e0', lineWidth: ground ? 1 : 3 });
    if (ground) {
      pen.setLineDash(dashed ? [3, 3] : []);
      pen.roundRect(0.5 - width / 2, 0.5 - height, width - 1, height - 1, 7);
      pen.fill();
      pen.stroke();
    }
    pen.fillStyle = colour;
    lines.forEach((line, i) => {
      const y = margin - height + (i + 0.5) * leading + 0.5;
      if (!ground) pen.strokeText(line, 0, y);
      pen.fillText(line, 0, y);
    });
  }, density);
});
