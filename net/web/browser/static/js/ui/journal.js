// Speech: the journal, the line that the player types, and prompts.

import { textColour } from '../art/colour.js';
import { sayOver } from '../labels.js';
import { disconnected, onPacket, send } from '../net.js';
import * as uo from '../packets.js';
import { cliloc } from '../text.js';
import { world } from '../world.js';
import { byId, div } from './dom.js';

const LINES_MAX = 200, SPEECH_HUE = 0x34;
/** The speech type that a line's first two characters ask for: emote, whisper, yell. @type {Record<string, number>} */
const PREFIXES = { ': ': uo.SpeechEmote, '; ': uo.SpeechWhisper, '! ': uo.SpeechYell };
const LIFT_REFUSALS = ['That cannot be picked up.', 'That is out of reach.', 'You cannot see that.', 'That belongs to someone else.', 'Your hands are full.'];
const journal = byId('journal'), input = /** @type {HTMLInputElement} */ (byId('say'));
/** @type {uo.Prompt | undefined} */
let prompt;

/** Adds a line to the journal. @param {string} text */
export function note(text, colour = '') {
  const following = journal.scrollTop + journal.clientHeight >= journal.scrollHeight - 8, entry = div('', text);
  entry.style.color = colour;
  journal.append(entry);
  if (journal.childElementCount > LINES_MAX) journal.firstElementChild?.remove();
  if (following) journal.scrollTop = journal.scrollHeight;
}

/** @param {Omit<uo.Message, 'text' | 'language' | 'ascii'>} voice @param {string} text */
function hear({ serial, type, hue, name }, text) {
  const colour = textColour(hue), label = type === uo.SpeechLabel, spoken = world.mobiles.has(serial) || world.items.has(serial);
  if (spoken) sayOver(serial, text, colour);
  if (!label || !spoken || world.items.get(serial)?.parent) note(name && !label && serial !== 0xFFFFFFFF ? `${name}: ${text}` : text, colour);
}

/** @param {uo.Prompt | undefined} next */
function setPrompt(next) {
  prompt = next;
  input.placeholder = prompt ? 'Type your answer, or press Escape' : 'Press Enter to speak';
  if (prompt) input.focus();
}

/** @param {string} line */
function say(line) {
  const type = PREFIXES[line.slice(0, 2)] ?? 0;
  send(uo.Speech, { type, hue: SPEECH_HUE, font: 3, text: type ? line.slice(2) : line });
}

input.addEventListener('keydown', event => {
  if (event.isComposing || event.key !== 'Enter' && event.key !== 'Escape') return;
  const line = event.key === 'Enter' ? input.value.trim() : '';
  if (prompt) send(uo.PromptReply, { ...prompt, cancelled: !line, text: line });
  else if (line) say(line);
  setPrompt(undefined);
  input.value = '';
  input.blur();
});

onPacket(uo.Message, message => hear(message, message.text));
onPacket(uo.Cliloc, message => {
  const text = cliloc(message.number, message.args);
  hear(message, message.prepend ? message.affix + text : text + message.affix);
});
onPacket(uo.Prompt, setPrompt);
onPacket(uo.LiftRefused, ({ reason }) => {
  const why = LIFT_REFUSALS[reason];
  if (why) note(why);
});
onPacket(uo.DeathScreen, () => note('You have died. Find a healer.', '#ff9d8c'));
onPacket(uo.LoginComplete, () => {
  setPrompt(undefined);
  note('Click or use the arrow keys to walk. Double-click to use things, and right-click for their menus.');
});
disconnected.on(() => journal.replaceChildren());
