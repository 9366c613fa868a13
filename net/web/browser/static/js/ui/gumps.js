// Gumps. Their art is in UO's files, so panels, buttons and boxes are drawn in the client's own style.

import { textColour } from '../art/colour.js';
import { disconnected, onPacket, send } from '../net.js';
import * as uo from '../packets.js';
import { cliloc, plain } from '../text.js';
import { steering } from '../walk.js';
import { linkCaptions } from './gump-captions.js';
import { button, div, el, place } from './dom.js';
import { itemPicture } from './pictures.js';
import { closeWindow, openWindow } from './windows.js';

const ENTRY_MAX = 239, CORNER = 50;
/** The signs on the usual buttons, by the first graphic of each. @type {Record<number, string>} */
const SIGNS = { 4014: '‹', 4017: '×', 4020: '×', 4023: '✓', 5603: '‹', 5607: '‹', 2223: '‹', 247: '✓', 241: '×', 242: '×' };
/** What a screen reader calls a button that has no words beside it. @type {Record<string, string>} */
const NAMES = { '‹': 'Back', '×': 'Close', '✓': 'OK', '›': 'Go on' };

class Gump {
  body = div('');
  /** @type {import('./windows.js').Options} */
  options = { className: 'gump', dismissed: () => this.reply(0) };
  /** @type {{element: HTMLElement, page: number}[]} */
  parts = [];
  /** @type {Map<HTMLInputElement, number>} */
  switches = new Map();
  /** @type {Map<HTMLInputElement, number>} */
  entries = new Map();
  /** The buttons that reply, other than to cancel. @type {HTMLElement[]} */
  submits = [];
  page = 0; group = 0; width = 0; height = 0;

  /** @param {uo.Gump} sent */
  constructor(sent) { this.sent = sent; }

  /** @param {HTMLElement} element @param {number[]} rectangle x and y, and the size unless the content decides it */
  add(element, [x, y, width = 0, height = 0]) {
    element.classList.add('part');
    Object.assign(element.style, { left: `${x}px`, top: `${y}px` }, width && { width: `${width}px`, height: `${height}px` });
    this.width = Math.max(this.width, x + width);
    this.height = Math.max(this.height, y + height);
    this.parts.push({ element, page: this.page });
    this.body.append(element);
    return element;
  }

  /** @param {number[]} rectangle @param {number} hue @param {number} line */
  text(rectangle, hue, line) { this.add(div('words', this.sent.lines[line] ?? ''), rectangle).style.color = textColour(hue && hue + 1); }

  /** @param {number[]} rectangle @param {string} html @param {number} backed @param {number} scrolls */
  html(rectangle, html, backed, scrolls) {
    const { style } = this.add(div(`words html ${backed ? 'backed' : ''} ${scrolls ? 'scrolls' : ''}`, plain(html)), rectangle);
    if (/<center>/i.test(html)) style.textAlign = 'center';
  }

  /** @param {number[]} numbers */
  button([x, y, up, , replies, page, id]) {
    const sign = SIGNS[up] ?? '›', element = button(sign, () => replies ? this.reply(id) : this.turnTo(page));
    element.ariaLabel = replies ? NAMES[sign] : `Page ${page}`;
    if (replies && id !== 0 && sign !== '×' && sign !== '‹') this.submits.push(element);
    return this.add(element, [x, y, up >= 4005 && up <= 4031 ? 26 : 20, 20]);
  }

  /** @param {string} type @param {number[]} numbers */
  toggle(type, [x, y, , , state, id]) {
    const input = el('input', { type, checked: state !== 0, name: `${this.sent.serial} ${this.page} ${this.group}` });
    this.switches.set(input, id);
    this.add(input, [x, y, 18, 18]);
  }

  /** @param {number[]} numbers */
  entry([x, y, width, height, , id, line, most]) {
    const input = el('input', { value: this.sent.lines[line] ?? '', maxLength: most > 0 ? Math.min(most, ENTRY_MAX) : ENTRY_MAX });
    this.entries.set(input, id);
    this.add(input, [x, y, width, height]);
  }

  /** @param {string} name @param {string} value */
  markLast(name, value) { this.parts.at(-1)?.element.setAttribute(name, value); }

  /** @param {number} shown */
  turnTo(shown) { for (const { element, page } of this.parts) element.hidden = page !== 0 && page !== shown; }

  /** Presses the button that Enter means, if that is plain: the one in a field's row, else OK, else the only one. @param {KeyboardEvent} event */
  enter(event) {
    const from = event.target, shown = this.submits.filter(element => !element.hidden);
    if (event.key !== 'Enter' || event.isComposing || from instanceof HTMLButtonElement) return;
    const inRow = from instanceof HTMLInputElement && this.entries.has(from) ? shown.filter(element => Math.abs(element.offsetTop - from.offsetTop) < 12) : [];
    const meant = [inRow, shown.filter(element => element.textContent === '✓'), shown].find(buttons => buttons.length === 1);
    if (!meant) return;
    event.stopPropagation();
    meant[0].click();
  }

