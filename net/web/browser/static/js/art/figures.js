// Mobiles and their corpses, each drawn by its body's shape.

import { tables } from '../tables.js';
import { GHOSTS } from '../world.js';
import { beast, bird, dragon, fish, insect, lizard, serpent, spider } from './animals.js';
import { hueColour } from './colour.js';
import { extentOf } from './extent.js';
import { Model } from './model.js';
import { elemental, orb, slime, spectre, tentacles, tree } from './oddities.js';
import { oval, sprite } from './paint.js';
import { biped, FAR_LEG, HIPS } from './people.js';

/** @typedef {import('./paint.js').Pen} Pen */
/** @typedef {import('./model.js').Body} Body */
/** @typedef {import('./model.js').Pose} Pose */
/** @typedef {import('./model.js').Worn} Worn */

/** For each shape: what draws it, half its width, and the height of its back if it can be ridden.
 * @type {Record<string, [import('./model.js').Shape, number, number?]>} */
const SHAPES = {
  person: [biped, 13], brute: [biped, 13], spectre: [spectre, 11], beast: [beast, 17, 24], lizard: [lizard, 18], dragon: [dragon, 20, 27],
  bird: [bird, 8, 15], serpent: [serpent, 14], spider: [spider, 18], insect: [insect, 16, 16], fish: [fish, 16, 16], slime: [slime, 13],
  elemental: [elemental, 10], tree: [tree, 14], tentacles: [tentacles, 15], orb: [orb, 8],
};
/** A click so near to a figure's middle counts, however thin the figure is. */
export const CLICKABLE = 17;
/** The depth from which a mount's head or tail hides the rider. */
const BEFORE_RIDER = 6, HORSE = 200, ORC = 17, DOG = 217;

/** Outside the table, UO numbers its animals from 200 to 399. @param {number} id @returns {Body} */
const bodyOf = id => tables.bodies[id] ?? { ...tables.bodies[id >= 200 && id < 400 ? DOG : ORC], colour: [id * 47 % 360, 28, 42] };
/** @param {Worn} mount */
const steedOf = mount => bodyOf(tables.mounts[mount.graphic] ?? HORSE);
/** How far a mount raises its rider, in pixels. @param {Worn} [mount] */
const seatOf = mount => mount ? steedOf(mount).size * (SHAPES[steedOf(mount).shape][2] ?? 0) - HIPS : 0;

/** @param {number} body */
export const isPerson = body => bodyOf(body).shape === 'person';

/** How tall a figure is drawn, in pixels. @param {{body: number, mount?: Worn}} figure */
export const heightOf = ({ body, mount }) => seatOf(mount) + bodyOf(body).height;

/** How far a figure reaches to each side of its feet, in pixels. @param {{body: number, mount?: Worn}} figure */
export function reachOf({ body, mount }) {
  const { shape, size } = mount ? steedOf(mount) : bodyOf(body);
  return size * SHAPES[shape][1];
}

/** @param {Pen} pen @param {Body} body @param {number} hue @param {Pose} pose */
function modelOf(pen, body, hue, pose) {
  const model = new Model(pen, pose.facing);
  SHAPES[body.shape][0](model, body, hueColour(hue, body.colour), pose);
  return model;
}

/** Draws a figure with its feet at the origin. @param {Pen} pen @param {Pose} pose */
export function paintFigure(pen, pose) {
  const { mount } = pose, body = bodyOf(pose.body), standing = mount ? steedOf(mount) : body;
  oval(pen, '#00000040', 2, 1, reachOf(pose), standing.size * 6);
  const model = modelOf(pen, body, GHOSTS.includes(pose.body) ? 0 : pose.hue, pose);
  if (!mount) return model.draw(body.size);
  const steed = modelOf(pen, standing, mount.hue, { ...pose, swing: 0 });
  model.draw(body.size, seatOf(mount), -Infinity, FAR_LEG);
  steed.draw(standing.size, 0, -Infinity, BEFORE_RIDER);
  model.draw(body.size, seatOf(mount), FAR_LEG);
  steed.draw(standing.size, 0, BEFORE_RIDER);
}

/** @param {Pose} pose */
export function figureKey({ body, hue, facing, stride, swing, worn, sharpness }) {
  let outfit = 0; // a hash, as this runs for every mobile on every frame
  for (const item of worn) outfit = Math.imul(outfit ^ (item.graphic << 16 | item.hue), 0x9E3779B1) ^ outfit >>> 15;
  return `${body} ${hue} ${facing} ${stride} ${swing} ${outfit} ${sharpness}`;
}

/** @param {Pose} pose */
export const figureSprite = pose => sprite(figureKey(pose), () => extentOf(pen => {
  paintFigure(pen, pose);
  oval(pen, '', 0, 3 - heightOf(pose) / 2, Math.max(CLICKABLE, reachOf(pose)), heightOf(pose) / 2 + 5);
}), pen => paintFigure(pen, pose), pose.sharpness);

/** @param {number} body @param {number} hue */
export function corpseSprite(body, hue) {
  const tall = Math.ceil(heightOf({ body })), half = Math.max(tall, 24), deep = Math.ceil(Math.max(32, 1.8 * reachOf({ body })));
  return sprite(`corpse ${body} ${hue}`, [-half, -deep, 2 * half, 2 * deep], pen => {
    oval(pen, '#6d1212b0', 0, 2, 20, 9);
    pen.scale(1, 0.75);
    pen.rotate(-1.35);
    pen.translate(0, tall / 2);
    paintFigure(pen, { body, hue, facing: 1, worn: [], stride: 0.5, swing: 0 });
  });
}
