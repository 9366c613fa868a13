// The line that the player types: speech in its tones, the party's commands, and answers to prompts.

import { onPacket, send } from '../net.js';
import * as uo from '../packets.js';
import { answer, invite, leave, nameOf, party, remove, shareLoot, tell } from '../party.js';
import { byId, touchScreen } from './dom.js';
import { note } from './journal.js';

const SPEECH_HUE = 0x34;
/** The type of speech that a line's first two characters ask for. @type {Record<string, number>} */
const PREFIXES = { ': ': uo.SpeechEmote, '; ': uo.SpeechWhisper, '! ': uo.SpeechYell };
/** The same for its first character. @type {Record<string, number>} */
const CHANNELS = { '\\': uo.SpeechGuild, '|': uo.SpeechAlliance };
/** What follows a slash, as in a UO client. @type {Map<string, () => void>} */
const COMMANDS = new Map(Object.entries({
  add: invite, rem: () => remove(), quit: leave, accept: () => answer(true), decline: () => answer(false),
  loot: () => shareLoot(!party.sharesLoot), 'loot on': () => shareLoot(true), 'loot off': () => shareLoot(false),
}));
const input = /** @type {HTMLInputElement} */ (byId('say'));
/** @type {uo.Prompt | undefined} */
let prompt;

function explain() {
  const typing = document.activeElement === input;
  input.placeholder = prompt ? 'Type your answer, or press Escape' : typing ? 'Begin with  : emote   ; whisper   ! yell   / party   \\ guild   | alliance'
    : touchScreen.matches ? 'Tap here to speak' : 'Press Enter to speak';
}

/** Puts the beginning of a line in the field, for the player to finish. @param {string} text */
export function beginLine(text) {
  input.value = text;
  input.focus();
}

/** @param {uo.Prompt | undefined} next */
function setPrompt(next) {
  prompt = next;
  if (prompt) input.focus();
  explain();
}

/** A command, words for the member with a number, or words for all. @param {string} line */
function sayToParty(line) {
  const command = COMMANDS.get(line.toLowerCase()), [, number, words] = /^(10|[1-9]) +(.+)/.exec(line) ?? [], member = party.members[Number(number) - 1];
  if (command) return command();
  if (!number) return tell(line);
  if (!member) return note(`Your party has no member ${number}, so nobody was told.`);
  tell(words, member.serial);
  note(`[To ${nameOf(member.serial)}] ${words}`, '', 'party');
}

/** @param {string} line */
function say(line) {
  if (line.startsWith('/')) return sayToParty(line.slice(1).trim());
  const type = PREFIXES[line.slice(0, 2)] ?? CHANNELS[line.charAt(0)] ?? 0;
  send(uo.Speech, { type, hue: SPEECH_HUE, font: 3, text: type ? line.slice(1).trim() : line });
}

input.addEventListener('keydown', event => {
  if (event.isComposing || event.key !== 'Enter' && event.key !== 'Escape') return;
  const line = event.key === 'Enter' ? input.value.trim() : '';
  if (prompt) send(uo.PromptReply, { ...prompt, cancelled: !line, text: line });
  else if (line) say(line);
  input.value = '';
  input.blur();
  setPrompt(undefined);
});
input.onfocus = input.onblur = explain;
onPacket(uo.Prompt, setPrompt);
onPacket(uo.LoginComplete, () => setPrompt(undefined));
