// The player's shortcuts to spells, skills and items, which the browser keeps for each character.

import { use } from './actions.js';
import { Signal } from './events.js';
import { disconnected, onPacket, send } from './net.js';
import * as uo from './packets.js';
import { keep, kept } from './settings.js';
import { note } from './ui/journal.js';
import { contents, Layer, world } from './world.js';

/**
 * `id` is a spell's number, a skill's id or an item's graphic. An item's shortcut goes on to others that look the same, once it is used up.
 * @typedef {{kind: 'spell' | 'skill' | 'item', id: number, name: string, mana?: number, harmful?: boolean, hue?: number, serial?: number}} Shortcut
 */

const PLACES = 10, KINDS = ['spell', 'skill', 'item'];
/** By place. @type {(Shortcut | undefined)[]} */
export const bar = Array(PLACES).fill(undefined);
/** @type {Signal<void>} */
export const rearranged = new Signal();

const storageKey = () => `moonstone.shortcuts.${world.player.serial}`;

/** @param {uo.ListedSpell} spell @returns {Shortcut} */
export const spellShortcut = ({ number, name, mana, harmful }) => ({ kind: 'spell', id: number, name, mana, harmful });

/** Where a shortcut is on the bar, or -1. @param {Shortcut} shortcut */
export const placeOf = ({ kind, id, serial }) => bar.findIndex(other => other?.kind === kind && other.id === id && other.serial === serial);

/** Fills or clears a place. A shortcut that is on the bar already changes places with what was there. @param {number} place @param {Shortcut} [shortcut] */
export function assign(place, shortcut) {
  const from = shortcut ? placeOf(shortcut) : -1;
  if (from >= 0) bar[from] = bar[place];
  bar[place] = shortcut;
  keep(storageKey(), bar);
  rearranged.emit();
}

/** Takes a shortcut off the bar, or puts it in the first free place. @param {Shortcut} shortcut */
export function togglePin(shortcut) {
  if (placeOf(shortcut) >= 0) assign(placeOf(shortcut));
  else if (bar.includes(undefined)) assign(bar.indexOf(undefined), shortcut);
  else note('The bar is full. Drag a shortcut off it to make room.');
}

/** What is worn or held at any depth, as far as the shard has shown it. @param {number} serial @returns {import('./world.js').Item[]} */
const belongings = serial => contents(serial).filter(item => item.layer !== Layer.bank).flatMap(item => [item, ...belongings(item.serial)]);

/** The carried items that a shortcut stands for. @param {Shortcut} shortcut */
export const stockOf = ({ id, hue }) => belongings(world.player.serial).filter(item => item.graphic === id && item.hue === hue);

/** @param {Shortcut} shortcut */
export function perform(shortcut) {
  if (shortcut.kind === 'spell') return send(uo.CastSpell, { spell: shortcut.id });
  if (shortcut.kind === 'skill') return send(uo.TextCommand, { kind: uo.CommandUseSkill, text: `${shortcut.id} 0` });
  const stock = stockOf(shortcut), item = stock.find(({ serial }) => serial === shortcut.serial) ?? stock[0];
  if (item) use(item.serial); else note(`${shortcut.name}: there is none in your backpack, or in a bag that you have opened.`);
}

onPacket(uo.LoginComplete, () => {
  const stored = kept(storageKey());
  for (const place of bar.keys()) {
    const one = stored?.[place];
    bar[place] = KINDS.includes(one?.kind) && Number.isInteger(one.id) && typeof one.name === 'string' ? one : undefined;
  }
  rearranged.emit();
});
// The shard may have renamed a spell, or changed its cost.
onPacket(uo.SpellList, ({ spells }) => {
  for (const shortcut of spells.map(spellShortcut)) if (placeOf(shortcut) >= 0) assign(placeOf(shortcut), shortcut);
});
disconnected.on(() => bar.fill(undefined));
