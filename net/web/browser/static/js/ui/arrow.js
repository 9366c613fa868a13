// The arrow that points to what the player is tracking.

import { frame } from '../events.js';
import { disconnected, onPacket, send } from '../net.js';
import * as uo from '../packets.js';
import { toPage } from '../scene.js';
import { distance, world } from '../world.js';
import { button, byId, div, el } from './dom.js';
import { glyph } from './glyphs.js';

/** In pixels: how far from the player the arrow goes, and how far short of its mark it stops. */
const ORBIT = 130, SHORT = 36, CHEST = 8;
const arrow = el('div', { id: 'arrow', hidden: true }, glyph('pointer')), range = div('grow');
const stop = Object.assign(button('×', () => send(uo.ArrowClick, { right: true }), 'close'), { ariaLabel: 'Stop tracking' });
const card = el('div', { id: 'tracking', className: 'panel row errand', hidden: true }, range, stop);
/** @type {uo.Arrow | undefined} */
let mark;

/** @param {uo.Arrow | undefined} next */
function point(next) {
  mark = next;
  arrow.hidden = card.hidden = !mark;
}

byId('world').after(arrow);
byId('corner').append(card);
onPacket(uo.Arrow, news => {
  if (news.on) point(news); else if (news.serial === mark?.serial) point(undefined);
});
disconnected.on(() => point(undefined));
frame.on(now => {
  if (!mark) return;
  const self = world.player.drawnAt(now), goal = { x: mark.x, y: mark.y, z: self.z + CHEST }, tiles = distance(world.player, goal);
  const from = toPage({ ...self, z: goal.z }), to = toPage(goal), dx = to.x - from.x, dy = to.y - from.y;
  const angle = tiles ? Math.atan2(dy, dx) : Math.PI / 2, reach = Math.min(ORBIT, Math.hypot(dx, dy) - SHORT);
  arrow.style.transform = `translate(${from.x}px, ${from.y}px) rotate(${angle}rad) translateX(${reach}px)`;
  const text = `Tracking: ${tiles} ${tiles === 1 ? 'tile' : 'tiles'}`;
  if (range.textContent !== text) range.textContent = text;
});
