// Movable windows, one for each key.

import { disconnected } from '../net.js';
import { button, byId, div, el, follow, place, typing } from './dom.js';

/** @typedef {{x?: number, y?: number, className?: string, fixed?: boolean, closable?: boolean, escapes?: boolean, dismissed?: () => void}} Options */

const GAP = 12;
/** In the order in which they were raised. @type {Map<string, {element: HTMLElement, options: Options}>} */
const windows = new Map();

/**
 * Shows a window, in the place of any that has its key. `dismissed` is called only if the player closes it.
 * @param {string} key @param {string} title @param {Node} content @param {Options} [options]
 */
export function openWindow(key, title, content, options = {}) {
  const header = el('header', {}, el('span', { className: 'grow' }, title));
  if (options.closable !== false) header.append(Object.assign(button('×', () => dismiss(key), 'close'), { ariaLabel: 'Close' }));
  const element = el('section', { className: `window ${options.className ?? ''}` }, header, div('body', content));
  const old = windows.get(key)?.element, was = old && { x: old.offsetLeft, y: old.offsetTop };
  closeWindow(key);
  byId('windows').append(element);
  const { x, y } = was ?? { ...freeSpot(element), ...options };
  windows.set(key, { element, options });
  place(element, x, y);
  raise(key);
  element.onpointerdown = event => {
    raise(key);
    const dx = element.offsetLeft - event.clientX, dy = element.offsetTop - event.clientY;
    const onControl = event.target instanceof Element && event.target.closest('button, input, textarea, .caption, .slot, .scrolls');
    if (!options.fixed && !onControl) follow(moved => place(element, moved.clientX + dx, moved.clientY + dy));
  };
  // The game leaves a field's keys alone. Escape only leaves a long text, which would be lost with the window.
  element.addEventListener('keydown', event => {
    if (event.key !== 'Escape' || event.isComposing || !typing(event)) return;
    if (escapes(options) && event.target instanceof HTMLInputElement) dismiss(key); else /** @type {HTMLElement} */ (event.target).blur();
  });
  return element;
}

/** @param {Options} options */
const escapes = options => options.closable !== false && options.escapes !== false;

/** @param {string} key @param {string} title */
export const retitle = (key, title) => windows.get(key)?.element.querySelector('header > span')?.replaceChildren(title);

/** Closes a window that is open, and otherwise has it opened. @param {string} key @param {() => void} open */
export const toggleWindow = (key, open) => windows.has(key) ? dismiss(key) : open();

/** Where a new window hides least of the others: at the top right, or else below or left of one. @param {HTMLElement} element */
function freeSpot({ offsetWidth: width, offsetHeight: height }) {
  const taken = [byId('toolbar'), byId('corner'), ...[...windows.values()].map(other => other.element)].map(other => other.getBoundingClientRect());
  const xs = [innerWidth, ...taken.slice(1).map(r => r.left)].map(right => Math.max(0, right - GAP - width)).sort((a, b) => b - a);
  const ys = [0, ...taken.slice(1).map(r => r.bottom)].map(top => Math.min(top + GAP, innerHeight - height));
  const hidden = (/** @type {{x: number, y: number}} */ { x, y }) => taken.reduce((area, r) =>
    area + Math.max(0, Math.min(x + width, r.right) - Math.max(x, r.left)) * Math.max(0, Math.min(y + height, r.bottom) - Math.max(y, r.top)), 0);
  return xs.flatMap(x => ys.map(y => ({ x, y }))).reduce((best, spot) => hidden(spot) < hidden(best) ? spot : best);
}

/** @param {string} key */
function raise(key) {
  const raised = windows.get(key);
  if (!raised) return;
  windows.delete(key);
  windows.set(key, raised);
  [...windows.values()].forEach(({ element }, i) => element.style.zIndex = `${i}`);
}

/** @param {string} key */
export function closeWindow(key) {
  windows.get(key)?.element.remove();
  windows.delete(key);
}

/** @param {string} key */
function dismiss(key) {
  const dismissed = windows.get(key)?.options.dismissed;
  closeWindow(key);
  dismissed?.();
}

export function closeTopWindow() {
  const top = [...windows].filter(([, { options }]) => escapes(options)).pop();
  if (top) dismiss(top[0]);
}

addEventListener('resize', () => windows.forEach(({ element }) => place(element, element.offsetLeft, element.offsetTop)));
disconnected.on(() => [...windows.keys()].forEach(closeWindow));
