// Building the page. A string given to these is always text, never markup.

/** @param {string} id */
export const byId = id => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag @param {Partial<HTMLElementTagNameMap[T]>} [properties] @param {(Node | string)[]} children
 */
export function el(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return /** @type {HTMLElementTagNameMap[T]} */ (element);
}

/** @param {string} className @param {(Node | string)[]} children */
export const div = (className, ...children) => el('div', { className }, ...children);
/** @param {string} text @param {() => void} onclick */
export const button = (text, onclick, className = '') => el('button', { type: 'button', className, onclick }, text);
/** @param {string} text @param {Node} control */
export const field = (text, control) => el('label', {}, text, control);
/** @param {string} text */
export const submit = text => el('button', { className: 'primary' }, text);

/** @param {() => void} submitted @param {Node[]} children */
export function form(submitted, ...children) {
  return el('form', { onsubmit: event => { event.preventDefault(); submitted(); } }, ...children);
}

/** Puts a fixed element at a point, as far as the viewport allows. @param {HTMLElement} element @param {number} x @param {number} y */
export function place(element, x, y) {
  element.style.left = `${Math.max(0, Math.min(x, innerWidth - element.offsetWidth))}px`;
  element.style.top = `${Math.max(0, Math.min(y, innerHeight - element.offsetHeight))}px`;
}

/** Whether an event belongs to a text field. @param {Event} event */
export const typing = ({ target }) => target instanceof HTMLTextAreaElement ||
  target instanceof HTMLInputElement && !['checkbox', 'radio', 'range'].includes(target.type);

/** Where the pointer last was. */
export const pointer = { x: 0, y: 0 };
for (const type of /** @type {const} */ (['pointermove', 'pointerdown'])) {
  addEventListener(type, event => Object.assign(pointer, { x: event.clientX, y: event.clientY }), true);
}

/** Follows the pointer until it is released. @param {(event: PointerEvent) => void} moved @param {(event: PointerEvent) => void} [released] */
export function follow(moved, released) {
  const done = new AbortController(), options = { signal: done.signal };
  addEventListener('pointermove', moved, options);
  for (const type of /** @type {const} */ (['pointerup', 'pointercancel'])) {
    addEventListener(type, event => { done.abort(); released?.(event); }, options);
  }
}

/** Whether the player points with a finger. */
export const touchScreen = matchMedia('(pointer: coarse)');
