// The pictures of shortcuts. A shard names its own spells, so a spell's emblem is chosen by the words of its name.

import { el } from './dom.js';
import { drawing, glyph } from './glyphs.js';
import { itemPicture } from './pictures.js';

/** @typedef {import('./glyphs.js').Glyph} Glyph */

const FIRE = '#a8431a', VENOM = '#3d7a22', AIR = '#2563a8', LIFE = '#1f7a5c', CURSE = '#6d2f8f', STONE = '#66604f', HOLY = '#8f7420', SKILL = '#3a4258';
const FLAME = 'M12 2c1 5 6 7 6 13a6 6 0 0 1-12 0c0-2 1-4 3-5 0 2 1 3 2 3-1-4-1-8 1-11z', CROSS = 'M9 3h6v6h6v6h-6v6H9v-6H3V9h6z';
const FIELD = 'M3 21h18M6 18c-3-5 3-7 0-12M12 18c-3-6 3-9 0-15M18 18c-3-5 3-7 0-12', BOLT = 'M14 2L5 14h6l-1 8 9-12h-6z';
const SPIRAL = 'M12 12a2 2 0 0 1 4 0 4 4 0 0 1-8 0 6 6 0 0 1 12 0 8 8 0 0 1-16 0 9 9 0 0 1 5-8', HORNED = 'M4 3l4 6h8l4-6v10l-8 8-8-8zM9 13v1M15 13v1';

/** The first that fits is used: a ground, and a path or a glyph. @type {[RegExp, string, string | {glyph: Glyph}][]} */
const SPELLS = [
  [/dispel|untrap/, STONE, 'M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM6 18L18 6'],
  [/fire field/, FIRE, FIELD], [/poison field/, VENOM, FIELD], [/paraly.* field/, CURSE, FIELD], [/field/, AIR, FIELD],
  [/wall|quake/, STONE, 'M3 5h18v14H3zM3 12h18M12 5v7M8 12v7M16 12v7'],
  [/fire elem|daemon/, FIRE, HORNED], [/(air|water) elem/, AIR, HORNED], [/elemental|summon/, STONE, HORNED],
  [/vortex|spirits|mind|mana/, CURSE, SPIRAL],
  [/arrow/, FIRE, 'M4 20L20 4M12 4h8v8M4 15v5h5'], [/explo|meteor|trap/, FIRE, 'M12 2l2 6 6-3-3 6 5 3-6 1 1 7-5-5-5 5 1-7-6-1 5-3-3-6 6 3z'],
  [/fire|flame/, FIRE, FLAME], [/lightning|bolt/, AIR, BOLT], [/poison/, VENOM, { glyph: 'drop' }], [/cure/, LIFE, { glyph: 'drop' }],
  [/heal/, LIFE, CROSS], [/resurrect/, HOLY, 'M12 11c-6-4-3-8 0-8s6 4 0 8v11M6 13h12'], [/food/, LIFE, 'M12 8c-9-4-10 11-2 13h4c8-2 7-17-2-13 0-3 1-5 4-5'],
  [/armou?r|protect|reflect/, AIR, { glyph: 'shield' }], [/sight|reveal/, HOLY, { glyph: 'eye' }], [/invisib|incognito|polymorph/, STONE, { glyph: 'eye' }],
  [/paraly/, CURSE, { glyph: 'chain' }], [/lock/, STONE, { glyph: 'chain' }], [/teleport|recall|gate|mark/, AIR, 'M6 21V10a6 7 0 0 1 12 0v11zM12 9v8M9 14l3 3 3-3'],
  [/agility|cunning|strength|bless/, HOLY, { glyph: 'up' }], [/harm/, CURSE, BOLT],
];

/** @param {import('../shortcuts.js').Shortcut} shortcut */
export function emblemOf({ kind, id, name, harmful, hue = 0 }) {
  if (kind === 'item') return itemPicture({ graphic: id, hue });
  /** @type {[unknown, string, string | {glyph: Glyph}]} */
  const [, ground, shape] = kind === 'skill' ? [0, SKILL, { glyph: 'actions' }]
    : SPELLS.find(([words]) => words.test(name.toLowerCase())) ?? [0, harmful ? CURSE : AIR, { glyph: harmful ? 'down' : 'boon' }];
  const emblem = el('span', { className: 'emblem' }, typeof shape === 'string' ? drawing(shape) : glyph(shape.glyph));
  emblem.style.backgroundColor = ground;
  return emblem;
}
