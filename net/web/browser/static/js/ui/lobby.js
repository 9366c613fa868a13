// The screens before the world: logging in, and choosing, making and deleting characters.

import { connect, disconnect, disconnected, onPacket, send } from '../net.js';
import * as uo from '../packets.js';
import { tables } from '../tables.js';
import { button, byId, div, el, field, form, submit } from './dom.js';
import { portrait } from './pictures.js';
import { progress } from './progress.js';

/** @type {Record<number, string>} */
const REFUSALS = {
  0: 'That account cannot be made. A new name has no "?", and a new password is not mostly of them.', 1: 'That account is in use.',
  2: 'That account is blocked, or has had too many wrong passwords.', 3: 'There is no such account, or the password is wrong.',
};
/** For a shard that lists no professions: strength, dexterity and intelligence, then four pairs of skill and points. @type {Record<string, number[]>} */
const TRADES = {
  Warrior: [45, 35, 10, 40, 30, 27, 30, 17, 30, 1, 30],
  Archer: [35, 45, 10, 31, 30, 27, 30, 17, 30, 38, 30],
  Mage: [25, 20, 45, 25, 30, 16, 30, 46, 30, 43, 30],
};
/** @type {Record<string, number>} */
const HAIR = { Short: 0x203B, Long: 0x203C, Ponytail: 0x203D, None: 0 };
const BEARD = 0x203F, MAN = 400, LOGIN_FIELD = 30;
const UNREACHED = 'The shard did not let this page in. It may be stopped or full, or be open only at localhost.';
const LOST = 'The connection was lost. The shard may have stopped, or the network failed.';
/** Why the shard is hanging up, if it has said, and how far the login has come. */
let farewell = '', admitted = false, account = '';
/** The shard's own choices for a new character. @type {{professions: {id: number, name: string, about: string}[], cities: {town: string, building: string}[]}} */
const offer = { professions: [], cities: [] };
/** Brings the latest form for a new character up to date, as the professions come after the list of characters. */
let listTrades = () => {};
/** The screen that a refusal goes back to. @type {HTMLElement | undefined} */
let awaiting;

/** @param {string} text */
const notice = text => byId('notice').textContent = text;

/** @param {HTMLElement} content */
function show(content) {
  awaiting = undefined;
  byId('game').hidden = true;
  byId('lobby').hidden = false;
  byId('screen').replaceChildren(content);
  notice('');
  /** @type {HTMLElement | null} */ (content.querySelector('input, button'))?.focus();
}

/** Shows progress in the place of a screen whose request is on its way. @param {HTMLElement} screen @param {string} what */
function wait(screen, what) {
  show(progress(what));
  byId('screen').querySelector('button')?.blur(); // a second Enter must not cancel
  awaiting = screen;
}

/** @param {string} why */
function refuse(why) {
  if (awaiting) show(awaiting);
  notice(why);
}

/** Why a packet could not carry a text as it was typed, if so. @param {string} what @param {string} text */
function faultOf(what, text) {
  if (/[^ -~¡-¬®-ÿ]/.test(text)) return `The ${what} may have only Western letters (A to Z, with accents such as é and ñ), digits, spaces and punctuation.`;
  return text.length > LOGIN_FIELD ? `The ${what} may have at most ${LOGIN_FIELD} characters.` : undefined;
}

function showLogin() {
  const name = el('input', { name: 'account', value: account, required: true, autocomplete: 'username' });
  const password = el('input', { name: 'password', type: 'password', required: true, autocomplete: 'current-password' });
  const content = form(() => {
    const fault = faultOf('account name', name.value) ?? faultOf('password', password.value);
    if (fault) return void notice(fault);
    wait(content, 'Logging in');
    connect(account = name.value, password.value);
  }, field('Account', name), field('Password', password), submit('Log in'), div('faint', 'On your own shard, a new name makes a new account.'));
  show(content);
}

/** @param {{names: string[]}} slots */
function showCharacters({ names }) {
  const free = names.indexOf('');
  const rows = names.flatMap((name, slot) => {
    const confirm = el('button', { className: 'danger' }, 'Delete for ever'), remove = button('Delete', () => remove.replaceWith(confirm));
    confirm.onclick = event => event.detail < 2 && send(uo.DeleteCharacter, { slot }); // a double click is not consent
    const play = () => {
      wait(list, 'Entering the world');
      send(uo.PlayCharacter, { name, slot });
    };
    return name ? [div('row', button(name, play, 'primary grow'), remove)] : [];
  });
  const create = button('New character', () => showCreation(free, () => show(list)), 'grow');
  const list = div('stack', el('h2', {}, 'Choose a character'), ...rows, div('row', create, button('Log out', disconnect)));
  create.disabled = free < 0;
  admitted = true;
  if (rows.length > 0) show(list); else create.click();
}

