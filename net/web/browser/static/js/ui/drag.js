// Drag and drop. An item is lifted only once it is dropped, so the hand is never left full.

import { ANYWHERE } from '../actions.js';
import { send } from '../net.js';
import * as uo from '../packets.js';
import { canvas, pick } from '../scene.js';
import { Flag, tileInfo } from '../terrain.js';
import { CORPSE, world } from '../world.js';
import { div, el, follow, form, place, submit } from './dom.js';
import { itemPicture } from './pictures.js';
import { closeWindow, openWindow } from './windows.js';

/** @typedef {import('../world.js').Item} Item */

const DRAG_PIXELS = 5, FINGER_PIXELS = 10;
/** The graphics of chests and bags, which generated terrain does not describe. */
const CONTAINERS = [0xE75, 0xE76, 0xE79, 0xE43, 0xE7C, CORPSE];
let moved = false;

/** Whether the latest press became a drag, so that its click should be ignored. */
export const dragged = () => moved;
addEventListener('pointerdown', () => moved = false, true);

/** The land, floor or table top under the pointer. @param {MouseEvent} event */
export function floorAt(event) {
  return pick(event.clientX, event.clientY, thing => !thing.serial && tileInfo(thing.graphic).flags & Flag.surface && thing.z < world.player.z + 20);
}

/** Makes a press on an item a drag, if the pointer moves. @param {Item} item @param {PointerEvent} press */
export function armDrag(item, press) {
  const held = el('div', { id: 'held' }, itemPicture(item)), finger = press.pointerType === 'touch';
  follow(event => {
    moved ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > (finger ? FINGER_PIXELS : DRAG_PIXELS);
    if (!moved) return;
    document.body.append(held);
    place(held, event.clientX - 18, event.clientY - 18);
  }, event => {
    held.remove();
    const drop = moved && event.type === 'pointerup' && destination(item, event);
    if (!drop) return;
    const move = (/** @type {number} */ amount) => {
      send(uo.Lift, { serial: item.serial, amount });
      drop();
    };
    if (item.amount > 1 && (event.shiftKey || press.shiftKey || finger)) askAmount(item, event, move); else move(item.amount);
  });
}

/** What puts the lifted item where the pointer is. @param {Item} item @param {PointerEvent} event */
function destination(item, event) {
  const onto = (/** @type {number} */ serial, at = ANYWHERE) => () => send(uo.Drop, { serial: item.serial, at, onto: serial });
  const takes = (/** @type {number} */ serial) => {
    const other = world.items.get(serial);
    if (!other || other.serial === item.serial) return world.mobiles.has(serial);
    return other.graphic === item.graphic && !other.layer || CONTAINERS.includes(other.graphic) || Boolean(tileInfo(other.graphic).flags & Flag.container);
  };
  const under = document.elementFromPoint(event.clientX, event.clientY);
  if (under === canvas) {
    const thing = pick(event.clientX, event.clientY, candidate => takes(candidate.serial)), floor = floorAt(event);
    return thing?.serial ? onto(thing.serial) : floor && onto(uo.Ground, floor);
  }
  const marked = (/** @type {string} */ name) => Number(under?.closest(`[data-${name}]`)?.getAttribute(`data-${name}`) ?? 0);
  if (takes(marked('serial'))) return onto(marked('serial'));
  if (marked('container')) return onto(marked('container'));
  const wearer = marked('wearer');
  return wearer ? () => send(uo.Equip, { serial: item.serial, wearer }) : undefined;
}

/** @param {Item} item @param {PointerEvent} event @param {(amount: number) => void} chosen */
function askAmount(item, event, chosen) {
  const amount = el('input', { type: 'number', name: 'amount', required: true, min: '1', max: `${item.amount}`, value: `${event.pointerType === 'touch' ? item.amount : item.amount >> 1}` });
  const content = form(() => {
    closeWindow('split');
    chosen(amount.valueAsNumber);
  }, div('row', itemPicture(item), amount, submit('Move')));
  openWindow('split', 'How many?', content, { x: event.clientX, y: event.clientY });
  amount.select();
}
