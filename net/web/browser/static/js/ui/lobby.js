// The screens before the world: logging in, and choosing, making and deleting characters.

import { connect, disconnect, disconnected, onPacket, send } from '../net.js';
import { tables } from '../tables.js';
import { button, byId, div, el, field, form, submit } from './dom.js';
import { portrait } from './pictures.js';

/** @type {Record<number, string>} */
const REFUSALS = {
  0: 'That account cannot be made. A new name has no "?", and a new password is not mostly of them.', 1: 'That account is in use.',
  2: 'That account is blocked, or has had too many wrong passwords.', 3: 'There is no such account, or the password is wrong.',
};
/** Strength, dexterity and intelligence, then four pairs of skill and points. @type {Record<string, number[]>} */
const TRADES = {
  Warrior: [45, 35, 10, 40, 30, 27, 30, 17, 30, 1, 30],
  Archer: [35, 45, 10, 31, 30, 27, 30, 17, 30, 38, 30],
  Mage: [25, 20, 45, 25, 30, 16, 30, 46, 30, 43, 30],
};
/** @type {Record<string, number>} */
const HAIR = { Short: 0x203B, Long: 0x203C, Ponytail: 0x203D, None: 0 };
const BEARD = 0x203F, MAN = 400, HUMAN = 2, LOGIN_FIELD = 30;
const BEING_PLAYED = 2, ANOTHER_IN_WORLD = 5; // why a character is refused
let account = '', farewell = '';

/** @param {string} text */
const notice = text => byId('notice').textContent = text;

/** @param {HTMLElement} content */
function show(content) {
  byId('game').hidden = true;
  byId('lobby').hidden = false;
  byId('screen').replaceChildren(content);
  notice('');
  /** @type {HTMLElement | null} */ (content.querySelector('input, button'))?.focus();
}

/** Why a packet could not carry a text as it was typed, if so. @param {string} what @param {string} text */
function faultOf(what, text) {
  if (/[^ -~¡-¬®-ÿ]/.test(text)) return `The ${what} may have only Western letters (A to Z, with accents such as é and ñ), digits, spaces and punctuation.`;
  return text.length > LOGIN_FIELD ? `The ${what} may have at most ${LOGIN_FIELD} characters.` : undefined;
}

function showLogin() {
  const name = el('input', { name: 'account', value: account, required: true, autocomplete: 'username' });
  const password = el('input', { name: 'password', type: 'password', required: true, autocomplete: 'current-password' });
  const enter = submit('Log in');
  show(form(() => {
    const fault = faultOf('account name', name.value) ?? faultOf('password', password.value);
    if (fault) return void notice(fault);
    enter.disabled = true;
    farewell = 'The shard did not let this page in. It may be stopped or full, or be open only at localhost.';
    connect(account = name.value, password.value);
  }, field('Account', name), field('Password', password), enter, div('faint', 'On your own shard, a new name makes a new account.')));
}

/** @param {import('../wire.js').Reader} r */
function showCharacters(r) {
  const names = r.list(r.u8(), () => r.text(60)), free = names.indexOf('');
  const rows = names.flatMap((name, slot) => {
    const confirm = el('button', { className: 'danger' }, 'Delete for ever'), remove = button('Delete', () => remove.replaceWith(confirm));
    confirm.onclick = event => event.detail < 2 && send(0x83, w => w.zeros(30).u32(slot)); // a double click is not consent
    return name ? [div('row', button(name, () => send(0x5D, w => w.u32(0).padded(name, 60).u32(slot)), 'primary grow'), remove)] : [];
  });
  const create = button('New character', () => showCreation(free, () => show(list)), 'grow');
  const list = div('stack', el('h2', {}, 'Choose a character'), ...rows, div('row', create, button('Log out', disconnect)));
  create.disabled = free < 0;
  farewell = 'You are no longer connected.';
  if (rows.length > 0) show(list); else create.click();
}

/** @param {number} slot @param {() => void} back */
function showCreation(slot, back) {
  const choice = (/** @type {string[]} */ options) => el('select', {}, ...options.map(option => el('option', {}, option)));
  /** @type {(min: number, max: number, value: number) => HTMLInputElement} */
  const slider = (min, max, value) => el('input', { type: 'range', min: `${min}`, max: `${max}`, value: `${value}` });
  const name = el('input', { name: 'name', required: true, minLength: 2, maxLength: 16, autocomplete: 'off' });
  const figure = choice(['Man', 'Bearded man', 'Woman']), trade = choice(Object.keys(TRADES)), hair = choice(Object.keys(HAIR));
  const sliders = { Skin: slider(1002, 1058, 1012), 'Hair colour': slider(1102, 1149, 1126), Shirt: slider(2, 301, 133), Trousers: slider(2, 1001, 597) };
  const hues = () => Object.values(sliders).map(input => input.valueAsNumber), preview = div('');
  const female = () => Number(figure.value === 'Woman'), beard = () => figure.value === 'Bearded man' ? BEARD : 0;
  const create = () => send(0xF8, w => {
    const [skin, hairHue, shirt, trousers] = hues();
    w.zeros(9).padded(name.value, 30).zeros(30).u8(HUMAN + female(), ...TRADES[trade.value]);
    w.u16(skin, HAIR[hair.value], hairHue, beard(), hairHue, 0).u32(slot, 0).u16(shirt, trousers);
  });
  const content = form(() => {
    const fault = faultOf('name', name.value);
    if (fault) notice(fault); else create();
  }, el('h2', {}, 'A new character'),
  div('row', div('stack', field('Name', name), field('Trade', trade), field('Figure', figure), field('Hair', hair),
    ...Object.entries(sliders).map(([label, input]) => field(label, input))), preview),
  div('row', button('Back', back), div('grow'), submit('Enter the world')));
  const redraw = content.oninput = () => {
    const [skin, hairHue, shirt, trousers] = hues();
    const worn = [[HAIR[hair.value], hairHue, 11], [beard(), hairHue, 16], [0x1517, shirt, 5], [0x1539, trousers, 4], [0x170F, 0, 3]];
    preview.replaceChildren(portrait(MAN + female(), skin, worn.filter(([graphic]) => graphic).map(([graphic, hue, layer]) => ({ graphic, hue, layer }))));
  };
  redraw();
  show(content);
}

onPacket(0xA9, showCharacters);
onPacket(0x86, showCharacters);
onPacket(0x82, r => {
  farewell = REFUSALS[r.u8()] ?? 'The shard cannot let you in just now. Try again in a moment.';
  disconnect();
});
onPacket(0x85, r => notice(r.u8() === BEING_PLAYED ? 'That character is still in a fight, and cannot be deleted yet.' : 'That character cannot be deleted now.'));
onPacket(0x53, r => notice(r.u8() === ANOTHER_IN_WORLD ? 'Another of your characters is still in a fight. Play that one, or wait.' : 'The shard refused that character.'));
onPacket(0xAE, r => byId('lobby').hidden || notice(r.skip(45).text(r.left, 'utf-16be')));
onPacket(0x55, () => {
  byId('screen').replaceChildren();
  byId('lobby').hidden = true;
  byId('game').hidden = false;
});
disconnected.on(() => {
  showLogin();
  notice(farewell);
});

document.title = byId('shard').textContent = tables.shard || 'Moonstone';
showLogin();
