// Play by touch. Taps become the mouse's clicks, which browsers make unevenly, so that the rest of the client knows one pointer.

import { askMenu } from './actions.js';
import { steerAt, stopSteering, thingAt } from './input.js';
import { canvas, zoom } from './scene.js';
import { byId } from './ui/dom.js';
import { world } from './world.js';

const HOLD_MS = 450, DOUBLE_MS = 400;
/** In pixels: how far a finger may stray and still be tapping, and how far apart two taps may be. */
const SLOP = 10, DOUBLE_SLOP = 30;
const game = byId('game');
/** The latest event of each finger that is down on the world or on an item. @type {Map<number, PointerEvent>} */
const fingers = new Map();
/** What the fingers are doing, from the first one's landing until the last one's lifting.
 * @type {{press: PointerEvent, kind: 'tap' | 'steer' | 'pinch' | 'spent', timer: number, zoomPerPixel: number} | undefined} */
let gesture;
/** @type {PointerEvent | undefined} */
let lastTap;

/** @param {PointerEvent} a @param {PointerEvent} b */
const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
/** @param {EventTarget | null} target */
const isPlayfield = target => target === canvas || target instanceof Element && target.closest('.slot') !== null;

function spread() {
  const [a, b] = fingers.values();
  return Math.max(1, apart(a, b));
}

/** A finger that stays on a thing asks for its menu, and one on the ground steers. */
function held() {
  if (gesture?.kind !== 'tap') return;
  const thing = thingAt(gesture.press);
  gesture.kind = thing ? 'spent' : 'steer';
  if (thing) askMenu(thing.serial); else steerAt(gesture.press);
}

/** @param {PointerEvent} press */
function tapped(press) {
  const first = lastTap && press.timeStamp - lastTap.timeStamp < DOUBLE_MS && apart(press, lastTap) < DOUBLE_SLOP ? lastTap : undefined;
  const { clientX, clientY } = first ?? press;
  lastTap = first ? undefined : press;
  document.elementFromPoint(clientX, clientY)?.dispatchEvent(new MouseEvent(first ? 'dblclick' : 'click', { clientX, clientY, detail: first ? 2 : 1, bubbles: true }));
}

// Capturing, since a listener may stop a press that it takes for itself, and still needs the click.
addEventListener('pointerdown', event => {
  if (event.pointerType !== 'touch' || !isPlayfield(event.target)) return;
  if (event.isPrimary) fingers.clear();
  fingers.set(event.pointerId, event);
  if (event.isPrimary || !gesture) {
    gesture = { press: event, kind: 'tap', timer: setTimeout(held, HOLD_MS), zoomPerPixel: 0 };
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur(); // which puts the keyboard away
  } else {
    stopSteering();
    Object.assign(gesture, { kind: 'pinch', zoomPerPixel: zoom.value / spread() });
  }
}, true);

addEventListener('pointermove', event => {
  if (!gesture || !fingers.has(event.pointerId)) return;
  fingers.set(event.pointerId, event);
  if (gesture.kind === 'pinch' && fingers.size > 1) {
    zoom.setWithinRange(Math.round(gesture.zoomPerPixel * spread() * 20) / 20);
  } else if (gesture.kind === 'tap' && apart(event, gesture.press) > SLOP) {
    const dragsItem = event.target !== canvas || world.items.get(thingAt(gesture.press)?.serial ?? 0)?.movable;
    gesture.kind = dragsItem ? 'spent' : 'steer';
    if (!dragsItem) steerAt(event);
  }
});

for (const type of /** @type {const} */ (['pointerup', 'pointercancel'])) {
  addEventListener(type, event => {
    if (!gesture || !fingers.delete(event.pointerId) || fingers.size > 0) return;
    const { kind, press, timer } = gesture;
    // On a busy page, the timer may have run before the news of a short tap came.
    const brief = event.timeStamp - press.timeStamp < HOLD_MS && apart(event, press) <= SLOP && kind !== 'pinch';
    clearTimeout(timer);
    gesture = undefined;
    stopSteering();
    if ((kind === 'tap' || brief) && type === 'pointerup') tapped(press);
  });
}
game.addEventListener('touchend', event => isPlayfield(event.target) && event.cancelable && event.preventDefault());
