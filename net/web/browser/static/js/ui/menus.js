// Context menus, and the old menus of pictures and questions.

import { frame } from '../events.js';
import { disconnected, onPacket, send } from '../net.js';
import * as uo from '../packets.js';
import { cliloc, plain } from '../text.js';
import { distance, world } from '../world.js';
import { button, byId, div, place, pointer } from './dom.js';
import { note } from './journal.js';
import { itemPicture } from './pictures.js';
import { closeWindow, openWindow } from './windows.js';

const menu = div('menu');
/** What the menu is of, and from how far all that it offers can be chosen. */
const shown = { serial: 0, tiles: Infinity };

/** The mobile or the item on the ground that is or holds something. @param {number} serial @returns {import('../wire.js').Point | undefined} */
function holderOf(serial) {
  const item = world.items.get(serial);
  return item?.parent ? holderOf(item.parent) : item ?? world.mobiles.get(serial);
}

onPacket(uo.ContextMenu, ({ serial, entries }) => {
  Object.assign(shown, { serial, tiles: Infinity });
  menu.replaceChildren(...entries.map(({ cliloc: number, index, flags }) => Object.assign(button(plain(cliloc(number)), () => {
    menu.remove();
    send(uo.ContextMenuChoice, { serial, index });
  }), { disabled: (flags & uo.EntryDisabled) !== 0 })));
  byId('game').append(menu);
  place(menu, pointer.x + 4, pointer.y + 4);
});
onPacket(uo.MenuRange, ({ tiles }) => shown.tiles = tiles);
// The server gives no answer to a stale choice, so the menu closes before one can be made.
frame.on(() => {
  if (!menu.isConnected) return;
  const at = holderOf(shown.serial);
  if (at && distance(at, world.player) <= shown.tiles) return;
  menu.remove();
  note(`The menu has closed: ${at ? 'you are too far away now' : 'that is no longer in sight'}.`);
});
onPacket(uo.DeathScreen, () => menu.remove());
addEventListener('pointerdown', event => event.target instanceof Node && menu.contains(event.target) || menu.remove(), true);
addEventListener('keydown', event => {
  if (event.key !== 'Escape' || !menu.isConnected) return;
  menu.remove();
  event.stopPropagation();
}, true);
disconnected.on(() => menu.remove());

onPacket(uo.Menu, ({ serial, id, title, entries }) => {
  const answer = (choice = 0, graphic = 0, hue = 0) => {
    closeWindow('menu');
    send(uo.MenuChoice, { serial, id, choice, graphic, hue });
  };
  const choices = entries.map(({ graphic, hue, text }, i) => {
    const choice = button(text, () => answer(i + 1, graphic, hue), 'row');
    if (graphic) choice.prepend(itemPicture({ graphic, hue }));
    return choice;
  });
  openWindow('menu', title, div('stack', ...choices), { x: innerWidth / 2 + 60, y: 120, dismissed: answer });
});
