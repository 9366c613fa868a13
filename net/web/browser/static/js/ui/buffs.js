// The icons of the timed effects on the player, each with its name and the time that it has left.

import { frame } from '../events.js';
import { disconnected, onPacket } from '../net.js';
import * as uo from '../packets.js';
import { tables } from '../tables.js';
import { cliloc, plain } from '../text.js';
import { world } from '../world.js';
import { byId, div, el } from './dom.js';
import { glyph } from './glyphs.js';

/** The drawing for an icon, by its name. @type {[RegExp, import('./glyphs.js').Glyph][]} */
const GLYPHS = [
  [/armor|protection|reflection/, 'shield'], [/poison|bleeding|wound/, 'drop'], [/sight|hiding|invisibility|incognito|disguise/, 'eye'],
  [/paralysis|sleep/, 'chain'], [/strength|agility|cunning|fury/, 'up'], [/clumsy|feeblemind|weaken|curse/, 'down'],
];
const list = el('ul', { id: 'buffs', ariaLabel: 'Effects' });
/** By icon. @type {Map<number, {element: HTMLElement, clock: HTMLElement, until: number}>} */
const shown = new Map();

/** @param {number} seconds */
function duration(seconds) {
  const minutes = Math.floor(seconds / 60);
  return minutes >= 60 ? `${Math.floor(minutes / 60)} h ${minutes % 60} min` : `${minutes}:${`${seconds % 60}`.padStart(2, '0')}`;
}

byId('corner').append(list);
onPacket(uo.Buff, ({ serial, icon, on, seconds, title, args }) => {
  if (serial !== world.player.serial) return;
  const old = shown.get(icon)?.element;
  shown.delete(icon);
  if (!on) return old?.remove();
  const { name = '', harmful = false } = tables.buffs[icon] ?? {}, clock = el('time', { className: 'faint' });
  const picture = glyph(GLYPHS.find(([names]) => names.test(name))?.[1] ?? 'boon');
  const element = el('li', { className: harmful ? 'panel harmful' : 'panel' }, picture, div('grow', plain(cliloc(title, args))), clock);
  if (old) old.replaceWith(element); else list.append(element);
  shown.set(icon, { element, clock, until: seconds && performance.now() + seconds * 1000 });
});
frame.on(now => {
  for (const { clock, until } of shown.values()) {
    const text = until ? duration(Math.max(0, Math.ceil((until - now) / 1000))) : '';
    if (text !== clock.textContent) clock.textContent = text;
  }
});
disconnected.on(() => {
  shown.clear();
  list.replaceChildren();
});
