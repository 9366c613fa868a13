// The HUD's own art: icons, portraits, and stand-ins for the images and films that layouts name.

import { heightOf, paintFigure } from '../art/figures.js';
import { itemSprite } from '../art/items.js';
import { sprite, stamp } from '../art/paint.js';
import { contents, world } from '../world.js';

/** @typedef {import('../art/paint.js').Pen} Pen */
/** @typedef {import('./window.js').Cell} Cell */

export const stillness = matchMedia('(prefers-reduced-motion: reduce)');
/** @type {Record<string, number[]>} */
export const TEAM_COLOURS = { red: [0.85, 0.2, 0.16, 1], blue: [0.2, 0.42, 0.88, 1], free: [0.1, 0.16, 0.14, 1], spectator: [0.4, 0.4, 0.4, 1] };

const DISC = 'M4 16a12 12 0 1 0 24 0a12 12 0 1 0-24 0', SHIELD = 'M5 4h22q2 18-11 25Q3 22 5 4', GOLD = '#e5c568', PALE = '#e8e4d8';
const STAR = 'M16 7l2.6 6 6.4.5-4.9 4.2 1.5 6.3-5.6-3.4-5.6 3.4 1.5-6.3L7 13.5l6.4-.5z';
/** Colours and outlines in turn, on a grid of 32. @type {Map<string, string[]>} */
const ICONS = new Map(Object.entries({
  armour: ['#a9b3c1', SHIELD, '#7d8898', 'M16 4h11q2 18-11 25z'],
  shield: ['#62b7e8', SHIELD, PALE, STAR],
  war: [PALE, 'M29 3l-1 5-17 16-3-3L24 4z', GOLD, 'M6 17l9 9-2 1-3-3-5 6-3-3 6-5-3-3z'],
  peace: ['#6cab55', 'M5 27Q3 6 28 4q0 23-20 21z'],
  dead: [PALE, 'M10 28v-5Q4 21 4 14q1-11 12-11t12 11q0 7-6 9v5z', '#222', 'M9 13h5v5H9zM18 13h5v5h-5z'],
  poison: ['#58b83c', 'M16 2q11 14 10 20-2 8-10 8T6 22Q5 16 16 2'],
  criminal: ['#8c8f96', DISC, '#222', 'M14 8h4v10h-4zM14 21h4v4h-4z'],
  hidden: [PALE, 'M2 16q14-16 28 0-14 16-28 0', '#335', 'M11 16a5 5 0 1 0 10 0a5 5 0 1 0-10 0'],
  medal: ['#b5332a', 'M9 20l-2 11 9-4 9 4-2-11z', '#b8923a', DISC, '#fbe9a4', STAR],
}));
for (const [team, colour] of [['red', '#e8483b'], ['blue', '#4d8bf5'], ['free', PALE], ['spectator', '#888']]) {
  const flag = [PALE, 'M5 2h3v28H5z', colour, 'M8 4q5-3 10 0t11 0v14q-6 3-11 0t-10 0z'];
  ICONS.set(`team_${team}`, [colour, SHIELD]).set(`flag_${team}`, flag)
    .set(`flag_${team}_taken`, [...flag, GOLD, 'M19 9h6l-1 13h-4zM19.5 25h5v5h-5z'])
    .set(`flag_${team}_dropped`, [...flag, GOLD, 'M19 14h6v7h4l-7 9-7-9h4z']);
}

/** A hue that follows from a name. @param {string} name */
const hueOf = name => [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);

/** Draws on a grid of 32. A name that has no icon gets a star of its own colour. @param {Pen} pen @param {string} name */
function paintIcon(pen, name) {
  const parts = ICONS.get(name) ?? [`hsl(${hueOf(name)} 55% 42%)`, DISC, PALE, STAR];
  Object.assign(pen, { strokeStyle: '#14100ccc', lineWidth: 1.2, lineJoin: 'round' });
  for (let i = 0; i < parts.length; i += 2) {
    const shape = new Path2D(parts[i + 1]);
    pen.fillStyle = parts[i];
    pen.fill(shape);
    pen.stroke(shape);
  }
}

