// Speech: the journal, the line that the player types, and prompts.

import { textColour } from '../art/colour.js';
import { sayOver } from '../labels.js';
import { disconnected, onPacket, send } from '../net.js';
import { cliloc } from '../text.js';
import { world } from '../world.js';
import { byId, div } from './dom.js';

/** @typedef {import('../wire.js').Reader} Reader */

const LINES_MAX = 200, LABEL = 6, SPEECH_HUE = 0x34;
/** The speech type that a line's first two characters ask for: emote, whisper, yell. @type {Record<string, number>} */
const PREFIXES = { ': ': 2, '; ': 8, '! ': 9 };
const LIFT_REFUSALS = ['That cannot be picked up.', 'That is out of reach.', 'You cannot see that.', 'That belongs to someone else.', 'Your hands are full.'];
const journal = byId('journal'), input = /** @type {HTMLInputElement} */ (byId('say'));
/** @typedef {{serial: number, id: number}} Prompt */
/** @type {Prompt | undefined} */
let prompt;

/** Adds a line to the journal. @param {string} text */
export function note(text, colour = '') {
  const following = journal.scrollTop + journal.clientHeight >= journal.scrollHeight - 8, entry = div('', text);
  entry.style.color = colour;
  journal.append(entry);
  if (journal.childElementCount > LINES_MAX) journal.firstElementChild?.remove();
  if (following) journal.scrollTop = journal.scrollHeight;
}

/** @param {(r: Reader) => [name: string, text: string]} words reads what follows the header @returns {(r: Reader) => void} */
const message = words => r => {
  const serial = r.u32(), type = r.skip(2).u8(), colour = textColour(r.u16()), [name, text] = words(r.skip(2));
  const spoken = world.mobiles.has(serial) || world.items.has(serial);
  if (spoken) sayOver(serial, text, colour);
  if (type !== LABEL || !spoken || world.items.get(serial)?.parent) note(name && type !== LABEL && serial !== 0xFFFFFFFF ? `${name}: ${text}` : text, colour);
};

/** @param {Prompt | undefined} next */
function setPrompt(next) {
  prompt = next;
  input.placeholder = prompt ? 'Type your answer, or press Escape' : 'Press Enter to speak';
  if (prompt) input.focus();
}

/** @param {string} line */
function say(line) {
  const type = PREFIXES[line.slice(0, 2)] ?? 0;
  send(0xAD, w => w.u8(type).u16(SPEECH_HUE, 3).padded('ENU', 4).wide(type ? line.slice(2) : line).u16(0));
}

input.addEventListener('keydown', event => {
  if (event.isComposing || event.key !== 'Enter' && event.key !== 'Escape') return;
  const line = event.key === 'Enter' ? input.value.trim() : '', asked = prompt;
  if (asked) send(0xC2, w => w.u32(asked.serial, asked.id, line ? 1 : 0).padded('ENU', 4).wide(line, true));
  else if (line) say(line);
  setPrompt(undefined);
  input.value = '';
  input.blur();
});

onPacket(0xAE, message(r => [r.skip(4).text(30), r.text(r.left, 'utf-16be')]));
onPacket(0x1C, message(r => [r.text(30), r.text()]));
onPacket(0xC1, message(r => {
  const number = r.u32();
  return [r.text(30), cliloc(number, r.text(r.left, 'utf-16le'))];
}));
onPacket(0xCC, message(r => {
  const number = r.u32(), prepend = r.u8() & 1, name = r.text(30), affix = r.text(r.data.indexOf(0, r.at) + 1 - r.at);
  const text = cliloc(number, r.text(r.left, 'utf-16be'));
  return [name, prepend ? affix + text : text + affix];
}));
onPacket(0xC2, r => setPrompt({ serial: r.u32(), id: r.u32() }));
onPacket(0x27, r => {
  const why = LIFT_REFUSALS[r.u8()];
  if (why) note(why);
});
onPacket(0x2C, () => note('You have died. Find a healer.', '#ff9d8c'));
onPacket(0x55, () => {
  setPrompt(undefined);
  note('Click or use the arrow keys to walk. Double-click to use things, and right-click for their menus.');
});
disconnected.on(() => journal.replaceChildren());
