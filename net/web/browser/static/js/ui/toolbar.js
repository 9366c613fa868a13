// The row of buttons, and the windows of skills and settings.

import { openBackpack, openPaperdoll, toggleWar } from '../actions.js';
import { disconnect, onPacket, send } from '../net.js';
import * as uo from '../packets.js';
import { settings } from '../settings.js';
import { cliloc } from '../text.js';
import { world } from '../world.js';
import { button, byId, div, el, field } from './dom.js';
import { openWindow } from './windows.js';

const FIRST_SKILL_NAME = 1044060;

/** @param {import('../settings.js').Setting<any>} setting */
function control(setting) {
  const { value, range } = setting, input = el('input', { type: typeof value === 'boolean' ? 'checkbox' : range ? 'range' : 'text' });
  Object.assign(input, range, { value, checked: value === true });
  input.oninput = () => setting.set(typeof value === 'boolean' ? input.checked : typeof value === 'number' ? Number(input.value) : input.value);
  setting.fit(input);
  return field(setting.label, input);
}

const war = button('War', toggleWar);
byId('toolbar').append(
  button('Backpack', openBackpack), button('Paperdoll', openPaperdoll),
  button('Skills', () => send(uo.Query, { kind: uo.QuerySkills, serial: world.player.serial })), war,
  button('Settings', () => openWindow('settings', 'Settings', div('stack', ...settings.map(control)))),
  button('Help', () => send(uo.HelpRequest)), button('Log out', disconnect));
// A clicked button gives the keys back to the game.
byId('toolbar').onclick = event => event.detail > 0 && event.target instanceof HTMLElement && event.target.blur();

onPacket(uo.WarMode, () => war.ariaPressed = `${world.war}`);
onPacket(uo.SkillList, list => {
  if (list.update) return;
  const skills = list.skills.map(({ id, value }) => ({ name: cliloc(FIRST_SKILL_NAME + id), value: value / 10 }));
  skills.sort((a, b) => b.value - a.value || a.name.localeCompare(b.name));
  openWindow('skills', 'Skills', div('', ...skills.map(({ name, value }) => div('row', div('grow', name), value.toFixed(1)))));
});