/** @param {number} slot @param {() => void} back */
function showCreation(slot, back) {
  const choice = (/** @type {string[]} */ options) => el('select', {}, ...options.map(option => el('option', {}, option)));
  /** @type {(min: number, max: number, value: number) => HTMLInputElement} */
  const slider = (min, max, value) => el('input', { type: 'range', min: `${min}`, max: `${max}`, value: `${value}` });
  const name = el('input', { name: 'name', required: true, minLength: 2, maxLength: 16, autocomplete: 'off' });
  const figure = choice(['Man', 'Bearded man', 'Woman']), hair = choice(Object.keys(HAIR));
  const trade = choice([]), about = div('faint');
  const city = choice(offer.cities.map(({ town, building }) => building ? `${town}, ${building}` : town));
  const sliders = { Skin: slider(1002, 1058, 1012), 'Hair colour': slider(1102, 1149, 1126), Shirt: slider(2, 301, 133), Trousers: slider(2, 1001, 597) };
  const hues = () => Object.values(sliders).map(input => input.valueAsNumber), preview = div('');
  const female = () => Number(figure.value === 'Woman'), beard = () => figure.value === 'Bearded man' ? BEARD : 0;
  const create = () => {
    const [skinHue, hairHue, shirtHue, trouserHue] = hues(), [strength, dexterity, intelligence, ...pairs] = TRADES[trade.value] ?? TRADES.Warrior;
    wait(content, 'Entering the world');
    send(uo.CreateCharacter, {
      name: name.value, slot, female: Boolean(female()), strength, dexterity, intelligence, skills: [0, 2, 4, 6].map(i => ({ id: pairs[i], points: pairs[i + 1] })),
      profession: offer.professions[trade.selectedIndex]?.id ?? 0, city: Math.max(0, city.selectedIndex), // a listed profession overrides those
      skinHue, hair: HAIR[hair.value], hairHue, beard: beard(), beardHue: hairHue, shirtHue, trouserHue,
    });
  };
  const content = form(() => {
    const fault = faultOf('name', name.value);
    if (fault) notice(fault); else create();
  }, el('h2', {}, 'A new character'),
  div('row', div('stack', field('Name', name), field('Trade', trade), about, ...offer.cities.length > 1 ? [field('Town', city)] : [],
    field('Figure', figure), field('Hair', hair),
    ...Object.entries(sliders).map(([label, input]) => field(label, input))), preview),
  div('row', button('Back', back), div('grow'), submit('Enter the world')));
  const redraw = content.oninput = () => {
    about.textContent = offer.professions[trade.selectedIndex]?.about ?? '';
    const [skin, hairHue, shirt, trousers] = hues();
    const worn = [[HAIR[hair.value], hairHue, 11], [beard(), hairHue, 16], [0x1517, shirt, 5], [0x1539, trousers, 4], [0x170F, 0, 3]];
    preview.replaceChildren(portrait(MAN + female(), skin, worn.filter(([graphic]) => graphic).map(([graphic, hue, layer]) => ({ graphic, hue, layer }))));
  };
  listTrades = () => {
    const names = offer.professions.length > 0 ? offer.professions.map(profession => profession.name) : Object.keys(TRADES);
    trade.replaceChildren(...choice(names).options);
    trade.selectedIndex = 0;
    redraw();
  };
  listTrades();
  show(content);
}

onPacket(uo.Professions, ({ choices }) => {
  offer.professions = choices;
  listTrades();
});
onPacket(uo.CharacterList, list => {
  offer.cities = list.cities;
  showCharacters(list);
});
onPacket(uo.CharacterListUpdate, showCharacters);
onPacket(uo.Farewell, ({ text }) => farewell = text);
onPacket(uo.LoginRefused, ({ reason }) => {
  farewell ||= REFUSALS[reason] ?? 'The shard cannot let you in just now. Try again in a moment.';
  disconnect();
});
onPacket(uo.DeleteRefused, ({ reason }) => notice(reason === uo.DeleteBeingPlayed ? 'That character is still in a fight, and cannot be deleted yet.' : 'That character cannot be deleted now.'));
onPacket(uo.Notice, ({ kind }) => refuse(kind === uo.NoticeCharacterInWorld ? 'Another of your characters is still in a fight. Play that one, or wait.' : 'The shard refused that character.'));
onPacket(uo.Message, ({ text }) => byId('lobby').hidden || refuse(text));
onPacket(uo.LoginComplete, () => {
  byId('screen').replaceChildren();
  byId('lobby').hidden = true;
  byId('game').hidden = false;
});
disconnected.on(({ asked }) => {
  const [ours, theirs] = admitted ? ['You have logged out.', LOST] : ['The login was cancelled.', UNREACHED];
  showLogin();
  notice(farewell || (asked ? ours : theirs));
  farewell = '';
  admitted = false;
  offer.professions = [];
});

document.title = byId('shard').textContent = tables.shard || 'Moonstone';
showLogin();
