// The spellbook: a page for each circle.

import { disconnected, onPacket, send } from '../net.js';
import * as uo from '../packets.js';
import { rearranged, spellShortcut } from '../shortcuts.js';
import { button, div, el } from './dom.js';
import { emblemOf } from './emblems.js';
import { itemPicture } from './pictures.js';
import { performer, pin } from './shortcut-bar.js';
import { openWindow, toggleWindow } from './windows.js';

const MAGERY = '1';
const tabs = div('row circles'), page = div('spells scrolls'), summary = div('faint'), content = div('stack', tabs, page, summary);
/** The shard's spells. @type {uo.ListedSpell[]} */
let spells = [];
/** The book that is open, and the numbers of the spells in it. */
let book = { serial: 0, has: new Set() };
/** The circle that the player has turned to, or 0. */
let chosen = 0;

/** @param {uo.ListedReagent} reagent */
function reagentOf({ graphic, amount, name }) {
  return el('span', { className: 'reagent' }, itemPicture({ graphic, hue: 0 }), amount > 1 ? `${amount} ${name}` : name);
}

/** @param {uo.ListedSpell} spell */
function rowOf(spell) {
  const shortcut = spellShortcut(spell), disabled = !book.has.has(spell.number);
  const heading = div('row', el('b', {}, spell.name), el('i', { className: 'grow faint' }, spell.mantra), el('output', {}, `${spell.mana} mana`));
  const cast = performer(shortcut, emblemOf(shortcut), div('grow', heading, div('reagents faint', ...spell.reagents.map(reagentOf))));
  return div('row', Object.assign(cast, { disabled, title: disabled ? 'This book does not have it' : '' }), disabled ? '' : pin(shortcut));
}

function draw() {
  const known = spells.filter(spell => book.has.has(spell.number)), circles = [...new Set(spells.map(spell => spell.circle))].sort();
  const shown = circles.includes(chosen) ? chosen : known[0]?.circle ?? circles[0];
  tabs.replaceChildren(el('span', { className: 'faint' }, 'Circle'), ...circles.map(circle => Object.assign(
    button(`${circle}`, () => turnTo(circle), known.some(spell => spell.circle === circle) ? 'grow' : 'grow faint'),
    { ariaLabel: `Circle ${circle}`, ariaCurrent: `${circle === shown}` })));
  page.replaceChildren(...spells.filter(spell => spell.circle === shown).map(rowOf));
  summary.textContent = `${known.length} of ${spells.length} spells.${known.length < spells.length ? ' Drop a scroll here to add one.' : ''}`;
}

/** @param {number} circle */
function turnTo(circle) {
  chosen = circle;
  draw();
  page.scrollTop = 0;
}

export const toggleSpellbook = () => toggleWindow('spellbook', () => send(uo.TextCommand, { kind: uo.CommandOpenBook, text: MAGERY }));

onPacket(uo.SpellList, list => spells = list.spells);
onPacket(uo.OpenContainer, ({ serial, gump }) => {
  if (gump !== uo.SpellbookGump) return;
  book = { serial, has: new Set() };
  content.dataset.container = `${serial}`;
  draw();
  openWindow('spellbook', 'Spellbook', content, { className: 'spellbook' });
});
// A book's spells come as items, each with its number for an amount.
onPacket(uo.ContainerContents, ({ items }) => {
  if (items[0]?.container !== book.serial) return;
  book.has = new Set(items.map(item => item.amount));
  draw();
});
rearranged.on(() => content.isConnected && draw());
disconnected.on(() => chosen = 0);
