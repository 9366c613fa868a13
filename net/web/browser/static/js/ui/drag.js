// Drag and drop. An item is lifted only once it is dropped, so the hand is never left full.

import { ANYWHERE } from '../actions.js';
import { isContainer } from '../art/items.js';
import { captionOf } from '../captions.js';
import { frame, Signal } from '../events.js';
import { send } from '../net.js';
import * as uo from '../packets.js';
import { canvas, pick } from '../scene.js';
import { Flag, tileInfo } from '../terrain.js';
import { Layer, world, wornOn } from '../world.js';
import { div, el, follow, form, place, submit } from './dom.js';
import { note } from './journal.js';
import { itemPicture } from './pictures.js';
import { closeWindow, openWindow } from './windows.js';

/** @typedef {import('../world.js').Item} Item */
/** A container, a pile, a mobile or the ground. @typedef {{onto: number, at?: import('../wire.js').Point, worn?: boolean}} Destination */

const DRAG_PIXELS = 5, FINGER_PIXELS = 10;
/** A pile that is split where it lies has its parts so far apart in a UO client's window. */
const SPLIT_PIXELS = 6;
let moved = false;
/** An item has been dropped on the bar of shortcuts, and stays where it was. @type {Signal<{item: Item, release: PointerEvent}>} */
export const offered = new Signal();

/** Whether the latest press became a drag, so that its click should be ignored. */
export const dragged = () => moved;
addEventListener('pointerdown', () => moved = false, true);

/** The land, floor or table top under the pointer. @param {MouseEvent} event */
export function floorAt(event) {
  return pick(event.clientX, event.clientY, thing => !thing.serial && tileInfo(thing.graphic).flags & Flag.surface && thing.z < world.player.z + 20);
}

/** Has a picture follow the pointer, if a press becomes a drag. @param {Node} picture @param {PointerEvent} press @param {(release: PointerEvent) => void} dropped */
export function carry(picture, press, dropped) {
  const held = el('div', { id: 'held' }, picture), finger = press.pointerType === 'touch';
  follow(event => {
    moved ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > (finger ? FINGER_PIXELS : DRAG_PIXELS);
    if (!moved) return;
    document.body.append(held);
    place(held, event.clientX - 18, event.clientY - 18);
  }, event => {
    if (moved && event.type === 'pointerup') dropped(event);
    held.remove(); // only now, for an empty bar of shortcuts goes with it
  });
}

/** Makes a press on an item a drag, if the pointer moves. @param {Item} item @param {PointerEvent} press */
export function armDrag(item, press) {
  captionOf(item.serial); // so that a shortcut can be named after it
  carry(itemPicture(item), press, event => {
    if (document.elementFromPoint(event.clientX, event.clientY)?.closest('#shortcuts')) return offered.emit({ item, release: event });
    const to = destination(item, event);
    if (!to) note('That cannot be put there.');
    else if (item.amount > 1 && (event.shiftKey || press.shiftKey || press.pointerType === 'touch')) askAmount(item, to, event);
    else move(item, item.amount, to);
  });
}

/** @param {Item} item @param {number} amount @param {Destination} to */
function move({ serial, parent, x, y, amount: whole }, amount, { onto, at, worn }) {
  const into = onto === world.player.serial ? wornOn(onto, Layer.backpack)?.serial : onto;
  // Left to the server, the part would rejoin the rest.
  const beside = amount < whole && into === parent ? { x: x + SPLIT_PIXELS, y: y + SPLIT_PIXELS, z: 0 } : ANYWHERE;
  send(uo.Lift, { serial, amount });
  if (worn) send(uo.Equip, { serial, wearer: onto }); else send(uo.Drop, { serial, at: at ?? beside, onto });
}

/** Where the pointer would put an item. @param {Item} item @param {PointerEvent} event @returns {Destination | undefined} */
function destination(item, event) {
  const takes = (/** @type {number} */ serial) => {
    const other = world.items.get(serial);
    if (!other || other.serial === item.serial) return world.mobiles.has(serial);
    return other.graphic === item.graphic && !other.layer || isContainer(other.graphic);
  };
  const under = document.elementFromPoint(event.clientX, event.clientY);
  if (under === canvas) {
    const thing = pick(event.clientX, event.clientY, candidate => takes(candidate.serial)), floor = floorAt(event);
    return thing?.serial ? { onto: thing.serial } : floor && { onto: uo.Ground, at: floor };
  }
  const marked = (/** @type {string} */ name) => Number(under?.closest(`[data-${name}]`)?.getAttribute(`data-${name}`) ?? 0);
  if (takes(marked('serial'))) return { onto: marked('serial') };
  if (marked('container')) return { onto: marked('container') };
  return marked('wearer') ? { onto: marked('wearer'), worn: true } : undefined;
}

/** @param {Item} item @param {Destination} to @param {PointerEvent} event */
function askAmount(item, to, event) {
  const amount = el('input', { type: 'number', name: 'amount', ariaLabel: 'How many', required: true, min: '1', max: `${item.amount}`, value: `${event.pointerType === 'touch' ? item.amount : item.amount >> 1}` });
  const content = form(() => {
    closeWindow('split');
    move(world.items.get(item.serial) ?? item, amount.valueAsNumber, to);
  }, div('row', itemPicture(item), amount, submit('Move')));
  openWindow('split', 'How many?', content, { x: event.clientX, y: event.clientY });
  amount.select();
  const stop = frame.on(() => {
    if (!content.isConnected) return stop();
    if (world.items.has(item.serial) && (to.onto === uo.Ground || world.items.has(to.onto) || world.mobiles.has(to.onto))) return;
    closeWindow('split');
    note('Nothing was moved: that is out of your reach now.');
  });
}
