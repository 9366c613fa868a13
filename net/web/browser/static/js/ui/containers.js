// The windows of containers and paperdolls.

import { openGuild, openQuests } from '../actions.js';
import { captioned, captionOf } from '../captions.js';
import { frame } from '../events.js';
import { dressFrom, isGarment, takeAll } from '../loot.js';
import { isOwnCorpse } from '../map/marks.js';
import { disconnected, onPacket, send } from '../net.js';
import * as uo from '../packets.js';
import { changed, contents, distance, empty, Layer, removed, world, wornOn } from '../world.js';
import { button, div, el } from './dom.js';
import { itemPicture, portrait } from './pictures.js';
import { askProfile } from './profile.js';
import { closeWindow, openWindow, retitle } from './windows.js';

const REACH = 3, PEEK_MS = 5000;
/** What redraws each open window, by the serial that it shows. @type {Map<number, () => void>} */
const open = new Map();
/** @type {Set<number>} */
const stale = new Set();
/** @type {Set<number>} */
const peeked = new Set();
let stoodAt = { x: 0, y: 0, z: 0 };

/** @param {import('../world.js').Item} item */
export function slot(item) {
  const element = div('slot', itemPicture(item), el('span', {}, item.amount > 1 ? `${item.amount}` : ''));
  element.dataset.serial = `${item.serial}`;
  return element;
}

/** @param {number} serial @param {string} title @param {HTMLElement} content
 * @param {HTMLElement} holder the part of it that is redrawn @param {() => Node[]} children @param {import('./windows.js').Options} [options] */
function show(serial, title, content, holder, children, options) {
  const redraw = () => holder.replaceChildren(...children());
  redraw();
  open.set(serial, redraw);
  openWindow(`${serial}`, title, content, { ...options, dismissed: () => open.delete(serial) });
}

/** @param {number} serial */
function close(serial) {
  if (open.delete(serial)) closeWindow(`${serial}`);
}

/** Closes a container, and those within it. @param {number} serial */
function closeAll(serial) {
  close(serial);
  for (const item of contents(serial)) closeAll(item.serial);
}

/** The bank shuts at the first step, and a chest when it is out of reach. */
function leaveBehind() {
  if (distance(stoodAt, world.player) === 0) return;
  stoodAt = { x: world.player.x, y: world.player.y, z: world.player.z };
  const bank = wornOn(world.player.serial, Layer.bank);
  if (bank) closeAll(bank.serial);
  for (const item of contents(0)) if (distance(item, world.player) > REACH) closeAll(item.serial);
}

/** Its own name or, until that has come, its kind. @param {number} serial */
function titleOf(serial) {
  const layer = world.items.get(serial)?.layer, [name = layer === Layer.bank ? 'bank box' : layer === Layer.backpack ? 'backpack' : 'container'] = captionOf(serial);
  return name.replace(/^(an?|the) /, '').replace(/^./u, first => first.toUpperCase());
}

/** Whether an item is on the player, at any depth. @param {number} serial @returns {boolean} */
export const isCarried = serial => serial === world.player.serial || serial !== 0 && isCarried(world.items.get(serial)?.parent ?? 0);

/** Whether an item is a vendor's, or on offer in a trade. @param {number} serial @returns {boolean} */
function isOnShow(serial) {
  const item = world.items.get(serial), holder = world.mobiles.get(item?.parent ?? 0);
  return item !== undefined && (holder ? holder.notoriety === uo.Invulnerable || item.layer !== Layer.backpack : isOnShow(item.parent));
}

/** The buttons that empty a container which is not the player's to carry. @param {number} serial */
function takers(serial) {
  if (isCarried(serial) || isOnShow(serial)) return [];
  const own = isOwnCorpse(serial), take = button('Take all', () => takeAll(serial), own ? '' : 'primary grow');
  return [div('row', own ? button('Dress and take', () => dressFrom(serial), 'primary grow') : '', take)];
}

/** Learns what a container holds, without showing its window. @param {number} serial */
export function peek(serial) {
  peeked.add(serial);
  send(uo.Use, { serial });
  setTimeout(() => peeked.delete(serial), PEEK_MS); // the shard may refuse
}

onPacket(uo.OpenContainer, ({ serial, gump }) => {
  if (gump === uo.ShopGump || gump === uo.SpellbookGump) return;
  const slots = div('slots');
  empty(serial);
  if (peeked.delete(serial)) return;
  slots.dataset.container = `${serial}`;
  show(serial, titleOf(serial), div('stack', slots, ...takers(serial)), slots, () => contents(serial).sort((a, b) => a.serial - b.serial).map(slot));
});
onPacket(uo.Paperdoll, ({ serial, title }) => {
  const mobile = world.mobiles.get(serial);
  if (!mobile) return;
  const own = serial === world.player.serial ? [button('Quests', openQuests, 'grow'), button('Guild', openGuild, 'grow')] : [];
  const buttons = div('row', button('Profile', () => askProfile(serial), 'grow'), ...own);
  // The buttons stay where they are through a redraw, which would otherwise swallow a click in progress.
  const slots = div('worn'), doll = div('row', div('stack', div(''), buttons), slots);
  doll.dataset.wearer = `${serial}`;
  show(serial, title, doll, slots, () => {
    const worn = contents(serial);
    buttons.previousElementSibling?.replaceWith(portrait(mobile.body, mobile.hue, worn));
    return worn.filter(isGarment).sort((a, b) => a.layer - b.layer).map(slot);
  }, { x: 12, y: 170 });
});
onPacket(uo.Stepped, leaveBehind);
onPacket(uo.PlacePlayer, leaveBehind);
onPacket(uo.TileInfo, () => open.forEach((_, serial) => stale.add(serial))); // a tile's name may give an item its icon
changed.on(serial => open.has(serial) && stale.add(serial));
captioned.on(serial => open.has(serial) && world.items.has(serial) && retitle(`${serial}`, titleOf(serial)));
removed.on(close);
disconnected.on(() => open.clear());
frame.on(() => {
  for (const serial of stale) open.get(serial)?.();
  stale.clear();
});
