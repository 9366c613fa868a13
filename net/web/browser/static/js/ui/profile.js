// The window of a mobile's profile.

import { onPacket, send } from '../net.js';
import * as uo from '../packets.js';
import { world } from '../world.js';
import { div, el, form, submit } from './dom.js';
import { closeWindow, openWindow } from './windows.js';

const TEXT_MAX = 2000;

/** @param {number} serial */
export const askProfile = serial => send(uo.ProfileRequest, { serial });

onPacket(uo.Profile, ({ serial, title, text }) => {
  const key = `profile ${serial}`;
  const box = el('textarea', { value: text, maxLength: TEXT_MAX, rows: 10, cols: 36, readOnly: serial !== world.player.serial });
  const save = () => {
    send(uo.ProfileRequest, { write: true, serial, text: box.value });
    closeWindow(key);
  };
  openWindow(key, title, box.readOnly ? div('stack', box) : form(save, box, submit('Save')));
});
