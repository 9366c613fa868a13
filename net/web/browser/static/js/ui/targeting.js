// When the target menu opens and closes. The server builds it, and checks the choice.

import { thingAt } from '../input.js';
import { disconnected, onPacket, send } from '../net.js';
import * as uo from '../packets.js';
import { canvas, pick, toPage } from '../scene.js';
import { cliloc, plain } from '../text.js';
import { world } from '../world.js';
import { typing } from './dom.js';
import { note } from './journal.js';
import * as menu from './target-menu.js';
import { activation, keyOf } from './target-settings.js';

const PATIENCE_MS = 5000, WHOLE_WINDOW = 0xFFFF;
/** Why the server closed a menu or refused its choice, where the player cannot tell. @type {Record<string, string>} */
const REASONS = {
  target_changed: 'The menu has closed: that has moved, gone or is too far away.', action_unavailable: 'That can no longer be done.',
  provider_disabled: 'You cannot choose an action just now.', resource_stopped: 'The menu has closed: the shard has changed its scripts.',
};

/** A key is spent if it is still down after a menu has closed: it takes a fresh press to open another. */
let key = 'up';
/** The menu that is shown or awaited. @type {{timer: number} | undefined} */
let open;
/** Whether the toolbar stands in for the key, which then needs no release. */
let byButton = false;
let epoch = 0, swallowsClick = false;

/** @param {'up' | 'held' | 'spent'} state */
function setKey(state) {
  key = state === 'spent' && byButton ? 'up' : state;
  byButton &&= key === 'held';
  document.body.classList.toggle('targeting', key === 'held');
}

/** @param {string} [reason] What to tell the server, unless it knows. */
function close(reason) {
  if (!open) return;
  if (reason) send(uo.TargetMenuClosed, { epoch, reason });
  clearTimeout(open.timer);
  open = undefined;
  menu.hide();
}

/** Closes the menu, and gives the controls back even if the key is still down. @param {string} [reason] */
function finish(reason) {
  close(reason);
  if (key === 'held') setKey('spent');
}

/** Stands in for the key where there is none: the next press opens the menu. */
export function toggleTargeting() {
  if (key === 'held') return finish('cancelled');
  byButton = true;
  setKey('held');
}

/** The tile that would be under the pointer if the land went on at the player's height. @param {MouseEvent} event */
function beyond(event) {
  const { x, y, z } = world.player, here = toPage({ x, y, z }), east = toPage({ x: x + 1, y, z });
  const across = (event.clientX - here.x) / (east.x - here.x), down = (event.clientY - here.y) / (east.y - here.y);
  return { x: x + Math.round((down + across) / 2), y: y + Math.round((down - across) / 2), z, serial: 0, graphic: 0 };
}

/** @param {MouseEvent} event @param {import('../actions.js').Target} [hit] */
function request(event, hit) {
  const target = hit ?? beyond(event);
  close();
  open = { timer: setTimeout(() => menu.say('The shard is not answering'), PATIENCE_MS) };
  menu.wait(event.clientX, event.clientY);
  send(uo.TargetMenuRequest, {
    epoch: ++epoch, serial: target.serial, at: target, graphic: target.graphic, miss: !hit,
    screenX: event.clientX / innerWidth * WHOLE_WINDOW, screenY: event.clientY / innerHeight * WHOLE_WINDOW,
  });
}

menu.chosen.on(token => {
  send(uo.TargetMenuChoice, { epoch, token });
  finish();
});

onPacket(uo.TargetMenu, answer => {
  if (answer.epoch !== epoch || !open) return;
  clearTimeout(open.timer);
  const rows = answer.rows.map(row => ({ ...row, label: row.label || plain(cliloc(row.cliloc)) }));
  if (rows.length) menu.list(rows); else menu.say('Nothing to do here');
});
onPacket(uo.TargetMenuClosed, closed => {
  if (closed.epoch !== epoch) return;
  if (REASONS[closed.reason]) note(REASONS[closed.reason]);
  if (closed.reason === 'target_changed') close(); else finish();
});
// The server closes its side of these itself, with the reason.
onPacket(uo.DeathScreen, () => finish());
disconnected.on(() => finish());

addEventListener('keydown', event => {
  if (!world.inWorld) return;
  if (keyOf(event) === activation.value) {
    if (typing(event)) return;
    if (!event.repeat) setKey('held');
  } else if (event.code === 'Escape' && (open || key === 'held')) {
    finish('cancelled');
  } else if (!open || !menu.press(event)) {
    return;
  }
  event.preventDefault();
  event.stopPropagation();
}, true);

addEventListener('keyup', event => {
  if (keyOf(event) !== activation.value || key === 'up') return;
  event.preventDefault(); // Alt alone would go to the browser's own menu
  close('input_released');
  setKey('up');
}, true);

addEventListener('blur', () => {
  close('pause');
  setKey('up');
});

addEventListener('pointerdown', event => {
  // A modifier may have gone down while a text field or another window had the keys.
  if (key === 'up' && world.inWorld && event.getModifierState(activation.value)) setKey('held');
  swallowsClick = false;
  if (key !== 'held') return;
  if (event.button === 2) {
    finish('cancelled');
  } else if (event.button !== 0 || menu.holds(event.target)) {
    return;
  } else if (thingAt(event) || event.target === canvas) {
    request(event, thingAt(event) ?? pick(event.clientX, event.clientY));
    swallowsClick = true;
  } else {
    return close('cancelled');
  }
  event.preventDefault();
  event.stopPropagation();
}, true);

// A click that comes from the keyboard has no detail.
for (const type of /** @type {const} */ (['click', 'dblclick'])) {
  addEventListener(type, event => swallowsClick && event.detail > 0 && event.stopPropagation(), true);
}
