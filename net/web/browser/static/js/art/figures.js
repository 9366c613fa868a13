// Mobiles: rounded limbs placed in three dimensions, so that one model serves all eight facings.

import { GHOSTS } from '../world.js';
import { css, hueColour } from './colour.js';
import { itemColour, itemSprite } from './items.js';
import { line, oval, polygon, sprite, stamp } from './paint.js';

/** @typedef {import('./colour.js').Colour} Colour */
/** @typedef {import('./paint.js').Pen} Pen */
/** @typedef {{graphic: number, hue: number, layer: number}} Worn */
/** @typedef {{body: number, hue: number, facing: number, worn: Worn[], stride: number, swing: number, mount?: Worn}} Pose */
/** @typedef {{shape: 'person' | 'brute' | 'beast' | 'bird', size: number, colour: Colour, girth?: number, neck?: number, ears?: number, horns?: boolean}} Body */

/** @type {Body} */
const PERSON = { shape: 'person', size: 1, colour: [26, 48, 70] };
/** @type {Record<number, Body>} */
const BODIES = {
  6: { shape: 'bird', size: 0.6, colour: [208, 50, 50] }, 208: { shape: 'bird', size: 0.9, colour: [36, 40, 88] },
  7: { shape: 'brute', size: 1.1, colour: [84, 28, 32] }, 17: { shape: 'brute', size: 1, colour: [92, 30, 40] },
  18: { shape: 'brute', size: 1.55, colour: [28, 34, 56] }, 35: { shape: 'brute', size: 1, colour: [155, 38, 36] },
  50: { shape: 'brute', size: 1, colour: [46, 26, 86], girth: 0.55 },
  3: { shape: 'brute', size: 1, colour: [110, 12, 56], girth: 1 }, 30: { shape: 'bird', size: 2.2, colour: [24, 30, 40] },
  54: { shape: 'brute', size: 1.4, colour: [70, 20, 38] }, 140: { shape: 'brute', size: 1, colour: [110, 24, 36] },
  200: { shape: 'beast', size: 1.55, colour: [22, 46, 34], neck: 12 }, 201: { shape: 'beast', size: 0.55, colour: [30, 56, 54] },
  203: { shape: 'beast', size: 0.8, colour: [355, 46, 78], girth: 1.6, neck: 0 }, 205: { shape: 'beast', size: 0.42, colour: [32, 20, 68], girth: 1.5, ears: 14 },
  207: { shape: 'beast', size: 0.9, colour: [42, 26, 88], girth: 1.6 }, 211: { shape: 'beast', size: 1.25, colour: [22, 16, 19], girth: 1.7, neck: 2, ears: 2 },
  216: { shape: 'beast', size: 1.35, colour: [24, 30, 44], girth: 1.45, neck: 2 }, 217: { shape: 'beast', size: 0.75, colour: [32, 44, 46] },
  225: { shape: 'beast', size: 0.9, colour: [215, 7, 50] }, 234: { shape: 'beast', size: 1.25, colour: [26, 44, 42], neck: 11, horns: true },
  237: { shape: 'beast', size: 1.05, colour: [30, 46, 52], neck: 11 },
};
/** The body that a mount's item stands for. Any other is drawn as a horse. @type {Record<number, number>} */
const MOUNTS = { 0x3EA3: 210, 0x3EA4: 218, 0x3EA5: 219, 0x3EA6: 220 };
const HORSE = 200, HIPS = 25, BEAST_BACK = 24;
/** Depths: of a rider's leg beyond the mount, and from which the mount's head or tail hides the rider. */
const FAR_LEG = -60, BEFORE_RIDER = 6;
const PEOPLE = [400, 401, 605, 606, 666, 667, ...GHOSTS];
const L = { weapon: 1, twoHanded: 2, shoes: 3, pants: 4, shirt: 5, helm: 6, gloves: 7, hair: 11, waist: 12, chest: 13, beard: 16, tunic: 17, arms: 19, cloak: 20, robe: 22, skirt: 23, greaves: 24 };
const LONG_HAIR = [0x203C, 0x203D, 0x2046, 0x2049], OUTLINE = '#17120fb0';
/** @type {Colour} */
const LOINCLOTH = [24, 36, 26];
/** @type {Colour} */
const PALLOR = [205, 30, 90];

