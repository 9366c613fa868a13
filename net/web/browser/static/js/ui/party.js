// The party on the page: its members' bars, its window, and the question that an invitation asks.

import { aim, aiming } from '../actions.js';
import { frame } from '../events.js';
import { bearing } from '../map/chart.js';
import { answer, invite, leave, nameOf, party, partyChanged, remove, shareLoot } from '../party.js';
import { play } from '../sound/synth.js';
import { OWN } from '../sound/voices.js';
import { tables } from '../tables.js';
import { changed, world } from '../world.js';
import { beginLine } from './chat.js';
import { button, byId, div, el } from './dom.js';
import { closeWindow, toggleWindow, openWindow } from './windows.js';

/** @typedef {import('../party.js').Member} Member */

const REFRESH_MS = 150, INVITATION_MS = 30000;
const bars = el('section', { id: 'party', ariaLabel: 'Party' }), roster = div('stack roster'), question = div('');
/** What brings each bar up to date. @type {(() => void)[]} */
let refreshers = [];
let refreshedAt = 0, asked = 0, lapse = 0;

/** Where a member is who is out of view. @param {Member} member */
function whereabouts({ at }) {
  return !at ? 'out of sight' : at.facet === world.facet ? bearing(world.player, at) : `in ${tables.map.names[at.facet]}`;
}

/** A click on a bar answers a target cursor, and otherwise begins a private line. @param {Member} member @param {number} index */
function barOf(member, index) {
  const health = el('meter', { min: 0, max: 1, low: 0.34, high: 0.34, optimum: 1, ariaLabel: 'Health' }), state = div('faint');
  const chosen = () => aiming() ? aim({ x: 0, y: 0, z: 0, graphic: 0, serial: member.serial }) : beginLine(`/${index + 1} `);
  refreshers.push(() => {
    const mobile = world.mobiles.get(member.serial), part = mobile ? mobile.hits.now / Math.max(1, mobile.hits.max) : 0;
    const text = !mobile ? whereabouts(member) : mobile.ghost ? 'dead' : `${Math.round(part * 100)}%`;
    if (text !== state.textContent) state.textContent = text;
    Object.assign(health, { value: part, hidden: !mobile });
  });
  return el('button', { type: 'button', className: 'panel', onclick: chosen }, div('row', div('grow', nameOf(member.serial)), state), health);
}

function drawRoster() {
  const { members } = party, leads = members.length === 0 || members[0].serial === world.player.serial;
  const loot = el('input', { type: 'checkbox', checked: party.sharesLoot, onchange: () => shareLoot(loot.checked) });
  const rows = members.map(({ serial }, i) => div('row', div('grow', `${i + 1}. ${nameOf(serial)}`),
    i === 0 ? div('faint', 'leader') : leads ? button('Remove', () => remove(serial)) : ''));
  const inviting = leads ? button('Invite', invite, 'primary grow') : '';
  if (members.length === 0) return roster.replaceChildren(div('faint', 'You are in no party. Choose Invite, and then a player.'), inviting);
  roster.replaceChildren(...rows, el('label', { className: 'switch' }, loot, 'The party may loot my corpse'),
    div('faint', 'Begin a line with / to speak to the party.'), div('row', inviting, button('Chat', () => beginLine('/'), 'grow'), button('Leave', leave, 'grow')));
}

const nameInviter = () => question.textContent = `${nameOf(asked)} invites you to a party.`;

function showInvitation() {
  if (asked === party.inviter) return;
  asked = party.inviter;
  clearTimeout(lapse);
  if (!asked) return closeWindow('invitation');
  nameInviter();
  const content = div('stack', question, div('row', button('Accept', () => answer(true), 'primary grow'), button('Decline', () => answer(false), 'grow')));
  openWindow('invitation', 'An invitation', content, { x: innerWidth / 2 - 130, y: innerHeight / 4, dismissed: () => answer(false) });
  play(OWN.call);
  lapse = setTimeout(() => {
    party.inviter = 0;
    showInvitation();
  }, INVITATION_MS);
}

export function toggleParty() {
  drawRoster();
  toggleWindow('party', () => openWindow('party', 'Party', roster));
}

byId('windows').before(bars);
partyChanged.on(() => {
  refreshers = [];
  refreshedAt = 0;
  bars.replaceChildren(...party.members.flatMap((member, i) => member.serial === world.player.serial ? [] : [barOf(member, i)]));
  drawRoster();
  showInvitation();
});
changed.on(serial => asked && serial === asked && nameInviter()); // the name may come later
frame.on(now => {
  if (now < refreshedAt + REFRESH_MS) return;
  refreshedAt = now;
  for (const refresh of refreshers) refresh();
});
