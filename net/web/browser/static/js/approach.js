// A double click in the world: the player walks to where it will work, and then makes it.

import { attacks, use } from './actions.js';
import { isBow, isContainer } from './art/items.js';
import { doorwayOf } from './art/statics.js';
import { pursue, walkTo } from './walk.js';
import { contents, distance, world } from './world.js';

const ARM = 2, BESIDE = 1, BOWSHOT = 6;

/** Uses a mobile or an item on the ground, or attacks. @param {number} serial */
export function approach(serial) {
  const item = world.items.get(serial), mobile = world.mobiles.get(serial);
  if (world.player.atHelm) return use(serial);
  if (attacks(serial)) {
    use(serial);
    return pursue(serial, contents(world.player.serial).some(isBow) ? BOWSHOT : BESIDE);
  }
  // An open door has swung onto another tile, and cannot be shut from its doorway.
  const doorway = item && doorwayOf(item), goal = doorway ?? item ?? (mobile?.mine ? mobile : world.player);
  const reach = doorway || item?.movable || item && isContainer(item.graphic) ? ARM : BESIDE;
  if (distance(goal, world.player) <= reach) use(serial); else walkTo({ x: goal.x, y: goal.y, z: goal.z }, BESIDE, () => use(serial));
}
