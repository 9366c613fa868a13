// What the player hears: it goes in the journal, and over the speaker's head.

import { textColour } from '../art/colour.js';
import { sayOver } from '../labels.js';
import { disconnected, onPacket } from '../net.js';
import * as uo from '../packets.js';
import { nameOf } from '../party.js';
import { cliloc } from '../text.js';
import { world } from '../world.js';
import { byId, div } from './dom.js';

/** @typedef {{style: import('../art/plates.js').Style, colour: string, line: (name: string, text: string) => string}} Tone */

const LINES_MAX = 200, SHARD = 0xFFFFFFFF;
/** By type of speech. The journal's colours are in the style sheet, under the same names. @type {Record<number, Tone>} */
const TONES = {
  [uo.SpeechEmote]: { style: 'emote', colour: '#f2b877', line: (name, text) => `*${name} ${text}*` },
  [uo.SpeechWhisper]: { style: 'whisper', colour: '#c9c3e6', line: (name, text) => `${name} whispers: ${text}` },
  [uo.SpeechYell]: { style: 'yell', colour: '#ffe3d6', line: (name, text) => `${name} yells: ${text}` },
};
/** Speech from afar, which is only in the journal. @type {Record<number, string>} */
const CHANNELS = { [uo.SpeechGuild]: 'Guild', [uo.SpeechAlliance]: 'Alliance' };
const LIFT_REFUSALS = ['That cannot be picked up.', 'That is out of reach.', 'You cannot see that.', 'That belongs to someone else.', 'Your hands are full.'];
const journal = byId('journal');
const showLatest = () => journal.scrollTop = journal.scrollHeight;

/** Adds a line to the journal, or counts it if it repeats the last. @param {string} text */
export function note(text, colour = '', className = '') {
  const following = journal.scrollTop + journal.clientHeight >= journal.scrollHeight - 8, last = journal.lastElementChild;
  if (last instanceof HTMLElement && last.textContent === text && last.className === className) {
    last.dataset.times = `${Number(last.dataset.times ?? 1) + 1}`;
  } else {
    journal.appendChild(div(className, text)).style.color = colour;
  }
  if (journal.childElementCount > LINES_MAX) journal.firstElementChild?.remove();
  if (following) showLatest();
}

/** @param {Omit<uo.Message, 'text' | 'language' | 'ascii'>} voice @param {string} text */
function hear({ serial, type, hue, name }, text) {
  const channel = CHANNELS[type];
  if (channel) return note(`[${channel}] ${name}: ${text}`, '', channel.toLowerCase());
  const colour = textColour(hue), label = type === uo.SpeechLabel, spoken = world.mobiles.has(serial) || world.items.has(serial);
  const named = name && !label && serial !== SHARD, tone = named && TONES[type];
  if (label && !spoken && serial !== SHARD) return; // it has gone since the click
  if (tone) {
    const emote = type === uo.SpeechEmote, words = emote ? text.replace(/^\*(.*)\*$/, '$1') : text; // a UO client adds the stars itself
    if (spoken) sayOver(serial, emote ? `*${words}*` : words, tone.colour, tone.style);
    return note(tone.line(name, words), '', tone.style);
  }
  if (spoken) sayOver(serial, text, colour, 'speech');
  if (!label || !spoken || world.items.get(serial)?.parent) note(named ? `${name}: ${text}` : text, colour);
}

onPacket(uo.Message, message => hear(message, message.text));
onPacket(uo.Cliloc, message => {
  const text = cliloc(message.number, message.args);
  hear(message, message.prepend ? message.affix + text : text + message.affix);
});
onPacket(uo.PartyNews, ({ command, serial, text }) => {
  if (command === uo.PartyWhisper) note(`[From ${nameOf(serial)}] ${text}`, '', 'party');
  if (command !== uo.PartySay) return;
  note(`[Party] ${nameOf(serial)}: ${text}`, '', 'party');
  sayOver(serial, text, '#c8fff8', 'party');
});
onPacket(uo.LiftRefused, ({ reason }) => {
  const why = LIFT_REFUSALS[reason];
  if (why) note(why);
});
onPacket(uo.DeathScreen, () => note('You have died. The map marks the nearest healer, and your corpse.', '#ff9d8c'));
// A journal that shrinks, as a phone's does after each line typed, would pass for one that was scrolled back.
addEventListener('resize', showLatest);
byId('say').addEventListener('blur', showLatest);
disconnected.on(() => journal.replaceChildren());
