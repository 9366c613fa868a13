// The window of skills, which follows their changes.

import { disconnected, onPacket, send } from '../net.js';
import * as uo from '../packets.js';
import { play } from '../sound/synth.js';
import { OWN } from '../sound/voices.js';
import { cliloc } from '../text.js';
import { world } from '../world.js';
import { button, div, el } from './dom.js';
import { note } from './journal.js';
import { openWindow, toggleWindow } from './windows.js';

const FIRST_NAME = 1044060;
/** The sign and the meaning of each lock, by its number. */
const LOCKS = [['▲', 'may rise'], ['▼', 'may fall'], ['■', 'is locked']];
/** By id, in tenths. @type {Map<number, uo.Skill>} */
const skills = new Map();
const list = div('skills scrolls'), total = div('faint');

/** @param {uo.Skill} skill */
const nameOf = skill => cliloc(FIRST_NAME + skill.id);
/** @param {number} tenths */
const points = tenths => (tenths / 10).toFixed(1);

/** @param {uo.Skill} skill */
function rowOf(skill) {
  const lock = button('', () => {
    skill.lock = (skill.lock + 1) % LOCKS.length;
    send(uo.SetSkillLock, { skill: skill.id, lock: skill.lock });
    showLock();
  });
  const showLock = () => {
    const [textContent, meaning] = LOCKS[skill.lock], title = `${nameOf(skill)} ${meaning}`;
    Object.assign(lock, { textContent, title, ariaLabel: title });
  };
  const row = div(skill.value ? 'row' : 'row faint', div('grow', nameOf(skill)), el('output', {}, points(skill.value)), lock);
  row.style.setProperty('--learnt', `${100 * skill.value / Math.max(1, skill.cap)}%`);
  showLock();
  return row;
}

function draw() {
  const all = [...skills.values()].sort((a, b) => b.value - a.value || nameOf(a).localeCompare(nameOf(b)));
  list.replaceChildren(...all.map(rowOf));
  total.textContent = `${points(all.reduce((sum, skill) => sum + skill.base, 0))} points in all`;
}

export const toggleSkills = () => toggleWindow('skills', () => {
  draw();
  openWindow('skills', 'Skills', div('stack', list, total));
});

onPacket(uo.LoginComplete, () => send(uo.Query, { kind: uo.QuerySkills, serial: world.player.serial }));
onPacket(uo.SkillList, news => {
  for (const skill of news.skills) {
    const change = skill.value - (skills.get(skill.id) ?? skill).value;
    if (change) note(`${nameOf(skill)} has ${change > 0 ? 'risen' : 'fallen'} to ${points(skill.value)}.`, '', 'skill');
    if (change > 0) play(OWN.gain);
    skills.set(skill.id, skill);
  }
  if (list.isConnected) draw();
});
disconnected.on(() => skills.clear());
