// Walking. The client only asks: the server says whether a step is taken, and where it ends.

import { frame } from './events.js';
import { disconnected, onPacket, send } from './net.js';
import * as uo from './packets.js';
import { Setting } from './settings.js';
import { Flag, tileInfo } from './terrain.js';
import { contents, distance, forgetDistant, OFFSETS, world } from './world.js';

/** @typedef {import('./wire.js').Point} Point */

const TURN_MS = 60, PURSUIT_MS = 600, REFUSALS_MAX = 3;
const alwaysRun = new Setting('run', 'Run', Boolean(true));

/** The direction that keys or the pointer hold, or -1; whether the other pace is wanted; and where a click is leading. */
export const steering = { held: -1, otherPace: false, goal: /** @type {Point | undefined} */ (undefined) };
/** @type {number[]} */
let route = [];
/** The step that has not been answered. @type {{direction: number, running: boolean} | undefined} */
let asked;
/** A route request, kept back until no step is on its way. @type {(() => void) | undefined} */
let request;
/** @type {(() => void) | undefined} */
let arrived;
/** The foe to keep near, and when a route to it may next be asked for. @type {{serial: number, within: number, due: number} | undefined} */
let quarry;
let sequence = 0, due = 0, refusals = 0, tapped = -1;

/** Walks to within so many tiles of a point, by the server's route. @param {Point} to @param {() => void} [then] called where the route ends */
export function walkTo(to, within = 0, then) {
  stop();
  quarry = undefined;
  arrived = then;
  steering.goal = to;
  request = () => send(uo.RouteRequest, { to, within });
}

/** Keeps within so many tiles of a foe, until the fight ends or the player steers. @param {number} serial @param {number} within */
export function pursue(serial, within) {
  quarry = { serial, within, due: 0 };
}

/** @param {number} now */
function closeIn(now) {
  const chased = quarry, foe = chased && world.mobiles.get(chased.serial);
  if (!foe || !world.war) {
    quarry = undefined;
  } else if (!steering.goal && now >= chased.due && distance(foe, world.player) > chased.within) {
    walkTo({ x: foe.x, y: foe.y, z: foe.z }, chased.within);
    quarry = { ...chased, due: now + PURSUIT_MS };
  }
}

/** Takes one step, even if the key is released before the next frame. @param {number} direction */
export function tap(direction) {
  stop();
  quarry = undefined;
  tapped = direction;
}

function arrive() {
  arrived?.();
  stop();
}

/** Ends any walk that a click or a tap began. */
export function stop() {
  route = [];
  steering.goal = request = arrived = undefined;
  refusals = 0;
  tapped = -1;
}

/** Opens a door that has refused a step. @param {number} direction */
function openDoor(direction) {
  const { x, y, z } = world.player, ahead = { x: x + OFFSETS[direction][0], y: y + OFFSETS[direction][1], z };
  const door = contents(0).some(item => distance(item, ahead) === 0 && Math.abs(item.z - z) < 16 && tileInfo(item.graphic).flags & Flag.door);
  if (door) send(uo.TextCommand, { kind: uo.CommandOpenDoor });
}

frame.on(now => {
  if (asked || world.player.atHelm) return;
  closeIn(now);
  request?.();
  request = undefined;
  const direction = steering.held >= 0 ? steering.held : route[0] ?? tapped;
  if (direction < 0 || now < due) return;
  const step = asked = { direction, running: alwaysRun.value !== steering.otherPace };
  const turning = direction !== world.player.facing, cost = turning ? TURN_MS : world.player.stepMs(step.running);
  if (!turning) tapped = -1;
  due = Math.max(due, now - TURN_MS) + cost;
  send(uo.Step, { ...step, sequence });
});

onPacket(uo.StepAccepted, accepted => {
  sequence = accepted.sequence % 255 + 1;
  world.player.notoriety = accepted.notoriety;
});
onPacket(uo.Stepped, ({ to }) => {
  const turned = distance(to, world.player) === 0;
  world.player.facing = asked?.direction ?? world.player.facing;
  world.player.moveTo(to, asked?.running ?? true);
  asked = undefined;
  if (turned) return;
  refusals = 0;
  forgetDistant();
  if (route.shift() !== undefined && route.length === 0) arrive();
});
onPacket(uo.StepRejected, ({ at, facing }) => {
  world.player.facing = facing;
  world.player.moveTo(at, true);
  if (asked) openDoor(asked.direction);
  asked = undefined;
  sequence = 0;
  if (++refusals >= REFUSALS_MAX) stop();
});
onPacket(uo.PlacePlayer, () => {
  sequence = 0;
  stop();
});
onPacket(uo.Route, ({ from, steps }) => {
  if (!steering.goal || request || asked || distance(from, world.player) > 0) return;
  route = steps;
  if (route.length === 0) arrive();
});
onPacket(uo.Pathfind, ({ to }) => walkTo(to));
disconnected.on(() => {
  stop();
  asked = undefined;
});