/** UO numbers its monsters below 200, its animals below 400, and people from there. @param {number} id @returns {Body} */
function bodyOf(id) {
  if (PEOPLE.includes(id)) return PERSON;
  return BODIES[id] ?? { shape: id >= 200 && id < 400 ? 'beast' : 'brute', size: 1, colour: [id * 47 % 360, 28, 42] };
}

/** @param {Worn} mount */
const steedOf = mount => bodyOf(MOUNTS[mount.graphic] ?? HORSE);
/** How far a mount raises its rider, in pixels. @param {Worn} [mount] */
const seatOf = mount => mount ? steedOf(mount).size * BEAST_BACK - HIPS : 0;

/** How tall a figure is drawn, in pixels. @param {{body: number, mount?: Worn}} figure */
export function heightOf({ body, mount }) {
  const { shape, size, neck = 5 } = bodyOf(body);
  return seatOf(mount) + size * { person: 60, brute: 58, beast: 28 + neck, bird: 22 }[shape];
}

/** Collects parts, and draws them from back to front. Points are forward, rightward and upward. */
class Model {
  /** @type {{depth: number, draw: () => void}[]} */
  parts = [];

  /** @param {Pen} pen @param {number} facing */
  constructor(pen, facing) {
    this.pen = pen;
    this.across = Math.sin((facing + 1) * Math.PI / 4);
    this.towards = -Math.cos((facing + 1) * Math.PI / 4);
  }

  /** @param {number[]} point */
  depth([f, r]) { return f * this.towards + r * this.across; }
  /** @param {number[]} point */
  flat(point) { return [point[0] * this.across - point[1] * this.towards, this.depth(point) * 0.55 - point[2]]; }

  /** @param {Colour} colour @param {number} width @param {number[]} from */
  limb(colour, width, from, to = from, nearer = 0) {
    const a = this.flat(from), b = this.flat(to).map(n => n + 0.01), lit = [a, b].map(([x, y]) => [x - width * 0.12, y - width * 0.08]);
    this.parts.push({ depth: (this.depth(from) + this.depth(to)) / 2 + nearer, draw: () => {
      if (width > 2) line(this.pen, OUTLINE, width + 1.3, a, b);
      line(this.pen, css(colour, -7), width, a, b);
      line(this.pen, css(colour, 2), width * 0.68, ...lit);
    } });
  }

  /** Cloth that widens as it hangs. @param {Colour} colour @param {number} top @param {number} hem @param {number} flare @param {number} nearer */
  drape(colour, top, hem, flare, nearer, behind = 0) {
    const [x, y] = this.flat([-behind, 0, top]), [u, v] = this.flat([-behind * 1.8, 0, hem]);
    this.parts.push({ depth: nearer, draw: () => {
      polygon(this.pen, css(colour), [[x - 6, y], [x + 6, y], [u + flare, v], [u + flare / 2, v + 3], [u - flare / 2, v + 3], [u - flare, v]], OUTLINE);
      polygon(this.pen, css(colour, -8), [[x + 3, y + 1], [x + 5, y + 1], [u + flare - 1, v], [u + flare / 3, v + 2]]);
    } });
  }

  /** Draws the parts between two depths. @param {number} size */
  draw(size, raised = 0, from = -Infinity, to = Infinity) {
    this.pen.save();
    this.pen.transform(size, 0, 0, size, 0, -raised);
    for (const part of this.parts.sort((a, b) => a.depth - b.depth)) if (part.depth >= from && part.depth < to) part.draw();
    this.pen.restore();
  }
}

