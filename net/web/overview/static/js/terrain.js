// The pictures of the land, fetched as they come into sight.

import { dismiss, request } from './api.js';
import { camera, clamp, toCanvas, visible } from './camera.js';

/** As in net/web/internal/chart. */
const SIDE = 128, LEVEL_MAX = 5;
/** From this level a picture is slow to paint, so the coarsest come first to fill the map. */
const SLOW_LEVEL = 3;
const KEPT_MAX = 768, RETRY_MS = 1000;

/** The pictures, the one least lately drawn first. @type {Map<string, ImageBitmap>} */
const kept = new Map();
let fetching = false;

/** @param {Record<string, number>} query @param {() => void} arrived */
async function fetchPicture(query, arrived) {
  fetching = true;
  const picture = await request('terrain', query, async reply => createImageBitmap(await reply.blob()));
  if (picture) kept.set(JSON.stringify(query), picture);
  else await new Promise(done => setTimeout(done, RETRY_MS));
  for (const [key, old] of kept) {
    if (kept.size <= KEPT_MAX) break;
    old.close();
    kept.delete(key);
  }
  fetching = false;
  arrived();
}

/**
 * Draws what there is, coarse under fine, and fetches the missing picture nearest the middle.
 * @param {CanvasRenderingContext2D} pen @param {() => void} redraw
 */
export function drawTerrain(pen, redraw) {
  const finest = clamp(Math.ceil(-Math.log2(camera.scale)), 0, LEVEL_MAX), area = visible();
  let wanted, nearest = Infinity;
  for (let level = LEVEL_MAX; level >= finest; level--) {
    const span = SIDE << level;
    for (let row = Math.floor(area.y1 / span); row * span <= area.y2; row++) {
      for (let column = Math.floor(area.x1 / span); column * span <= area.x2; column++) {
        const query = { facet: camera.facet.number, level, column, row }, key = JSON.stringify(query), picture = kept.get(key);
        const distance = Math.hypot((column + 0.5) * span - camera.x, (row + 0.5) * span - camera.y);
        if (picture) {
          const [left, top] = toCanvas(column * span, row * span).map(Math.round);
          const [right, bottom] = toCanvas((column + 1) * span, (row + 1) * span).map(Math.round);
          pen.imageSmoothingEnabled = level > 0 || camera.scale < 2;
          pen.drawImage(picture, left, top, right - left, bottom - top);
          kept.delete(key);
          kept.set(key, picture);
        } else if ((level === finest || level === LEVEL_MAX && finest >= SLOW_LEVEL) && distance < nearest) {
          [wanted, nearest] = [query, distance];
        }
      }
    }
    if (wanted) nearest = 0;
  }
  if (!wanted) dismiss('terrain');
  else if (!fetching) fetchPicture(wanted, redraw);
}
