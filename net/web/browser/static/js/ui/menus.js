// Context menus, and the old menus of pictures and questions.

import { disconnected, onPacket, send } from '../net.js';
import * as uo from '../packets.js';
import { cliloc, plain } from '../text.js';
import { button, byId, div, place, pointer } from './dom.js';
import { itemPicture } from './pictures.js';
import { closeWindow, openWindow } from './windows.js';

const menu = div('menu');

onPacket(uo.ContextMenu, ({ serial, entries }) => {
  menu.replaceChildren(...entries.map(({ cliloc: number, index, flags }) => Object.assign(button(plain(cliloc(number)), () => {
    menu.remove();
    send(uo.ContextMenuChoice, { serial, index });
  }), { disabled: (flags & uo.EntryDisabled) !== 0 })));
  byId('game').append(menu);
  place(menu, pointer.x + 4, pointer.y + 4);
});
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
