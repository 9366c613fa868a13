// What the server has shown this client: the player, mobiles, items and the sky.

import { Signal } from './events.js';
import { disconnected, onPacket, send } from './net.js';

/** @typedef {import('./wire.js').Point} Point */
/** @typedef {import('./wire.js').Reader} Reader */
/** @typedef {{now: number, max: number}} Gauge */
/**
 * An item lies at x, y, z if its parent is 0. Otherwise it is worn on a layer, or in a container.
 * @typedef {Point & {serial: number, graphic: number, hue: number, amount: number, parent: number, layer: number, movable: boolean}} Item
 */

const WALK_MS = 400, RUN_MS = 200;
export const CORPSE = 0x2006;
export const Layer = { hair: 0x0B, beard: 0x10, backpack: 0x15, mount: 0x19, bank: 0x1D };
/** The change in x and y of a step, by direction. */
export const OFFSETS = [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]];
export const GHOSTS = [0x192, 0x193, 0x25F, 0x260, 0x2B6, 0x2B7];
/** A glide outlasts its step a little, so that jitter does not make a walker stutter. */
const GLIDE_SLACK = 1.15;

export class Mobile {
  x = 0; y = 0; z = 0; facing = 0; body = 0; hue = 0; flags = 0; notoriety = 1; name = '';
  /** @type {Gauge} */
  hits = { now: 0, max: 0 };
  /** When it last swung or gestured. */
  actedAt = -Infinity;
  #from = { x: 0, y: 0, z: 0 }; #leftAt = 0; #glideMs = 1;

  /** @param {number} serial */
  constructor(serial) { this.serial = serial; }

  get ghost() { return GHOSTS.includes(this.body); }
  get hidden() { return (this.flags & 0x80) !== 0; }
  /** The item that stands for what it rides. */
  get mount() { return wornOn(this.serial, Layer.mount); }

  /** How long a step takes. A rider goes twice as fast. @param {boolean} running */
  stepMs(running) { return (running ? RUN_MS : WALK_MS) / (this.mount ? 2 : 1); }

  /** Glides to a nearby tile, and jumps to a far one. @param {Point} to @param {boolean} running */
  moveTo(to, running) {
    if (to.x === this.x && to.y === this.y && to.z === this.z) return;
    const now = performance.now(), near = distance(this, to) <= 2;
    this.#from = near ? this.drawnAt(now) : to;
    this.#leftAt = near ? now : -Infinity;
    this.#glideMs = this.stepMs(running) * GLIDE_SLACK;
    Object.assign(this, { x: to.x, y: to.y, z: to.z });
  }

