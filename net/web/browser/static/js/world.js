// What the server has shown this client: the player, mobiles, items and the sky.

import { Signal } from './events.js';
import { disconnected, onPacket, send } from './net.js';
import * as uo from './packets.js';
import { shapeCame } from './shapes.js';
import { boatUnder, fromEdge, lagOf, structures } from './structures.js';

/** @typedef {import('./wire.js').Point} Point */
/** @typedef {{now: number, max: number}} Gauge */
/**
 * An item lies at x, y, z if its parent is 0. Otherwise it is worn on a layer, or in a container.
 * @typedef {Point & {serial: number, graphic: number, hue: number, amount: number, parent: number, layer: number, movable: boolean}} Item
 */

const WALK_MS = 400, RUN_MS = 200;
export const CORPSE = 0x2006;
export const Layer = { hair: uo.LayerHair, beard: uo.LayerBeard, backpack: uo.LayerBackpack, mount: uo.LayerMount, bank: uo.LayerBank };
/** The change in x and y of a step, by direction. */
export const OFFSETS = [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]];
export const GHOSTS = [0x192, 0x193, 0x25F, 0x260, 0x2B6, 0x2B7];
/** A glide outlasts its step a little, so that jitter does not make a walker stutter. */
const GLIDE_SLACK = 1.15;
/** How long a boat takes over a tile, by its speed. @type {Record<number, number>} */
const SAIL_MS = { [uo.BoatSlow]: 1000, [uo.BoatMedium]: 500, [uo.BoatFast]: 250 };
/** A boat that moves farther at once jumps. */
const SAIL_TILES = 3;
/** What a pilot wears in place of a mount. */
const WHEEL = 0x3E96;

export class Mobile {
  x = 0; y = 0; z = 0; facing = 0; body = 0; hue = 0; flags = 0; notoriety = 1; name = '';
  /** @type {Gauge} */
  hits = { now: 0, max: 0 };
  /** Whether it is the player's pet. */
  mine = false;
  /** When it last swung or gestured. */
  actedAt = -Infinity;
  #from = { x: 0, y: 0, z: 0 }; #leftAt = 0; #glideMs = 1;

  /** @param {number} serial */
  constructor(serial) { this.serial = serial; }

  get ghost() { return GHOSTS.includes(this.body); }
  get hidden() { return (this.flags & uo.MobileHidden) !== 0; }
  /** The item that stands for what it rides. */
  get mount() {
    const worn = wornOn(this.serial, Layer.mount);
    return worn?.graphic === WHEEL ? undefined : worn;
  }
  /** Whether it is steering a boat. */
  get atHelm() { return wornOn(this.serial, Layer.mount)?.graphic === WHEEL; }

  /** How long a step takes. A rider goes twice as fast. @param {boolean} running */
  stepMs(running) { return (running ? RUN_MS : WALK_MS) / (this.mount ? 2 : 1); }

  /** Glides to a nearby tile, and jumps to a far one. @param {Point} to @param {boolean} running */
  moveTo(to, running) {
    if (to.x === this.x && to.y === this.y && to.z === this.z) return;
    const now = performance.now(), near = distance(this, to) <= 2;
    this.#from = near ? this.walkedTo(now) : to;
    this.#leftAt = near ? now : -Infinity;
    this.#glideMs = this.stepMs(running) * GLIDE_SLACK;
    Object.assign(this, { x: to.x, y: to.y, z: to.z });
  }

  /** Moves with the deck under it, without breaking its stride. @param {Point} to */
  carryTo({ x, y, z }) {
    this.#from = { x: this.#from.x + x - this.x, y: this.#from.y + y - this.y, z: this.#from.z + z - this.z };
    Object.assign(this, { x, y, z });
  }

  /** Where it is seen, which on a sailing boat is behind where it has walked to. @param {number} now */
  drawnAt(now) {
    const at = this.walkedTo(now), lag = lagOf(boatUnder(this), now);
    return { ...at, x: at.x + lag.x, y: at.y + lag.y };
  }

