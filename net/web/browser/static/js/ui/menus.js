// Context menus, and the old menus of pictures and questions.

import { disconnected, onPacket, send } from '../net.js';
import { cliloc, plain } from '../text.js';
import { button, byId, div, place, pointer } from './dom.js';
import { itemPicture } from './pictures.js';
import { closeWindow, openWindow } from './windows.js';

const DISABLED = 1;
const menu = div('menu');

onPacket(0xBF14, r => {
  const serial = r.skip(2).u32();
  menu.replaceChildren(...r.list(r.u8(), () => {
    const text = plain(cliloc(r.u32())), index = r.u16();
    return Object.assign(button(text, () => {
      menu.remove();
      send(0xBF15, w => w.u32(serial).u16(index));
    }), { disabled: (r.u16() & DISABLED) !== 0 });
  }));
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

onPacket(0x7C, r => {
  const serial = r.u32(), id = r.u16(), title = r.text(r.u8());
  const answer = (choice = 0, graphic = 0, hue = 0) => {
    closeWindow('menu');
    send(0x7D, w => w.u32(serial).u16(id, choice, graphic, hue));
  };
  const choices = r.list(r.u8(), i => {
    const graphic = r.u16(), hue = r.u16(), choice = button(r.text(r.u8()), () => answer(i + 1, graphic, hue), 'row');
    if (graphic) choice.prepend(itemPicture({ graphic, hue }));
    return choice;
  });
  openWindow('menu', title, div('stack', ...choices), { x: innerWidth / 2 + 60, y: 120, dismissed: answer });
});