/** @param {Model} m @param {Body} body @param {Colour} skin @param {Pose} pose */
function biped(m, body, skin, { worn, stride, swing, mount }) {
  const on = (/** @type {number[]} */ ...layers) => layers.map(layer => worn.find(item => item.layer === layer)).find(Boolean);
  const dyed = (/** @type {number[]} */ ...layers) => { const item = on(...layers); return item && itemColour(item); };
  const girth = body.girth ?? (body.shape === 'brute' ? 1.25 : 1), stoop = body.shape === 'brute' ? 3 : 0;
  for (const side of [-1, 1]) {
    const foot = mount ? 4 : stride * side * 8, lift = Math.max(0, -foot * 0.35), hand = side > 0 && swing ? [13 * swing, 7, 27 + 16 * swing] : [2 - foot * 0.7, side * 9 * Math.max(1, girth), 26];
    const spread = side * (mount ? 10 : 3.3), nearer = mount && side * m.across < -0.1 ? FAR_LEG - 20 : -20;
    m.limb(dyed(L.greaves, L.pants) ?? skin, 5.6 * girth, [0, side * 3, HIPS], [foot, spread, 4 + lift], nearer);
    m.limb(dyed(L.shoes) ?? skin, 4.6 * girth, [foot, spread, 2 + lift], [foot + 3, spread, 2 + lift], nearer + 6);
    m.limb(dyed(L.robe, L.arms, L.shirt) ?? skin, 4.6 * girth, [0, side * 7.4 * Math.max(1, girth), 40], hand);
    m.limb(dyed(L.gloves) ?? skin, 4, hand, hand, 1.5);
    m.limb([20, 30, 12], 1.7, [5 + stoop, side * 2.2, 51], undefined, m.towards > -0.1 ? 12 : -30);
    const held = side > 0 ? on(L.weapon, L.twoHanded) : on(L.weapon) && on(L.twoHanded);
    if (held) m.parts.push({ depth: m.depth(hand) + 1, draw: () => wield(m, held, hand, side > 0 ? swing : 0) });
  }
  m.limb(dyed(L.robe, L.tunic, L.chest, L.shirt) ?? skin, 13.5 * girth, [stoop, 0, 38], [0, 0, 29]);
  const bare = girth >= 1 && !on(L.pants, L.greaves, L.robe, L.skirt);
  const gown = dyed(L.robe, L.skirt), apron = dyed(L.waist) ?? (bare ? LOINCLOTH : undefined), cloak = dyed(L.cloak);
  if (gown) m.drape(gown, 29, mount ? 17 : 5, 10.5, 3);
  if (apron) m.drape(apron, 27, 17, 8, 3.1);
  if (cloak) m.drape(cloak, 43, mount ? 22 : 9, 11, m.towards < -0.1 ? 7 : -25, 4);
  m.limb(skin, 11.5, [1 + stoop, 0, 50.5], undefined, 8);
  const hair = on(L.hair), beard = on(L.beard), hat = dyed(L.helm), behind = m.towards < -0.1 ? 3 : 0;
  if (hair) {
    const colour = hueColour(hair.hue, [24, 40, 24]);
    m.limb(colour, 11.5, [-1.5, 0, 52.5], [-2.5, 0, LONG_HAIR.includes(hair.graphic) ? 45 : 52], 7 + behind);
    m.limb(colour, 5, [1.5, -2.5, 55.5], [1.5, 2.5, 55.5], 11);
  }
  if (beard) m.limb(hueColour(beard.hue, [24, 40, 24]), 5, [4, 0, 46.5], [4.5, 0, 45], behind ? 0 : 9);
  if (hat) {
    m.parts.push({ depth: 30, draw: () => {
      oval(m.pen, css(hat, -12), 0, -55, 10.5, 4);
      oval(m.pen, css(hat), 0, -58, 6, 4.5);
    } });
  }
}

/** Draws an item's icon with its grip in a hand. @param {Model} m @param {Worn} item @param {number[]} hand @param {number} swing */
function wield(m, item, hand, swing) {
  const [x, y] = m.flat(hand);
  m.pen.save();
  m.pen.translate(x, y);
  m.pen.scale(m.across < -0.1 || Math.abs(m.across) < 0.1 && m.towards > 0 ? -0.9 : 0.9, 0.9);
  m.pen.rotate(swing * 1.3 - 0.4);
  stamp(m.pen, itemSprite(item), 9, -1);
  m.pen.restore();
}

