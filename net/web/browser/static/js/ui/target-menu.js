// How the target menu looks: an eye where the player clicked, and rows beside it.

import { Signal } from '../events.js';
import { byId, div, el, place } from './dom.js';
import { appearance } from './target-settings.js';

/** @typedef {import('../packets.js').TargetRow} Row */

const EYE_RADIUS = 13, GAP = 5;
/** Strokes in a square of 24. @type {Record<string, string>} */
const ICONS = {
  eye: 'M2 12q10-13 20 0q-10 13-20 0M9 12a3 3 0 1 0 6 0a3 3 0 1 0-6 0',
  interact: 'M6 3v16l4.5-4l3 6l3-1.5l-3-6h5.5z',
  person: 'M8 7a4 4 0 1 0 8 0a4 4 0 1 0-8 0M4 21q1-7 8-7t8 7',
  vehicle: 'M4 21h5v-3c-5-6-1-11 3-11s8 5 3 11v3h5v-3c5-9-2-15-8-15s-13 6-8 15z',
  info: 'M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M12 11v6M12 7v.5',
  lock: 'M5 11h14v10h-14zM8 11v-4a4 4 0 0 1 8 0v4M12 15v2',
  tool: 'M13 3l8 8l-4 4l-8-8zM13 11l-10 10',
  location: 'M12 22c-4-5-7-8-7-12a7 7 0 0 1 14 0c0 4-3 7-7 12M10 10a2 2 0 1 0 4 0a2 2 0 1 0-4 0',
};

/** The token of a row that the player has chosen. @type {Signal<number>} */
export const chosen = new Signal();

const eye = div('eye', icon('eye')), rows = el('div', { className: 'rows', role: 'menu', ariaLabel: 'Actions', tabIndex: -1 });
const root = el('div', { id: 'target-menu' }, eye, rows);
const clicked = { x: 0, y: 0 };
/** The rows that can be chosen. @type {HTMLElement[]} */
let choices = [];
let selected = -1;

/** @param {string} name */
function icon(name) {
  const space = 'http://www.w3.org/2000/svg', picture = document.createElementNS(space, 'svg');
  picture.setAttribute('viewBox', '0 0 24 24');
  picture.ariaHidden = 'true';
  picture.appendChild(document.createElementNS(space, 'path')).setAttribute('d', ICONS[name] ?? ICONS.interact);
  return picture;
}

/** Puts the rows to the right of the eye, or to its left if they fit only there. @param {string} state @param {HTMLElement[]} content */
function show(state, content) {
  const { accent, scale } = appearance(), radius = EYE_RADIUS * scale;
  root.style.setProperty('--accent', accent);
  root.style.setProperty('--px', `${scale}px`);
  root.className = state;
  rows.replaceChildren(...content);
  rows.removeAttribute('aria-activedescendant');
  choices = content.filter(row => row.ariaDisabled === 'false');
  selected = -1;
  if (!root.isConnected) byId('game').append(root);
  place(eye, clicked.x - radius, clicked.y - radius);
  const { left, right, top } = eye.getBoundingClientRect(), room = GAP + rows.offsetWidth;
  place(rows, right + room <= innerWidth ? right + GAP : left - room, top);
  rows.focus();
}

/** Shows that the rows for a point are on their way. @param {number} x @param {number} y */
export function wait(x, y) {
  Object.assign(clicked, { x, y });
  show('loading', []);
}

/** Shows why there are no rows. @param {string} text */
export const say = text => show('empty', [el('div', { className: 'note', role: 'status' }, text)]);

/** @param {Row[]} all */
export function list(all) {
  show('ready', all.flatMap((row, i) => {
    const line = el('div', {
      id: `target-row-${i}`, className: row.danger ? 'action danger' : 'action', role: 'menuitem', title: row.description, ariaDisabled: `${row.grey}`,
      onclick: () => row.grey || chosen.emit(row.token),
    }, icon(row.icon), el('span', {}, row.label));
    return appearance().headings && row.group && row.group !== all[i - 1]?.group ? [div('heading', row.group), line] : [line];
  }));
}

export const hide = () => root.remove();

/** @param {EventTarget | null} target */
export const holds = target => target instanceof Node && root.contains(target);

/** Moves the keyboard's selection or chooses it, and reports whether the key is one of the menu's. @param {KeyboardEvent} event */
export function press({ code, shiftKey }) {
  const next = selected + 1, previous = Math.max(selected, 0) - 1;
  const to = { ArrowDown: next, ArrowUp: previous, Tab: shiftKey ? previous : next, Home: 0, End: -1 }[code];
  if (to !== undefined && choices.length) {
    choices[selected]?.classList.remove('selected');
    selected = (to + choices.length) % choices.length;
    choices[selected].classList.add('selected');
    choices[selected].scrollIntoView({ block: 'nearest' });
    rows.setAttribute('aria-activedescendant', choices[selected].id);
  }
  const chooses = ['Enter', 'NumpadEnter', 'Space'].includes(code);
  if (chooses) choices[selected]?.click();
  // With Alt, left and right would leave the page.
  return to !== undefined || chooses || code === 'ArrowLeft' || code === 'ArrowRight';
}