  /** A layout cannot flow, so in a small browser it shrinks. */
  fit() {
    const frame = /** @type {HTMLElement} */ (this.body.closest('.window'));
    this.body.style.zoom = `${Math.min(1, innerWidth / this.width, innerHeight / this.height)}`;
    place(frame, frame.offsetLeft, frame.offsetTop);
  }

  /** @param {number} pressed */
  reply(pressed) {
    const { serial, typeID } = this.sent, switches = [...this.switches].filter(([input]) => input.checked).map(([, id]) => id);
    close(typeID);
    send(uo.GumpReply, { serial, typeID, button: pressed, switches, entries: [...this.entries].map(([input, id]) => ({ id, text: input.value })) });
  }
}

/** The layout commands, given their numbers and any cliloc arguments. @type {Record<string, (g: Gump, n: number[], args: string) => unknown>} */
const COMMANDS = {
  page: (g, [page]) => g.page = page,
  group: g => g.group++,
  endgroup: g => g.group++,
  nomove: g => g.options.fixed = true,
  noclose: g => g.options.closable = false,
  nodispose: g => g.options.escapes = false,
  resizepic: (g, [x, y, , width, height]) => g.add(div('panel'), [x, y, width, height]),
  gumppic: (g, [x, y]) => g.add(div('picture'), [x, y, 20, 20]),
  picinpic: (g, [x, y]) => g.add(div('picture'), [x, y, 20, 20]),
  gumppictiled: (g, n) => g.add(div('tiled'), n),
  checkertrans: (g, n) => g.add(div('shade'), n),
  tilepic: (g, [x, y, graphic]) => g.add(itemPicture({ graphic, hue: 0 }), [x, y, 36, 36]),
  tilepichue: (g, [x, y, graphic, hue]) => g.add(itemPicture({ graphic, hue }), [x, y, 36, 36]),
  text: (g, [x, y, hue, line]) => g.text([x, y], hue, line),
  croppedtext: (g, n) => g.text(n, n[4], n[5]),
  htmlgump: (g, n) => g.html(n, g.sent.lines[n[4]] ?? '', n[5], n[6]),
  xmfhtmlgump: (g, n) => g.html(n, cliloc(n[4]), n[5], n[6]),
  xmfhtmlgumpcolor: (g, n) => g.html(n, cliloc(n[4]), n[5], n[6]),
  xmfhtmltok: (g, n, args) => g.html(n, cliloc(n[7], args), n[4], n[5]),
  button: (g, n) => g.button(n),
  buttontileart: (g, n) => {
    const element = g.button(n);
    element.replaceChildren(itemPicture({ graphic: n[7], hue: n[8] }));
    Object.assign(element.style, { width: '44px', height: '44px' });
  },
  checkbox: (g, n) => g.toggle('checkbox', n),
  radio: (g, n) => g.toggle('radio', n),
  textentry: (g, n) => g.entry(n),
  textentrylimited: (g, n) => g.entry(n),
  tooltip: (g, [number], args) => ['title', 'aria-label'].forEach(name => g.markLast(name, plain(cliloc(number, args)))),
  itemproperty: (g, [serial]) => g.markLast('data-serial', `${serial}`),
};

/** By type. @type {Map<number, Gump>} */
const open = new Map();

/** @param {number} type */
function close(type) {
  open.delete(type);
  closeWindow(`gump ${type}`);
}

onPacket(uo.Gump, sent => {
  const gump = new Gump(sent);
  for (const [, name, numbers, args = ''] of sent.layout.matchAll(/\{\s*(\w+)([^@}]*)(?:@([^}]*)@)?\s*\}/g)) {
    const command = name.toLowerCase();
    if (Object.hasOwn(COMMANDS, command)) COMMANDS[command](gump, numbers.trim().split(/\s+/).map(Number), args.replaceAll('@', '\t'));
  }
  Object.assign(gump.body.style, { width: `${gump.width}px`, height: `${gump.height}px` });
  open.set(sent.typeID, gump);
  const frame = openWindow(`gump ${sent.typeID}`, '', gump.body, { ...gump.options, x: sent.x, y: sent.y });
  Object.assign(frame, { role: 'dialog', ariaLabel: gump.body.querySelector('.words')?.textContent, tabIndex: -1 });
  frame.addEventListener('keydown', event => gump.enter(event));
  linkCaptions(gump.parts);
  gump.turnTo(1);
  // One cross in the corner is enough.
  const crossed = gump.parts.some(({ element: e }) => e.textContent === '×' && !e.hidden && e.offsetTop < CORNER && e.offsetLeft > gump.width - CORNER);
  if (crossed) frame.querySelector('header')?.remove();
  gump.fit();
  // A form takes the keys, unless they are in use.
  if (steering.held < 0 && !document.activeElement?.matches('input, textarea')) [...gump.entries.keys()].find(input => !input.hidden)?.focus();
});
addEventListener('resize', () => open.forEach(gump => gump.fit()));
disconnected.on(() => open.clear());
onPacket(uo.CloseGump, ({ typeID, button: pressed }) => {
  if (pressed) open.get(typeID)?.reply(pressed);
  close(typeID);
});