/** @param {Model} m @param {Body} body @param {Colour} coat @param {Pose} pose */
function beast(m, { girth = 1, neck = 5, ears = 4, horns }, coat, { stride, swing }) {
  const head = 21 + neck - swing * 5, reach = 14 + swing * 4;
  for (const side of [-1, 1]) {
    for (const end of [-1, 1]) m.limb(coat, 3.2 * Math.sqrt(girth), [end * 8, side * 3, 15], [end * 8 + stride * side * end * 5, side * 3, 1.5], -20);
    m.limb(coat, 2.4, [reach - 1, side * 2.4, head + 3], [reach - 2, side * 3.4, head + 3 + ears], 0.5);
    m.limb([0, 0, 8], 1.4, [reach + 2, side * 2.6, head + 1.4], undefined, 1.5);
    if (horns) for (const tip of [-5, 2]) m.limb([40, 30, 78], 1.4, [reach, side * 2, head + 4], [reach + tip, side * 8, head + 15]);
  }
  m.limb(coat, 2.4, [-12, 0, 20], [-18, stride * 3, 15]);
  m.limb(coat, 11 * girth, [-7, 0, 18], [7, 0, 18]);
  m.limb(coat, 6 * girth, [9, 0, 19], [reach - 1, 0, head]);
  m.limb(coat, 8, [reach, 0, head]);
  m.limb([coat[0], coat[1], coat[2] - 8], 4.4, [reach + 3, 0, head - 1], [reach + 6, 0, head - 2]);
}

/** @param {Model} m @param {Body} _ @param {Colour} feathers @param {Pose} pose */
function bird(m, _, feathers, { stride }) {
  for (const side of [-1, 1]) m.limb([38, 80, 52], 1.2, [0, side * 2, 6], [stride * side * 3, side * 2, 0], -9);
  m.limb(feathers, 4, [-4, 0, 11], [-9, 0, 15]);
  m.limb(feathers, 10, [-2, 0, 10], [2, 0, 10]);
  m.limb(feathers, 6, [5, 0, 17]);
  m.limb([24, 90, 54], 2, [8, 0, 17], [10.5, 0, 16]);
}

/** Draws a figure with its feet at the origin. @param {Pen} pen @param {Pose} pose */
export function paintFigure(pen, pose) {
  const { mount } = pose, body = bodyOf(pose.body), model = new Model(pen, pose.facing), standing = mount ? steedOf(mount) : body;
  oval(pen, '#00000040', 2, 1, standing.size * { person: 13, brute: 13, beast: 17, bird: 8 }[standing.shape], standing.size * 6);
  ({ person: biped, brute: biped, beast, bird })[body.shape](model, body, GHOSTS.includes(pose.body) ? PALLOR : hueColour(pose.hue, body.colour), pose);
  if (!mount) return model.draw(body.size);
  const steed = new Model(pen, pose.facing);
  beast(steed, standing, hueColour(mount.hue, standing.colour), { ...pose, swing: 0 });
  model.draw(body.size, seatOf(mount), -Infinity, FAR_LEG);
  steed.draw(standing.size, 0, -Infinity, BEFORE_RIDER);
  model.draw(body.size, seatOf(mount), FAR_LEG);
  steed.draw(standing.size, 0, BEFORE_RIDER);
}

/** @param {Pose} pose */
export function figureSprite(pose) {
  const half = Math.ceil(40 * bodyOf(pose.body).size), tall = Math.ceil(heightOf(pose) * 1.3 + 8);
  const key = [pose.body, pose.hue, pose.facing, pose.stride, pose.swing, pose.worn.map(item => [item.graphic, item.hue])].join(' ');
  return sprite(key, [-half, -tall, 2 * half, tall + 18], pen => paintFigure(pen, pose));
}

/** @param {number} body @param {number} hue */
export function corpseSprite(body, hue) {
  const tall = Math.ceil(heightOf({ body }));
  return sprite(`corpse ${body} ${hue}`, [-tall, -32, 2 * tall, 56], pen => {
    oval(pen, '#6d1212b0', 0, 2, 20, 9);
    pen.scale(1, 0.75);
    pen.rotate(-1.35);
    pen.translate(0, tall / 2);
    paintFigure(pen, { body, hue, facing: 1, worn: [], stride: 0.5, swing: 0 });
  });
}
