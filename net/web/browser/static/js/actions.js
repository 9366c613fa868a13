// What the player asks of the server, and the target cursor.

import { disconnected, onPacket, send } from './net.js';
import { Layer, world, wornOn } from './world.js';

/** What the pointer is on: a mobile or item, a static (no serial), or land (no graphic either).
 * @typedef {import('./wire.js').Point & {serial: number, graphic: number}} Target */

/** The x and y that leave the spot to the server, and the container that is the ground. */
export const ANYWHERE = { x: 0xFFFF, y: 0xFFFF, z: 0 }, GROUND = 0xFFFFFFFF;
const CANCEL = 3, PAPERDOLL = 0x80000000;

/** @typedef {{location: number, id: number, intent: number}} Cursor */
/** @type {Cursor | undefined} */
let cursor;

/** A double click: an attack on another mobile in war mode, and otherwise use. @param {number} serial */
export function use(serial) {
  const hostile = world.war && world.mobiles.has(serial) && serial !== world.player.serial;
  send(hostile ? 0x05 : 0x06, w => w.u32(serial));
}

/** @param {number} serial */
export const askName = serial => send(0x09, w => w.u32(serial));
/** @param {number} serial */
export const askMenu = serial => send(0xBF13, w => w.u32(serial));
export const openPaperdoll = () => send(0x06, w => w.u32(world.player.serial + PAPERDOLL));
export const toggleWar = () => send(0x72, w => w.u8(Number(!world.war)));

export function openBackpack() {
  const pack = wornOn(world.player.serial, Layer.backpack);
  if (pack) use(pack.serial);
}

/** Whether the server is waiting for a target. */
export const aiming = () => cursor !== undefined;

/** Answers the target cursor. No target cancels it. @param {Target} [target] */
export function aim(target = { ...ANYWHERE, serial: 0, graphic: 0 }) {
  const asked = cursor;
  if (!asked) return;
  send(0x6C, w => w.u8(asked.location).u32(asked.id).u8(asked.intent).u32(target.serial).point(target, 2).u16(target.graphic));
  setCursor(undefined);
}

/** Whether the cursor takes land and statics too. */
export const aimingAnywhere = () => Boolean(cursor?.location);

/** @param {Cursor | undefined} next */
function setCursor(next) {
  cursor = next;
  document.body.classList.toggle('aiming', aiming());
}

onPacket(0x6C, r => {
  const next = { location: r.u8(), id: r.u32(), intent: r.u8() };
  setCursor(next.intent === CANCEL ? undefined : next);
});
disconnected.on(() => setCursor(undefined));
