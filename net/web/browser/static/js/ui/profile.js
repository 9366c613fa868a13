// The window of a mobile's profile.

import { onPacket, send } from '../net.js';
import { world } from '../world.js';
import { div, el, form, submit } from './dom.js';
import { closeWindow, openWindow } from './windows.js';

const PROFILE = 0xB8, READ = 0, WRITE = 1, TEXT_MAX = 2000;

/** @param {number} serial */
export const askProfile = serial => send(PROFILE, w => w.u8(READ).u32(serial));

onPacket(PROFILE, r => {
  const serial = r.u32(), key = `profile ${serial}`, title = r.text(r.data.indexOf(0, r.at) + 1 - r.at);
  while (r.u16()); // the footer
  const box = el('textarea', { value: r.text(r.left, 'utf-16be'), maxLength: TEXT_MAX, rows: 10, cols: 36, readOnly: serial !== world.player.serial });
  const save = () => {
    send(PROFILE, w => w.u8(WRITE).u32(serial).u16(1, box.value.length).wide(box.value));
    closeWindow(key);
  };
  openWindow(key, title, box.readOnly ? div('stack', box) : form(save, box, submit('Save')));
});
