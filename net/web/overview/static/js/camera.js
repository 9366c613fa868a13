// Which part of the facet is shown, and the pointer and keys that change it.

import { byId } from './page.js';

const SCALE_MAX = 32, DRAG_PIXELS = 4, KEY_PIXELS = 80;

export const canvas = /** @type {HTMLCanvasElement} */ (byId('map'));

/** The tile in the middle, and the pixels to a tile. It sends 'change' when it moves. */
export const camera = Object.assign(new EventTarget(), {
  /** @type {import('./api.js').Facet} */
  facet: { number: 0, name: '', width: 1, height: 1 },
  x: 0, y: 0, scale: 1,
});

/** Where the corner of a tile is on the canvas. @param {number} x @param {number} y */
export const toCanvas = (x, y) => [(x - camera.x) * camera.scale + canvas.clientWidth / 2, (y - camera.y) * camera.scale + canvas.clientHeight / 2];

/** @param {number} left @param {number} top */
export const toWorld = (left, top) => [(left - canvas.clientWidth / 2) / camera.scale + camera.x, (top - canvas.clientHeight / 2) / camera.scale + camera.y];

/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** The tiles that can be seen. */
export function visible() {
  const [x1, y1] = toWorld(0, 0), [x2, y2] = toWorld(canvas.clientWidth, canvas.clientHeight);
  const tile = (/** @type {number} */ at, /** @type {number} */ size) => clamp(Math.floor(at), 0, size - 1);
  const { width, height } = camera.facet;
  return { x1: tile(x1, width), y1: tile(y1, height), x2: tile(x2, width), y2: tile(y2, height) };
}

/** @param {number} scale */
const allowed = scale => clamp(scale, Math.min(canvas.clientWidth / camera.facet.width, canvas.clientHeight / camera.facet.height), SCALE_MAX);

/** @param {number} x @param {number} y */
export function lookAt(x, y, scale = camera.scale) {
  Object.assign(camera, { x: clamp(x, 0, camera.facet.width), y: clamp(y, 0, camera.facet.height), scale: allowed(scale) });
  camera.dispatchEvent(new Event('change'));
}

export const fit = () => lookAt(camera.facet.width / 2, camera.facet.height / 2, 0);

/** Keeps the tile at a point of the canvas where it is. @param {number} factor */
export function zoom(factor, left = canvas.clientWidth / 2, top = canvas.clientHeight / 2) {
  const [x, y] = toWorld(left, top), scale = allowed(camera.scale * factor), kept = camera.scale / scale;
  lookAt(x + (camera.x - x) * kept, y + (camera.y - y) * kept, scale);
}

/** @param {number} right @param {number} down */
const pan = (right, down) => lookAt(camera.x + right / camera.scale, camera.y + down / camera.scale);

/** Lets the user steer. @param {(left: number, top: number) => void} clicked is told of a press that was no drag */
export function steer(clicked) {
  /** @type {{left: number, top: number, dragged: boolean} | null} */
  let press = null;
  canvas.onpointerdown = event => {
    if (event.button !== 0) return;
    press = { left: event.offsetX, top: event.offsetY, dragged: false };
    canvas.setPointerCapture(event.pointerId);
  };
  canvas.onpointermove = ({ offsetX: left, offsetY: top }) => {
    if (!press || !press.dragged && Math.hypot(press.left - left, press.top - top) < DRAG_PIXELS) return;
    pan(press.left - left, press.top - top);
    press = { left, top, dragged: true };
  };
  canvas.onpointerup = () => {
    if (press && !press.dragged) clicked(press.left, press.top);
    press = null;
  };
  canvas.onpointercancel = () => { press = null; };
  canvas.ondblclick = event => zoom(3, event.offsetX, event.offsetY);
  canvas.addEventListener('wheel', event => {
    event.preventDefault();
    zoom(2 ** (-event.deltaY / 200), event.offsetX, event.offsetY);
  }, { passive: false });
  /** @type {Record<string, () => void>} */
  const keys = {
    ArrowLeft: () => pan(-KEY_PIXELS, 0), ArrowRight: () => pan(KEY_PIXELS, 0), ArrowUp: () => pan(0, -KEY_PIXELS), ArrowDown: () => pan(0, KEY_PIXELS),
    '+': () => zoom(2), '=': () => zoom(2), '-': () => zoom(0.5),
  };
  canvas.onkeydown = event => keys[event.key]?.();
  byId('zoom-in').onclick = keys['+'];
  byId('zoom-out').onclick = keys['-'];
  byId('fit').onclick = fit;
  new ResizeObserver(() => pan(0, 0)).observe(canvas);
}
