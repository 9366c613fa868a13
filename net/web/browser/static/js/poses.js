// Chooses each mobile's sprite. A crowd takes more poses than a frame can paint or the cache can keep, so
// painting has a budget, and whoever must wait is shown in the nearest pose that there is.

import { figureKey, figureSprite } from './art/figures.js';
import { isPainted, penOf, SHARPNESS } from './art/paint.js';
import { contents, world } from './world.js';

/** @typedef {import('./world.js').Mobile} Mobile */
/** @typedef {import('./art/model.js').Pose} Pose */
/** @typedef {import('./art/paint.js').Sprite} Sprite */

/** Painting stops once it has taken so long. It goes on longer for those who cannot be seen until it is done. */
const BUDGET_MS = 1.2, ARRIVALS_MS = 4;
const UNSEEN = 2, SWING_MS = 420, STRIDE_MS = 85;
/** Among more than so many, the others' walk has three frames instead of five, and they are no sharper than the screen. */
const CROWD = 50;
/** What each was last drawn as, which way that faces, and when it was last its own pose.
 * @type {WeakMap<Mobile, {sprite?: Sprite, facing: number, since: number}>} */
const shown = new WeakMap();
/** Whether the last frame's painting took two budgets, so that this frame's is spent. */
let overdrawn = false;
const blotter = penOf(Object.assign(document.createElement('canvas'), { width: 1, height: 1 }));

/** @param {Mobile} mobile @param {number} now @param {number} frames of its walk, to each side of standing @param {number} sharpness @returns {Pose} */
function poseOf(mobile, now, frames, sharpness) {
  const { body, hue, facing, serial, mount } = mobile, acting = (now - mobile.actedAt) / SWING_MS;
  const stride = mobile.walkedTo(now).moving ? Math.round(Math.sin(now / STRIDE_MS + serial) * frames) / frames : 0;
  const swing = acting > 0 && acting < 1 ? Math.round(Math.sin(acting * Math.PI) * 3) / 3 : 0;
  return { body, hue, facing, stride, swing, worn: contents(serial), mount, sharpness };
}

/** The sprites of some mobiles, less any that has had no turn yet. @param {Mobile[]} mobiles @param {number} now @param {number} enough the sharpness that the screen can show */
export function spritesOf(mobiles, now, enough) {
  const waiting = [];
  for (const mobile of mobiles) {
    const own = mobile === world.player, pose = own || mobiles.length <= CROWD ? poseOf(mobile, now, 2, SHARPNESS) : poseOf(mobile, now, 1, enough);
    const state = shown.get(mobile) ?? { facing: -1, since: now };
    shown.set(mobile, state);
    if (own || isPainted(figureKey(pose))) {
      Object.assign(state, { sprite: figureSprite(pose), facing: pose.facing, since: now });
      continue;
    }
    const still = { ...pose, stride: 0, swing: 0 };
    if (state.facing !== pose.facing && isPainted(figureKey(still))) Object.assign(state, { sprite: figureSprite(still), facing: pose.facing });
    // First come those not yet seen, then those who face the wrong way, and then the longest waiting.
    const urgency = !state.sprite ? UNSEEN : Number(state.facing !== pose.facing);
    waiting.push({ state, urgency, pose: urgency ? still : pose });
  }
  waiting.sort((a, b) => b.urgency - a.urgency || a.state.since - b.state.since);
  const began = performance.now(), budget = waiting[0]?.urgency === UNSEEN ? ARRIVALS_MS : overdrawn ? 0 : BUDGET_MS;
  for (const { state, pose } of waiting) {
    if (performance.now() - began >= budget) break;
    const sprite = figureSprite(pose);
    Object.assign(state, { sprite, facing: pose.facing, since: now });
    // A browser puts off painting until a canvas is first used, which would escape the budget.
    blotter.drawImage(sprite.image, 0, 0);
    blotter.reset();
  }
  overdrawn = performance.now() - began > 2 * BUDGET_MS;
  return mobiles.map(mobile => shown.get(mobile)?.sprite);
}