  /** Where it is between tiles. @param {number} now */
  drawnAt(now) {
    const left = 1 - Math.min(1, Math.max(0, now - this.#leftAt) / this.#glideMs), from = this.#from;
    return { x: this.x + (from.x - this.x) * left, y: this.y + (from.y - this.y) * left, z: this.z + (from.z - this.z) * left, moving: left > 0 };
  }
}

const blank = () => ({
  player: new Mobile(0), inWorld: false, facet: -1, war: false, opponent: 0, darkness: 0, weather: { kind: 0xFF, particles: 0 },
  mobiles: /** @type {Map<number, Mobile>} */ (new Map()),
  items: /** @type {Map<number, Item>} */ (new Map()),
  stats: { mana: { now: 0, max: 0 }, stamina: { now: 0, max: 0 }, gold: 0, armour: 0, weight: 0, maxWeight: 0 },
});
export const world = blank();
/** The serial of something whose contents, clothes or numbers have changed. @type {Signal<number>} */
export const changed = new Signal();
/** The serial of something that has gone from view. @type {Signal<number>} */
export const removed = new Signal();
/** @type {Map<number, Set<Item>>} */
const children = new Map();

/** In tiles, ignoring height. @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
/** What a container holds or a mobile wears, or for 0 what lies on the ground. @param {number} serial */
export const contents = serial => [...children.get(serial) ?? []];
/** @param {number} serial @param {number} layer */
export const wornOn = (serial, layer) => contents(serial).find(item => item.layer === layer);

/** @param {Partial<Item> & {serial: number}} fields */
function put(fields) {
  const item = { x: 0, y: 0, z: 0, graphic: 0, hue: 0, amount: 1, parent: 0, layer: 0, movable: true, ...fields };
  detach(item.serial);
  world.items.set(item.serial, item);
  children.set(item.parent, (children.get(item.parent) ?? new Set()).add(item));
  changed.emit(item.parent);
}

/** @param {number} serial */
function detach(serial) {
  const item = world.items.get(serial);
  if (!item) return;
  world.items.delete(serial);
  children.get(item.parent)?.delete(item);
  changed.emit(item.parent);
}

/** @param {number} serial */
function remove(serial) {
  if (serial === world.player.serial) return;
  empty(serial);
  detach(serial);
  children.delete(serial);
  world.mobiles.delete(serial);
  removed.emit(serial);
}

/** Forgets what something holds. @param {number} serial */
export function empty(serial) {
  for (const item of contents(serial)) remove(item.serial);
}

/** Forgets what lies farther away than a test allows. @param {(thing: Point) => boolean} far */
function forget(far) {
  for (const thing of [...world.mobiles.values(), ...contents(0)]) if (far(thing)) remove(thing.serial);
}

let viewRange = 24;
/** The server expects a client to drop by itself what it has walked away from. */
export const forgetDistant = () => forget(thing => distance(thing, world.player) > viewRange);

/** @param {Reader} r */
function readMobile(r) {
  const serial = r.u32(), known = world.mobiles.get(serial), mobile = known ?? new Mobile(serial);
  mobile.body = r.u16();
  const at = r.point(), heading = r.u8();
  Object.assign(mobile, { hue: r.u16(), flags: r.u8(), notoriety: r.u8() });
  if (mobile !== world.player) {
    mobile.moveTo(at, heading > 0x7F);
    mobile.facing = heading & 7;
  }
  world.mobiles.set(serial, mobile);
  if (!known) send(0x34, w => w.u32(0).u8(4).u32(serial));
  return mobile;
}

/** @param {Reader} r */
function readContained(r) {
  put({ serial: r.u32(), graphic: r.u16(), amount: r.skip(1).u16(), x: r.u16(), y: r.u16(), parent: r.skip(1).u32(), hue: r.u16() });
}

/** @param {Reader} r @param {('hits' | 'mana' | 'stamina')[]} names */
function readVitals(r, ...names) {
  const mobile = world.mobiles.get(r.u32());
  if (!mobile) return;
  for (const name of names) {
    const gauge = { max: r.u16(), now: r.u16() };
    if (name === 'hits') mobile.hits = gauge; else if (mobile === world.player) world.stats[name] = gauge;
  }
  changed.emit(mobile.serial);
}

/** @param {number} serial */
function act(serial) {
  const mobile = world.mobiles.get(serial);
  if (mobile) mobile.actedAt = performance.now();
}

disconnected.on(() => {
  children.clear();
  Object.assign(world, blank());
});
onPacket(0x1B, r => {
  world.player = new Mobile(r.u32());
  world.mobiles.set(world.player.serial, world.player);
  send(0xC8, w => w.u8(24));
});
onPacket(0x55, () => world.inWorld = true);
onPacket(0xC8, r => viewRange = r.u8());
onPacket(0xBF08, r => {
  const facet = r.u8();
  if (facet !== world.facet) forget(() => true);
  world.facet = facet;
});
onPacket(0x20, r => {
  const player = Object.assign(world.player, { body: r.skip(4).u16(), hue: r.skip(1).u16(), flags: r.u8() });
  const x = r.u16(), y = r.u16();
  player.facing = r.skip(2).u8() & 7;
  player.moveTo({ x, y, z: r.i8() }, true);
  forgetDistant();
  changed.emit(player.serial);
});
onPacket(0x77, readMobile);
onPacket(0x78, r => {
  const parent = readMobile(r).serial, before = contents(parent).filter(item => item.layer <= Layer.mount); // a bank box is never listed
  for (let serial; (serial = r.u32());) put({ serial, graphic: r.u16(), layer: r.u8(), hue: r.u16(), parent });
  for (const item of before) if (world.items.get(item.serial) === item) remove(item.serial);
});
onPacket(0x1D, r => remove(r.u32()));
onPacket(0xF3, r => put({
  serial: r.skip(3).u32(), graphic: r.u16(), amount: r.skip(1).u16(), ...r.skip(2).point(), hue: r.skip(1).u16(), movable: (r.u8() & 0x20) !== 0,
}));
onPacket(0x2E, r => put({ serial: r.u32(), graphic: r.u16(), layer: r.skip(1).u8(), parent: r.u32(), hue: r.u16() }));
onPacket(0x25, readContained);
onPacket(0x3C, r => {
  const count = r.u16();
  if (count > 0) {
    empty(r.skip(14).u32());
    r.skip(-18).list(count, () => readContained(r));
  }
});
onPacket(0x11, r => {
  const mobile = world.mobiles.get(r.u32()), gauge = () => ({ now: r.u16(), max: r.u16() });
  if (!mobile) return;
  Object.assign(mobile, { name: r.text(30), hits: gauge() });
  if (r.skip(1).u8() > 0) {
    r.skip(7);
    world.stats = { stamina: gauge(), mana: gauge(), gold: r.u32(), armour: r.u16(), weight: r.u16(), maxWeight: r.u16() };
  }
  changed.emit(mobile.serial);
});
onPacket(0xA1, r => readVitals(r, 'hits'));
onPacket(0xA2, r => readVitals(r, 'mana'));
onPacket(0xA3, r => readVitals(r, 'stamina'));
onPacket(0x2D, r => readVitals(r, 'hits', 'mana', 'stamina'));
onPacket(0x6E, r => act(r.u32()));
onPacket(0x2F, r => act(r.skip(1).u32()));
onPacket(0x72, r => world.war = r.u8() !== 0);
onPacket(0xAA, r => world.opponent = r.u32());
onPacket(0xAF, r => remove(r.u32()));
onPacket(0x2C, () => send(0x72));
onPacket(0x4F, r => world.darkness = r.u8());
onPacket(0x65, r => world.weather = { kind: r.u8(), particles: r.u8() });
