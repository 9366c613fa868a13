// Strength, dexterity and intelligence with their locks, for the window of skills.

import { onPacket, send } from '../net.js';
import * as uo from '../packets.js';
import { world } from '../world.js';
import { div, el } from './dom.js';
import { lockButton } from './locks.js';

/** In the order of their numbers. */
const STATS = /** @type {const} */ ([['strength', 'Strength'], ['dexterity', 'Dexterity'], ['intelligence', 'Intelligence']])
  .map(([key, name]) => ({ key, name, value: el('output'), lock: el('span') }));

export const statsPanel = div('stats', ...STATS.map(({ name, value, lock }) => div('', div('faint', name), div('row', value, lock))));

onPacket(uo.Status, status => {
  if (status.full && status.serial === world.player.serial) for (const { key, value } of STATS) value.value = `${status[key]}`;
});
onPacket(uo.StatLocks, locks => STATS.forEach(({ key, name, lock }, stat) => {
  lock.replaceChildren(lockButton(name, locks[key], next => send(uo.SetStatLock, { stat, lock: next })));
}));
