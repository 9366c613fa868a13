// The land as a map shows it: the shard's coarse pictures, and over them, tile by tile, what the player has seen.

import { groundColour } from '../art/ground.js';
import { css } from '../art/colour.js';
import { penOf } from '../art/paint.js';
import { tables } from '../tables.js';
import { blocks, described, Flag, isUnderground, landAt, landInfo, tileInfo } from '../terrain.js';
import { el } from '../ui/dom.js';
import { world } from '../world.js';

/** @typedef {import('../art/paint.js').Pen} Pen */
/** The tiles within so many of a point. @typedef {{x: number, y: number, radius: number}} Area */

/** What has been seen is kept in sheets, so many tiles square. Past the limit, the oldest sheet is forgotten. */
const SHEET = 64, SHEETS_MAX = 512, BLOCKS_AT_ONCE = 12, RETRY_MS = 5000;
/** @type {Map<string, HTMLCanvasElement>} */
const sheets = new Map();
/** @type {WeakSet<import('../terrain.js').Block>} */
const charted = new WeakSet();
/** By address. The shard has only a few hundred. @type {Map<string, HTMLImageElement>} */
const pictures = new Map();
let fetching = false;

/** @param {{id: number, z: number}} land @param {import('../terrain.js').Static[]} statics */
function colourOf(land, statics) {
  const flags = statics.reduce((all, s) => all | tileInfo(s.graphic).flags, 0);
  if (flags & Flag.wall) return '#efe6d0';
  if (isUnderground(world.player)) return flags & Flag.surface ? '#5d5a58' : '#0c1118';
  if (flags & (Flag.roof | Flag.surface)) return '#8a5a40';
  if (flags & Flag.wet) return '#2d719f';
  return css(groundColour(landInfo(land.id)), flags & (Flag.foliage | Flag.impassable) ? -16 : -7);
}

/** Adds some of the blocks that have come to the sheets. */
export function chartBlocks() {
  if (!described() || !landAt(world.player.x, world.player.y)) return;
  for (const block of [...blocks.values()].filter(block => !charted.has(block)).slice(0, BLOCKS_AT_ONCE)) {
    const x = block.x * 8, y = block.y * 8, key = `${world.facet} ${x - x % SHEET} ${y - y % SHEET}`;
    const sheet = sheets.get(key) ?? el('canvas', { width: SHEET, height: SHEET }), pen = penOf(sheet);
    block.land.forEach((land, i) => {
      pen.fillStyle = colourOf(land, block.statics[i]);
      pen.fillRect(x % SHEET + (i & 7), y % SHEET + (i >> 3), 1, 1);
    });
    charted.add(block);
    sheets.delete(key);
    sheets.set(key, sheet);
    if (sheets.size > SHEETS_MAX) sheets.delete([...sheets.keys()][0]);
  }
}

/** The corners of the squares of a grid that touch an area, nearest first. @param {Area} area @param {number} side */
function squares({ x, y, radius }, side, [width, height] = [Infinity, Infinity]) {
  const found = [], first = (/** @type {number} */ middle) => Math.max(0, Math.floor((middle - radius) / side) * side);
  for (let top = first(y); top < Math.min(height, y + radius); top += side) {
    for (let left = first(x); left < Math.min(width, x + radius); left += side) found.push([left, top, Math.hypot(left + side / 2 - x, top + side / 2 - y)]);
  }
  return found.sort((a, b) => a[2] - b[2]);
}

/** Draws what has been seen. The pen's unit is a tile. @param {Pen} pen @param {Area} area */
export function drawSeen(pen, area) {
  for (const [left, top] of squares(area, SHEET)) {
    const sheet = sheets.get(`${world.facet} ${left} ${top}`);
    if (sheet) pen.drawImage(sheet, left, top, SHEET + 0.1, SHEET + 0.1); // the overlap hides the seam
  }
}

/** Fetches a picture, unless another is on its way: the shard paints one at a time. @param {string} src */
function fetchPicture(src) {
  if (fetching) return;
  const picture = el('img', { src });
  fetching = true;
  picture.decode().then(() => pictures.set(src, picture), () => new Promise(done => setTimeout(done, RETRY_MS))).then(() => fetching = false);
}

/** Draws the shard's pictures, coarse under fine, and reports whether it had them all. @param {Pen} pen @param {Area} area @param {number} scale in pixels to a tile */
export function drawPictures(pen, area, scale) {
  const { side, finest, coarsest, sizes } = tables.map, size = sizes[world.facet];
  const wanted = Math.max(finest, Math.min(coarsest, Math.round(Math.log2(2 / scale))));
  let whole = true;
  for (let level = coarsest; size && level >= wanted; level--) {
    const span = side << level;
    for (const [left, top] of squares(area, span, size)) {
      const src = `map/${world.facet}/${level}/${left / span}/${top / span}`, picture = pictures.get(src);
      if (picture) {
        pen.drawImage(picture, left, top, span + 1 / scale, span + 1 / scale);
      } else if (level === wanted) {
        whole = false;
        fetchPicture(src);
      }
    }
  }
  return whole;
}
