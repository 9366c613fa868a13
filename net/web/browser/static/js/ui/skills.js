// The window of skills, which follows their changes.

import { disconnected, onPacket, send } from '../net.js';
import * as uo from '../packets.js';
import { rearranged } from '../shortcuts.js';
import { play } from '../sound/synth.js';
import { OWN } from '../sound/voices.js';
import { cliloc } from '../text.js';
import { world } from '../world.js';
import { div, el } from './dom.js';
import { note } from './journal.js';
import { lockButton } from './locks.js';
import { performer, pin } from './shortcut-bar.js';
import { statsPanel } from './stats.js';
import { openWindow, toggleWindow } from './windows.js';

const FIRST_NAME = 1044060;
/** By id, in tenths. @type {Map<number, uo.Skill>} */
const skills = new Map();
/** The ids of those that have a button. @type {number[]} */
let usable = [];
const list = div('skills scrolls'), total = div('faint');

/** @param {uo.Skill} skill */
const nameOf = skill => cliloc(FIRST_NAME + skill.id);
/** @param {number} tenths */
const points = tenths => (tenths / 10).toFixed(1);

/** @param {uo.Skill} skill */
function rowOf(skill) {
  const name = nameOf(skill), lock = lockButton(name, skill.lock, next => send(uo.SetSkillLock, { skill: skill.id, lock: skill.lock = next }));
  const shortcut = usable.includes(skill.id) ? { kind: /** @type {const} */ ('skill'), id: skill.id, name } : undefined;
  const label = shortcut ? Object.assign(performer(shortcut, name), { title: `Use ${name}` }) : name;
  const row = div(skill.value ? 'row' : 'row faint', div('grow', label), el('output', {}, points(skill.value)), shortcut ? pin(shortcut) : '', lock);
  row.style.setProperty('--learnt', `${100 * skill.value / Math.max(1, skill.cap)}%`);
  return row;
}

function draw() {
  const all = [...skills.values()].sort((a, b) => b.value - a.value || nameOf(a).localeCompare(nameOf(b)));
  list.replaceChildren(...all.map(rowOf));
  total.textContent = `${points(all.reduce((sum, skill) => sum + skill.base, 0))} points in all`;
}

export const toggleSkills = () => toggleWindow('skills', () => {
  draw();
  openWindow('skills', 'Skills', div('stack', statsPanel, list, total));
});

onPacket(uo.LoginComplete, () => send(uo.Query, { kind: uo.QuerySkills, serial: world.player.serial }));
onPacket(uo.UsableSkills, news => usable = news.skills);
onPacket(uo.SkillList, news => {
  for (const skill of news.skills) {
    const change = skill.value - (skills.get(skill.id) ?? skill).value;
    if (change) note(`${nameOf(skill)} has ${change > 0 ? 'risen' : 'fallen'} to ${points(skill.value)}.`, '', 'skill');
    if (change > 0) play(OWN.gain);
    skills.set(skill.id, skill);
  }
  if (list.isConnected) draw();
});
rearranged.on(() => list.isConnected && draw());
disconnected.on(() => skills.clear());