/** @param {Cell} cell */
export const hasPicture = cell => Boolean(cell.icon || cell.graphic || cell.body);

/** Draws a cell's picture, if it has one. Given a time, it is a model that turns. @param {Pen} pen @param {Cell} cell @param {number[]} rect @param {number} [now] */
export function drawPicture(pen, cell, [x, y, width, height], now) {
  if (!hasPicture(cell)) return;
  const { icon, graphic, body, hue = 0 } = cell, turn = now === undefined || stillness.matches ? 0 : Math.sin(now / 900);
  pen.save();
  pen.transform(width / 32, 0, 0, height / 32, x, y);
  if (body) {
    paintHead(pen, body, hue, 3 + Math.round(turn));
  } else {
    pen.transform(1 - 0.6 * turn * turn, 0, 0, 1, 16 * 0.6 * turn * turn, 0);
    if (graphic) stamp(pen, itemSprite({ graphic, hue }), 16, 24); else paintIcon(pen, icon ?? '');
  }
  pen.restore();
}

/** The head and shoulders of a tall figure, or the whole of a low one. @param {Pen} pen @param {number} body @param {number} hue @param {number} facing */
function paintHead(pen, body, hue, facing) {
  const sitter = [world.player, world.mobiles.get(world.opponent)].find(mobile => mobile?.body === body);
  const tall = heightOf({ body }), bust = tall >= 55, zoom = bust ? 62 / tall : 20 / tall;
  pen.beginPath();
  pen.rect(0, 0, 32, 32);
  pen.clip();
  pen.transform(zoom, 0, 0, zoom, 16, bust ? tall * zoom + 3 : 27);
  pen.lineCap = pen.lineJoin = 'round';
  paintFigure(pen, { body, hue, facing, worn: sitter ? contents(sitter.serial) : [], stride: 0, swing: 0 });
}

/** Stands in for an image, by the words in its name, and tints it. @param {Pen} pen @param {string} name @param {number[]} rect @param {number[]} tint */
export function drawStandIn(pen, name, [x, y, width, height], [r, g, b, a]) {
  const words = name.toLowerCase(), stem = words.replace(/^.*\/|\.\w+$/g, ''), icon = ICONS.has(stem) ? stem : words.includes('medal') ? 'medal' : '';
  const paint = (/** @type {Pen} */ on) => {
    if (icon) return paintIcon(on, icon);
    const shade = on.createLinearGradient(0, 0, 0, 32), fades = words.includes('grad'), hue = words.includes('portrait') ? 222 : hueOf(words);
    shade.addColorStop(0, fades ? '#fff' : `hsl(${hue} 24% 42%)`);
    shade.addColorStop(1, fades ? '#fff0' : `hsl(${hue} 28% 14%)`);
    on.fillStyle = shade;
    on.fillRect(0, 0, 32, 32);
  };
  const { image } = sprite(`hud ${words} ${[r, g, b]}`, [0, 0, 64, 64], on => {
    on.scale(2, 2);
    paint(on);
    const pixels = on.getImageData(0, 0, on.canvas.width, on.canvas.height);
    pixels.data.forEach((value, i) => pixels.data[i] = value * [r, g, b, 1][i % 4]);
    on.putImageData(pixels, 0, 0);
  });
  pen.save();
  pen.globalAlpha *= a;
  pen.drawImage(image, x, y, width, height);
  pen.restore();
}

/** Stands in for a film: drifting bands of light. @param {Pen} pen @param {string} name @param {number[]} rect @param {number} now */
export function drawMovie(pen, name, [x, y, width, height], now) {
  const bands = pen.createLinearGradient(x, y, x + width, y + height), time = stillness.matches ? 0 : now / 600;
  for (let i = 0; i <= 8; i++) bands.addColorStop(i / 8, `hsl(${hueOf(name) + i * 8} 60% ${30 + 16 * Math.sin(i * 1.3 + time)}%)`);
  pen.fillStyle = bands;
  pen.fillRect(x, y, width, height);
}
