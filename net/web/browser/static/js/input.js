// Keys and the pointer. A listener that captures an event and stops it comes before all of this.

import { aim, aiming, aimingAnywhere, askMenu, askName, use } from './actions.js';
import { approach } from './approach.js';
import { isMoongate } from './art/items.js';
import { canvas, pick, roofed, toPage, zoom } from './scene.js';
import { byId, typing } from './ui/dom.js';
import { armDrag, dragged, floorAt } from './ui/drag.js';
import { closeTopWindow } from './ui/windows.js';
import { steering, tap, walkTo } from './walk.js';
import { distance, world } from './world.js';

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowUp: [0, -1], KeyW: [0, -1], ArrowDown: [0, 1], KeyS: [0, 1], ArrowLeft: [-1, 0], KeyA: [-1, 0], ArrowRight: [1, 0], KeyD: [1, 0] };
/** What a key does, by its code. @type {Record<string, () => void>} */
export const shortcuts = {
  Enter: () => byId('say').focus(),
  Escape: () => aiming() ? aim() : closeTopWindow(),
};
/** @type {Set<string>} */
const pressed = new Set();

/** The direction that points along a line on the screen, where north is up and to the right. @param {number} x @param {number} y */
const directionOf = (x, y) => x || y ? Math.round(Math.atan2(x, -y) / (Math.PI / 4)) + 7 & 7 : -1;

function steerByKeys() {
  const sum = (/** @type {number} */ axis) => Math.sign([...pressed].reduce((total, code) => total + ARROWS[code][axis], 0));
  steering.held = directionOf(sum(0), sum(1));
}

/** @param {PointerEvent} event */
function steerByPointer(event) {
  const self = toPage(world.player.drawnAt(performance.now()));
  steering.held = directionOf(event.clientX - self.x, event.clientY - self.y);
}

/** The mobile or item under the pointer, in the world or in a window. @param {MouseEvent} event */
export function thingAt(event) {
  const slot = event.target instanceof Element ? event.target.closest('[data-serial]') : null;
  if (slot instanceof HTMLElement) return { x: 0, y: 0, z: 0, graphic: 0, serial: Number(slot.dataset.serial) };
  const thing = event.target === canvas ? pick(event.clientX, event.clientY, candidate => candidate.serial) : undefined;
  return thing?.serial ? thing : undefined;
}

/** As thingAt, but a gate that the player stands in comes before the player. @param {MouseEvent} event */
function usableAt(event) {
  const thing = thingAt(event), self = event.target === canvas && thing?.serial === world.player.serial;
  const gate = self ? pick(event.clientX, event.clientY, other => other.serial && isMoongate(other.graphic) && distance(other, world.player) === 0) : undefined;
  return gate?.serial ? gate : thing;
}

addEventListener('keydown', event => {
  steering.otherPace = event.shiftKey;
  const pressesButton = event.code === 'Enter' && event.target instanceof HTMLButtonElement;
  if (!world.inWorld || typing(event) || pressesButton || event.ctrlKey || event.metaKey || event.altKey) return;
  if (!ARROWS[event.code] && !shortcuts[event.code]) return;
  event.preventDefault();
  if (event.repeat) return;
  if (!ARROWS[event.code]) return shortcuts[event.code]();
  pressed.add(event.code);
  steerByKeys();
  tap(steering.held);
});
addEventListener('keyup', event => {
  steering.otherPace = event.shiftKey;
  if (pressed.delete(event.code)) steerByKeys();
});
addEventListener('blur', () => {
  pressed.clear();
  steerByKeys();
});

const game = byId('game');
let steeringByPointer = false;

/** Walks towards the pointer, until it is released. @param {PointerEvent} event */
export function steerAt(event) {
  steeringByPointer = true;
  steerByPointer(event);
  tap(steering.held);
}

export function stopSteering() {
  steeringByPointer = false;
  steerByKeys();
}

game.addEventListener('contextmenu', event => typing(event) || event.preventDefault());
game.addEventListener('pointerdown', event => {
  const thing = thingAt(event), item = world.items.get(thing?.serial ?? 0);
  if (event.button === 0 && item?.movable && !aiming()) armDrag(item, event);
  if (event.button !== 2) return;
  if (thing) {
    askMenu(thing.serial);
  } else if (event.target === canvas) {
    steerAt(event);
  }
});
addEventListener('pointermove', event => steeringByPointer && steerByPointer(event));
addEventListener('pointerup', stopSteering);
game.addEventListener('click', event => {
  if (dragged() || event.detail > 1) return;
  const thing = thingAt(event), inScene = event.target === canvas;
  if (aiming()) {
    const target = thing ?? (inScene && aimingAnywhere() ? pick(event.clientX, event.clientY) : undefined);
    if (target) aim(target);
  } else if (inScene && thing && !(world.mobiles.has(thing.serial) && roofed(thing))) {
    askName((usableAt(event) ?? thing).serial);
  } else if (inScene) {
    const floor = floorAt(event);
    if (floor) walkTo(floor);
  }
});
game.addEventListener('dblclick', event => {
  const thing = usableAt(event);
  if (thing) (event.target === canvas ? approach : use)(thing.serial);
});
canvas.addEventListener('wheel', event => {
  zoom.setWithinRange(zoom.value - Math.sign(event.deltaY) * (zoom.range?.step ?? 0));
}, { passive: true });