  /** Where it is between tiles. @param {number} now */
  walkedTo(now) {
    const left = 1 - Math.min(1, Math.max(0, now - this.#leftAt) / this.#glideMs), from = this.#from;
    return { x: this.x + (from.x - this.x) * left, y: this.y + (from.y - this.y) * left, z: this.z + (from.z - this.z) * left, moving: left > 0 };
  }
}

const blank = () => ({
  player: new Mobile(0), inWorld: false, facet: -1, war: false, opponent: 0, darkness: 0, nightSight: 0, weather: { kind: 0xFF, particles: 0 },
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
  if (structures.delete(serial)) changed.emit(0);
  removed.emit(serial);
}

/** Forgets what something holds. @param {number} serial */
export function empty(serial) {
  for (const item of contents(serial)) remove(item.serial);
}

/** Forgets what lies more than so many tiles away. @param {number} tiles */
function forget(tiles) {
  for (const thing of [...world.mobiles.values(), ...contents(0)]) if (distance(thing, world.player) > tiles) remove(thing.serial);
  for (const structure of structures.values()) if (fromEdge(structure, world.player) > tiles) remove(structure.serial);
}

let viewRange = 24;
/** The server expects a client to drop by itself what it has walked away from. */
export const forgetDistant = () => forget(viewRange);

/** @param {uo.GroundItem} shown */
function showOnGround({ serial, graphic, hue, amount, at, flags, multi }) {
  if (!multi) {
    structures.delete(serial);
    return put({ serial, graphic, hue, amount, ...at, movable: (flags & uo.ItemMovable) !== 0 });
  }
  const known = structures.get(serial), drift = known?.multi === graphic && distance(known, at) === 0 ? known.drift : undefined;
  detach(serial);
  structures.set(serial, { serial, multi: graphic, hue, ...at, drift });
  changed.emit(0);
}

/** Everything is at its new place at once, and is only drawn behind it. @param {uo.BoatMove} move */
function sail({ serial, speed, at, riders }) {
  const boat = structures.get(serial), now = performance.now(), lag = lagOf(boat, now);
  if (boat) {
    const drift = { x: lag.x + boat.x - at.x, y: lag.y + boat.y - at.y, since: now, ms: (SAIL_MS[speed] ?? SAIL_MS[uo.BoatFast]) * GLIDE_SLACK };
    structures.set(serial, { ...boat, ...at, drift: distance(boat, at) <= SAIL_TILES ? drift : undefined });
  }
  for (const rider of riders) {
    world.mobiles.get(rider.serial)?.carryTo(rider.at);
    Object.assign(world.items.get(rider.serial) ?? {}, rider.at);
  }
  forgetDistant();
  changed.emit(0);
}

/** @param {uo.MoveMobile} shown */
function showMobile({ serial, body, hue, flags, notoriety, at, running, facing }) {
  const known = world.mobiles.get(serial), mobile = Object.assign(known ?? new Mobile(serial), { body, hue, flags, notoriety });
  if (mobile !== world.player) {
    mobile.moveTo(at, running);
    mobile.facing = facing;
  }
  world.mobiles.set(serial, mobile);
  if (!known) send(uo.Query, { kind: uo.QueryStatus, serial });
}

/** @param {uo.ContainedItem} item */
const putInside = ({ serial, graphic, hue, amount, x, y, container }) => put({ serial, graphic, hue, amount, x, y, parent: container });
/** @param {uo.Gauge} sent @returns {Gauge} */
const gaugeOf = ({ current, max }) => ({ now: current, max });

/** @param {number} serial @param {number} kind @param {uo.Gauge} gauge */
function setVital(serial, kind, gauge) {
  const mobile = world.mobiles.get(serial);
  if (!mobile) return;
  if (kind === uo.Hits) mobile.hits = gaugeOf(gauge);
  else if (mobile === world.player) world.stats[kind === uo.Mana ? 'mana' : 'stamina'] = gaugeOf(gauge);
  changed.emit(serial);
}

/** @param {number} serial */
function act(serial) {
  const mobile = world.mobiles.get(serial);
  if (mobile) mobile.actedAt = performance.now();
}

disconnected.on(() => {
  children.clear();
  structures.clear();
  Object.assign(world, blank());
});
onPacket(uo.EnterWorld, ({ serial }) => {
  world.player = new Mobile(serial);
  world.mobiles.set(serial, world.player);
  send(uo.ViewRange, { tiles: uo.MaxViewRange });
});
onPacket(uo.LoginComplete, () => world.inWorld = true);
onPacket(uo.ViewRange, ({ tiles }) => viewRange = tiles);
onPacket(uo.SetFacet, ({ facet }) => {
  if (facet !== world.facet) forget(-1);
  world.facet = facet;
});
onPacket(uo.PlacePlayer, ({ body, hue, flags, at, facing }) => {
  Object.assign(world.player, { body, hue, flags, facing }).moveTo(at, true);
  forgetDistant();
  changed.emit(world.player.serial);
});
onPacket(uo.MoveMobile, showMobile);
onPacket(uo.ShowMobile, shown => {
  const parent = shown.serial, before = contents(parent).filter(item => item.layer <= Layer.mount); // a bank box is never listed
  showMobile(shown);
  for (const worn of shown.equipment) put({ ...worn, parent });
  for (const item of before) if (world.items.get(item.serial) === item) remove(item.serial);
});
onPacket(uo.Remove, ({ serial }) => remove(serial));
onPacket(uo.GroundItem, showOnGround);
onPacket(uo.GroundItems, ({ items }) => items.forEach(showOnGround));
onPacket(uo.BoatMove, sail);
shapeCame.on(() => {
  forgetDistant();
  changed.emit(0);
});
onPacket(uo.WornItem, ({ wearer, ...worn }) => put({ ...worn, parent: wearer }));
onPacket(uo.ContainedItem, putInside);
onPacket(uo.ContainerContents, ({ items }) => {
  if (items.length > 0) empty(items[0].container);
  items.forEach(putInside);
});
onPacket(uo.Status, ({ serial, name, hits, renamable, full, stamina, mana, gold, armour, weight, maxWeight }) => {
  const mobile = world.mobiles.get(serial);
  if (!mobile) return;
  Object.assign(mobile, { name, hits: gaugeOf(hits), mine: renamable });
  if (full) world.stats = { stamina: gaugeOf(stamina), mana: gaugeOf(mana), gold, armour, weight, maxWeight };
  changed.emit(serial);
});
onPacket(uo.Vital, vital => setVital(vital.serial, vital.kind, vital));
onPacket(uo.Vitals, ({ serial, hits, mana, stamina }) => [hits, mana, stamina].forEach((gauge, kind) => setVital(serial, kind, gauge)));
onPacket(uo.Animation, ({ serial }) => act(serial));
onPacket(uo.Swing, ({ attacker }) => act(attacker));
onPacket(uo.WarMode, ({ war }) => world.war = war);
onPacket(uo.Opponent, ({ serial }) => world.opponent = serial);
onPacket(uo.Death, ({ victim }) => remove(victim));
onPacket(uo.DeathScreen, () => send(uo.WarMode, { war: false }));
onPacket(uo.Light, ({ darkness }) => world.darkness = darkness);
onPacket(uo.PersonalLight, ({ level }) => world.nightSight = level);
onPacket(uo.Weather, ({ kind, particles }) => world.weather = { kind, particles });
