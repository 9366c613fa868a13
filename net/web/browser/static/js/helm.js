// Steering a boat. While the player is at the helm, what would be a walk is a course.

import { frame } from './events.js';
import { send } from './net.js';
import * as uo from './packets.js';
import { partsAt } from './structures.js';
import { button, byId, div, el } from './ui/dom.js';
import { steering, stop } from './walk.js';
import { world } from './world.js';

const NONE = -1;
const halt = Object.assign(button('■', () => course = NONE, 'close'), { ariaLabel: 'Stop the boat' });
const card = el('div', { id: 'helm', className: 'panel row errand', hidden: true }, div('grow', 'Steer as you walk'), halt);
/** The heading that a click has set, which lasts until the player steers otherwise. */
let course = NONE;
let ordered = { heading: NONE, pace: uo.SteerStop };

/** @param {import('./wire.js').Point} goal */
function courseFor({ x, y }) {
  return partsAt(x, y).length > 0 ? NONE : Math.round(Math.atan2(x - world.player.x, world.player.y - y) / (Math.PI / 4)) & 7;
}

byId('corner').append(card);
frame.on(() => {
  const { atHelm, serial } = world.player;
  if (card.hidden === atHelm) card.hidden = !atHelm;
  if (!atHelm) {
    course = NONE;
    ordered = { heading: NONE, pace: uo.SteerStop };
    return;
  }
  const pointed = steering.goal !== undefined;
  if (steering.goal) course = courseFor(steering.goal);
  if (steering.held !== NONE) course = NONE;
  stop();
  const heading = Math.max(steering.held, course), pace = heading === NONE ? uo.SteerStop : steering.otherPace ? uo.SteerSlow : uo.SteerFast;
  if (!pointed && heading === ordered.heading && pace === ordered.pace) return;
  ordered = { heading, pace };
  send(uo.Steer, { player: serial, heading: Math.max(0, heading), pace });
});
