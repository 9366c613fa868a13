// Movable windows, one for each key.

import { disconnected } from '../net.js';
import { button, byId, div, el, follow, place } from './dom.js';

/** @typedef {{x?: number, y?: number, className?: string, fixed?: boolean, closable?: boolean, escapes?: boolean, dismissed?: () => void}} Options */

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
  const old = windows.get(key)?.element, others = windows.size - (old ? 1 : 0);
  const x = old?.offsetLeft ?? options.x ?? innerWidth - 290 - others % 3 * 30, y = old?.offsetTop ?? options.y ?? 14 + others % 3 * 220;
  closeWindow(key);
  windows.set(key, { element, options });
  byId('windows').append(element);
  place(element, x, y);
  raise(key);
  element.onpointerdown = event => {
    raise(key);
    const dx = element.offsetLeft - event.clientX, dy = element.offsetTop - event.clientY;
    const onControl = event.target instanceof Element && event.target.closest('button, input, .slot, .scrolls');
    if (!options.fixed && !onControl) follow(moved => place(element, moved.clientX + dx, moved.clientY + dy));
  };
  return element;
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
  const top = [...windows].filter(([, { options }]) => options.closable !== false && options.escapes !== false).pop();
  if (top) dismiss(top[0]);
}

disconnected.on(() => [...windows.keys()].forEach(closeWindow));
