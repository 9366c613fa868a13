// People and the monsters that stand as they do, with what they wear and hold.

import { css, hueColour } from './colour.js';
import { itemColour, itemSprite } from './items.js';
import { IVORY, Trait } from './model.js';
import { oval, stamp } from './paint.js';

/** @typedef {import('./colour.js').Colour} Colour */
/** @typedef {import('./model.js').Model} Model */
/** @typedef {import('./model.js').Worn} Worn */

/** The height of the hips, and the depth of a rider's leg beyond the mount. */
export const HIPS = 25, FAR_LEG = -60;
const L = { weapon: 1, twoHanded: 2, shoes: 3, pants: 4, shirt: 5, helm: 6, gloves: 7, hair: 11, waist: 12, chest: 13, beard: 16, tunic: 17, arms: 19, cloak: 20, robe: 22, skirt: 23, greaves: 24 };
const LONG_HAIR = [0x203C, 0x203D, 0x2046, 0x2049];
/** @type {Colour} */
const LOINCLOTH = [24, 36, 26];
/** @type {Colour} */
const OWN_ROBE = [285, 34, 30];

/** @type {import('./model.js').Shape} */
export function biped(m, body, skin, { worn, stride, swing, mount }) {
  const on = (/** @type {number[]} */ ...layers) => layers.map(layer => worn.find(item => item.layer === layer)).find(Boolean);
  const dyed = (/** @type {number[]} */ ...layers) => { const item = on(...layers); return item && itemColour(item); };
  const headless = body.neck < 0;
  const { girth, traits } = body, stoop = body.shape === 'brute' ? 3 : 0, robe = dyed(L.robe) ?? (traits & Trait.robe ? OWN_ROBE : undefined);
  for (const side of [-1, 1]) {
    const foot = mount ? 4 : stride * side * 8, lift = Math.max(0, -foot * 0.35), hand = side > 0 && swing ? [13 * swing, 7, 27 + 16 * swing] : [2 - foot * 0.7, side * 9 * Math.max(1, girth), 26];
    const spread = side * (mount ? 10 : 3.3), nearer = mount && side * m.across < -0.1 ? FAR_LEG - 20 : -20;
    m.limb(dyed(L.greaves, L.pants) ?? skin, 5.6 * girth, [0, side * 3, HIPS], [foot, spread, 4 + lift], nearer);
    m.limb(dyed(L.shoes) ?? skin, 4.6 * girth, [foot, spread, 2 + lift], [foot + 3, spread, 2 + lift], nearer + 6);
    m.limb(robe ?? dyed(L.arms, L.shirt) ?? skin, 4.6 * girth, [0, side * 7.4 * Math.max(1, girth), 40], hand);
    m.limb(dyed(L.gloves) ?? skin, 4, hand, hand, 1.5);
    if (!headless) m.limb([20, 30, 12], 1.7, [5 + stoop, side * 2.2, 51], undefined, m.towards > -0.1 ? 12 : -30);
    if (traits & Trait.horns) m.chain(IVORY, 2.6, 1.6, [[stoop, side * 4, 55], [stoop, side * 8, 58], [stoop + 2, side * 7, 63]], 8);
    if (traits & Trait.longEars) m.limb(skin, 2.4, [stoop, side * 5, 52], [stoop - 2, side * 9, 56], 7);
    const held = side > 0 ? on(L.weapon, L.twoHanded) : on(L.weapon) && on(L.twoHanded);
    if (held) m.parts.push({ depth: m.depth(hand) + 1, draw: () => wield(m, held, hand, side > 0 ? swing : 0) });
  }
  m.limb(robe ?? dyed(L.tunic, L.chest, L.shirt) ?? skin, 13.5 * girth, [stoop, 0, 38], [0, 0, 29]);
  if (traits & Trait.wings) m.wings([skin[0], skin[1], skin[2] - 6], [-5, 2, 40], 24, stride);
  if (traits & Trait.tail) m.chain(skin, 5, 2, [[-3, 0, 26], [-11, 0, 16], [-18, stride * 3, 10], [-24, stride * 5, 11]], -8);
  const bare = girth >= 1 && !robe && !on(L.pants, L.greaves, L.skirt);
  const gown = robe ?? dyed(L.skirt), apron = dyed(L.waist) ?? (bare ? LOINCLOTH : undefined), cloak = dyed(L.cloak);
  if (gown) m.drape(gown, 29, mount ? 17 : 5, 10.5, 3);
  if (apron) m.drape(apron, 27, 17, 8, 3.1);
  if (cloak) m.drape(cloak, 43, mount ? 22 : 9, 11, m.towards < -0.1 ? 7 : -25, 4);
  if (headless) return;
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
