// The projection, simple shapes, and a cache of sprites.

import { Cache } from './cache.js';
import { css } from './colour.js';

/** @typedef {CanvasRenderingContext2D} Pen */
/** A picture, and the rectangle that it covers round its anchor.
 * @typedef {{image: HTMLCanvasElement, left: number, top: number, width: number, height: number}} Sprite */

/** Half a tile's width and height, and the height of one z, in pixels. */
export const HALF_W = 26, HALF_H = 18, Z = 3.4;
/** Sprites have so many pixels to one of the world, to stay sharp when zoomed. */
export const SHARPNESS = 2;

/** @param {number} x @param {number} y */
export const project = (x, y, z = 0) => [(x - y) * HALF_W, (x + y) * HALF_H - z * Z];
/** @param {HTMLCanvasElement} canvas */
export const penOf = canvas => /** @type {Pen} */ (canvas.getContext('2d'));

/** @param {number[]} bounds left, top, width and height @param {(pen: Pen) => void} draw @returns {Sprite} */
export function render([left, top, width, height], draw, sharpness = SHARPNESS) {
  const image = Object.assign(document.createElement('canvas'), { width: width * sharpness, height: height * sharpness }), pen = penOf(image);
  pen.scale(sharpness, sharpness);
  pen.translate(-left, -top);
  pen.lineCap = pen.lineJoin = 'round';
  draw(pen);
  return { image, left, top, width, height };
}

/** @type {Cache<Sprite>} */
const sprites = new Cache(1500);

/** As render, once for each key. @param {string} key @param {number[] | (() => number[])} bounds @param {(pen: Pen) => void} draw */
export const sprite = (key, bounds, draw, sharpness = SHARPNESS) => sprites.get(key, () => render(Array.isArray(bounds) ? bounds : bounds(), draw, sharpness));
/** @param {string} key */
export const isPainted = key => sprites.has(key);

/** @param {Pen} pen @param {Sprite} s */
export const stamp = (pen, s, x = 0, y = 0) => pen.drawImage(s.image, x + s.left, y + s.top, s.width, s.height);

/** Fills a polygon, and strokes it so that no seam shows beside it. @param {Pen} pen @param {string} fill @param {number[][]} points */
export function polygon(pen, fill, points, edge = fill) {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  pen.closePath();
  pen.fillStyle = fill;
  pen.strokeStyle = edge;
  pen.lineWidth = 0.9;
  pen.fill();
  pen.stroke();
}

/** @param {Pen} pen @param {string} colour @param {number} width @param {number[][]} points */
export function line(pen, colour, width, ...points) {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

/** @param {Pen} pen @param {string | CanvasGradient} fill @param {number} x @param {number} y @param {number} rx */
export function oval(pen, fill, x, y, rx, ry = rx) {
  pen.beginPath();
  pen.ellipse(x, y, rx, ry, 0, 0, 2 * Math.PI);
  pen.fillStyle = fill;
  pen.fill();
}

/** A soft round light. @param {Pen} pen @param {import('./colour.js').Colour} colour @param {number} x @param {number} y @param {number} radius */
export function glow(pen, colour, x, y, radius, strength = 1) {
  const fade = pen.createRadialGradient(x, y, 0, x, y, radius);
  fade.addColorStop(0, css(colour, 0, strength));
  fade.addColorStop(1, css(colour, 0, 0));
  oval(pen, fade, x, y, radius);
}

/** A box lit from the left, in tiles from the middle of its own, and in z.
 * @param {Pen} pen @param {import('./colour.js').Colour} colour @param {number[]} extent x1, y1, x2, y2, bottom and top */
export function box(pen, colour, [x1, y1, x2, y2, bottom, top]) {
  polygon(pen, css(colour), [project(x1, y2, bottom), project(x2, y2, bottom), project(x2, y2, top), project(x1, y2, top)]);
  polygon(pen, css(colour, -colour[2] / 4), [project(x2, y2, bottom), project(x2, y1, bottom), project(x2, y1, top), project(x2, y2, top)]);
  polygon(pen, css(colour, 7), [project(x1, y1, top), project(x2, y1, top), project(x2, y2, top), project(x1, y2, top)]);
}
