// Which tiles stand in front of something that could be picked up, so that what is tall there is drawn faintly.

import { ceilingOver } from './terrain.js';
import { changed, contents, CORPSE } from './world.js';

/** The tiles from which a wall covers the one at 0, 0. */
const IN_FRONT = [[1, 0], [0, 1], [1, 1], [2, 1], [1, 2], [2, 2]];
/** The tiles, and the ceiling under which they were found. @type {{tiles: Set<number>, ceiling: number} | undefined} */
let found;

changed.on(parent => {
  if (parent === 0) found = undefined;
});

/** @param {import('./wire.js').Point} p @param {number} ceiling the height from which the view is cut away */
export function hidesAnItem(p, ceiling) {
  if (found?.ceiling !== ceiling) {
    const loose = contents(0).filter(item => (item.movable || item.graphic === CORPSE) && item.z < ceiling && ceilingOver(item) >= ceiling);
    found = { ceiling, tiles: new Set(loose.flatMap(item => IN_FRONT.map(([dx, dy]) => item.x + dx << 16 | item.y + dy))) };
  }
  return found.tiles.has(p.x << 16 | p.y);
}
