// Draws the world from back to front, and says what is under the pointer.

import { fieldSprite } from './art/fields.js';
import { CLICKABLE, corpseSprite, heightOf, reachOf } from './art/figures.js';
import { paintBlock } from './art/ground.js';
import { isMoongate, isScenery, itemSprite, moongateSprite } from './art/items.js';
import { HALF_H, HALF_W, penOf, project, SHARPNESS, stamp, Z } from './art/paint.js';
import { paintedParts } from './art/shapes.js';
import { LIGHTS, staticSprite } from './art/statics.js';
import { hidesAnItem } from './occlusion.js';
import { spritesOf } from './poses.js';
import { Setting } from './settings.js';
import { shapeOf } from './shapes.js';
import { boatUnder, lagOf, structures } from './structures.js';
import { blocks, ceilingOver, described, Flag, isUnderground, landAt, tileInfo, UNKNOWN } from './terrain.js';
import { byId } from './ui/dom.js';
import { contents, CORPSE, world } from './world.js';

/** @typedef {import('./wire.js').Point} Point */
/** @typedef {import('./actions.js').Target} Target */
/** @typedef {import('./art/paint.js').Sprite} Sprite */
/** @typedef {import('./terrain.js').Block} Block */
/** @typedef {import('./structures.js').Structure} Structure */
/** Something to draw at px, py. @typedef {{thing: Target, sprite: Sprite, px: number, py: number, depth: number, alpha: number, shines: boolean}} Entry */

/** The terrain that the server sends fills a view of at most this many tiles, across plus down, from the middle. */
const VIEW_TILES = 60, PAINT_MS = 4;
/** No figure reaches farther from its feet, in pixels. */
const FIGURE_REACH = 200;
export const zoom = new Setting('zoom', 'Zoom', Number(1), { min: 0.7, max: 2, step: 0.1 });
export const canvas = /** @type {HTMLCanvasElement} */ (byId('world'));
export const pen = /** @type {import('./art/paint.js').Pen} */ (canvas.getContext('2d', { alpha: false }));
/** The view in the world's pixels, how many CSS pixels one of those takes, and the height from which all is cut away. */
export const view = { left: 0, top: 0, width: 0, height: 0, scale: 1, ceiling: Infinity };
/** What the last frame drew, back to front. @type {Entry[]} */
export let drawn = [];
/** @type {WeakMap<Block, {revision: number, ground: Sprite, entries: Entry[]}>} */
const painted = new WeakMap();
/** @type {WeakMap<Structure, Entry[]>} */
const built = new WeakMap();

/** @param {Target} thing @param {Point} at @param {Sprite} sprite @param {number} order among things on one tile and height @returns {Entry} */
function entry(thing, at, sprite, order) {
  const [px, py] = project(at.x, at.y, at.z);
  return { thing, sprite, px, py, depth: Math.ceil(at.x + at.y - 0.05) * 1024 + at.z * 2 + order, alpha: 1, shines: thing.graphic > 0 && LIGHTS.test(tileInfo(thing.graphic).name) };
}

/** @param {import('./terrain.js').Static} s @param {Sprite} sprite */
const staticEntry = (s, sprite) => entry({ ...s, serial: 0 }, s, sprite, tileInfo(s.graphic).height > 0 ? 0.5 : 0);

/** An entry that lags with a boat. Its depth stays, so all that is aboard keeps its order. @param {Entry} e @param {{x: number, y: number}} lag */
function lagging(e, lag) {
  const [x, y] = project(lag.x, lag.y);
  return x || y ? { ...e, px: e.px + x, py: e.py + y } : e;
}

/** @param {Sprite} s @param {number} x @param {number} y */
const inView = (s, x, y) => x + s.left < view.left + view.width && x + s.left + s.width > view.left && y + s.top < view.top + view.height && y + s.top + s.height > view.top;
/** @param {Entry} e @param {number} x @param {number} y */
const covers = ({ sprite: s, px, py }, x, y) => x >= px + s.left && x < px + s.left + s.width && y >= py + s.top && y < py + s.top + s.height;

/** Whether a thing is a static, or a wall that has been built. @param {Target} thing */
const isStructure = thing => !thing.serial || thing.graphic > 0 && tileInfo(thing.graphic).flags & Flag.wall;

const sharpEnough = () => Math.min(SHARPNESS, Math.ceil(view.scale * devicePixelRatio));

/** @param {Point} centre */
function aimCamera(centre) {
  const width = Math.round(innerWidth * devicePixelRatio), height = Math.round(innerHeight * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  view.scale = Math.max(zoom.value, (innerWidth / HALF_W + innerHeight / HALF_H) / 2 / VIEW_TILES);
  const [x, y] = project(centre.x, centre.y, centre.z + 8), density = view.scale * devicePixelRatio;
  view.width = width / density;
  view.height = height / density;
  view.left = Math.round((x - view.width / 2) * density) / density;
  view.top = Math.round((y - view.height / 2) * density) / density;
  pen.setTransform(density, 0, 0, density, -view.left * density, -view.top * density);
  pen.lineCap = pen.lineJoin = 'round';
}

/** Whether a block may be in view. Only the sides are looked at, since hills and towers reach far up the screen. @param {Block} block */
function isNeeded({ x, y }) {
  return Math.abs(project(x * 8, y * 8)[0] - view.left - view.width / 2) <= view.width / 2 + 10 * HALF_W;
}

/** How many blocks one is from the player's, across plus down. @param {Block} block */
const blocksAway = ({ x, y }) => Math.abs(x - (world.player.x >> 3)) + Math.abs(y - (world.player.y >> 3));
/** @param {Block} block */
const awaitsPaint = block => isNeeded(block) && painted.get(block)?.revision !== block.revision;

/** Paints a few new blocks. The nearest come first, since a slow device takes seconds over them all. */
function paintLand() {
  const until = performance.now() + PAINT_MS;
  for (const block of [...blocks.values()].filter(awaitsPaint).sort((a, b) => blocksAway(a) - blocksAway(b))) {
    if (!described() || performance.now() >= until) return;
    const entries = block.statics.flat().map(s => staticEntry(s, staticSprite(s)));
    painted.set(block, { revision: block.revision, entries, ground: paintBlock(block, sharpEnough()) });
  }
}

/** Draws the land, and gives the statics in view. */
function drawLand() {
  const underground = isUnderground(world.player), statics = [];
  for (const block of [...blocks.values()].sort((a, b) => a.x + a.y - b.x - b.y)) {
    if (!isNeeded(block)) continue;
    const [x, y] = project(block.x * 8, block.y * 8), art = painted.get(block);
    if (!art) continue;
    if (!underground && inView(art.ground, x, y)) stamp(pen, art.ground, x, y);
    for (const e of art.entries) if (e.thing.z < view.ceiling && inView(e.sprite, e.px, e.py)) statics.push(e);
  }
  return statics;
}

/** The parts of a house or a boat, which are picked as statics are. @param {Structure} s @param {number} now */
function structureEntries(s, now) {
  const shape = shapeOf(s.multi), lag = lagOf(s, now);
  const entries = built.get(s) ?? (shape && paintedParts(shape, s.hue))?.map(({ part: { graphic, x, y, z }, sprite }) =>
    staticEntry({ graphic, hue: s.hue, x: s.x + x, y: s.y + y, z: s.z + z }, sprite));
  if (entries) built.set(s, entries);
  return (s.drift ? entries?.map(e => lagging(e, lag)) : entries) ?? [];
}

/** Whether every structure, and every block round the player, has been painted. */
export const settled = () => blocks.size > 0 && described() && [...structures.values()].every(s => built.has(s)) &&
  ![...blocks.values()].some(block => blocksAway(block) <= 3 && awaitsPaint(block));

/** @param {import('./world.js').Item} item @param {number} now */
function itemEntry(item, now) {
  if (item.graphic === CORPSE) return entry(item, item, corpseSprite(item.amount, item.hue), 1);
  if (isMoongate(item.graphic)) return entry(item, item, moongateSprite(item.hue, now), 1);
  const field = fieldSprite(item, now);
  if (field) return { ...entry(item, item, field, 1), shines: true };
  return entry(item, item, isScenery(item.graphic) ? staticSprite(item) : itemSprite(item), 1);
}

/** Whether a point is on the screen, or within so many pixels of it. @param {Point} p @param {number} margin */
function nearView(p, margin) {
  const [x, y] = project(p.x, p.y, p.z);
  return Math.abs(x - view.left - view.width / 2) < view.width / 2 + margin && Math.abs(y - view.top - view.height / 2) < view.height / 2 + margin;
}

/** @param {number} now */
function mobileEntries(now) {
  const mobiles = [...world.mobiles.values()].filter(mobile => mobile === world.player || nearView(mobile, FIGURE_REACH)), entries = [];
  for (const [i, sprite] of spritesOf(mobiles, now, sharpEnough()).entries()) {
    if (!sprite) continue;
    const mobile = mobiles[i], { serial, x, y, z } = mobile, e = entry({ serial, x, y, z, graphic: 0 }, mobile.walkedTo(now), sprite, mobile === world.player ? 13 : 12);
    if (mobile.ghost || mobile.hidden) e.alpha = 0.5;
    entries.push(e);
  }
  return entries;
}

/** @param {number} now */
export function drawScene(now) {
  const { player } = world;
  view.ceiling = ceilingOver(player);
  aimCamera(player.drawnAt(now));
  paintLand();
  pen.fillStyle = '#0c1118';
  pen.fillRect(view.left, view.top, view.width, view.height);
  const things = contents(0).filter(item => tileInfo(item.graphic) !== UNKNOWN).map(item => itemEntry(item, now)).concat(mobileEntries(now))
    .map(e => lagging(e, lagOf(boatUnder(e.thing), now))).concat(...[...structures.values()].map(s => structureEntries(s, now)));
  const self = /** @type {Entry} */ (things.find(e => e.thing.serial === player.serial));
  drawn = drawLand().concat(things.filter(e => e.thing.z < view.ceiling && inView(e.sprite, e.px, e.py))).sort((a, b) => a.depth - b.depth);
  for (const e of drawn) {
    const inTheWay = e.sprite.height > 80 && isStructure(e.thing) && (e.depth > self.depth && covers(e, self.px, self.py - 30) || hidesAnItem(e.thing, view.ceiling));
    pen.globalAlpha = inTheWay ? 0.45 : e.alpha;
    stamp(pen, e.sprite, e.px, e.py);
  }
  pen.globalAlpha = 0.35 * self.alpha; // so that the player shows through whatever is in front
  stamp(pen, self.sprite, self.px, self.py);
  pen.globalAlpha = 1;
}

/** Whether a floor or roof that is being drawn hides a point. @param {Point} p */
export const roofed = p => p.z >= view.ceiling || ceilingOver(p) < view.ceiling;

/** Where a point of the world is on the page. @param {Point} p */
export function toPage(p) {
  const [x, y] = project(p.x, p.y, p.z);
  return { x: (x - view.left) * view.scale, y: (y - view.top) * view.scale };
}

/** Whether a point within a sprite's bounds is painted. @param {Entry} e @param {number} x @param {number} y */
function touches({ sprite: { image, left, top, width }, px, py }, x, y) {
  const sharpness = image.width / width;
  return penOf(image).getImageData((x - px - left) * sharpness, (y - py - top) * sharpness, 1, 1).data[3] > 160;
}

/** Whether such a point is near enough to a figure or a small item, which are too thin to hit exactly. @param {Entry} e @param {number} x @param {number} y */
function grazes(e, x, y) {
  const mobile = world.mobiles.get(e.thing.serial);
  if (mobile) return Math.abs(x - e.px) < Math.max(CLICKABLE, reachOf(mobile)) && y < e.py + 8 && y > e.py - heightOf(mobile) - 2;
  return e.thing.serial > 0 && e.sprite.width <= 32;
}

/** The foremost thing that is painted at a point. A near miss counts where no mobile or item is. @param {number} x @param {number} y @param {(thing: Target) => unknown} counts */
function entryAt(x, y, counts) {
  let near;
  for (let i = drawn.length - 1; i >= 0; i--) {
    const e = drawn[i];
    if (!covers(e, x, y) || !counts(e.thing)) continue;
    if (touches(e, x, y)) return e.thing.serial ? e : near ?? e;
    if (!near && grazes(e, x, y)) near = e;
  }
  return near;
}

/**
 * What is at a point of the page, or undefined for empty space.
 * @param {number} pageX @param {number} pageY @param {(thing: Target) => unknown} [counts] passes over things, but never land
 * @returns {Target | undefined}
 */
export function pick(pageX, pageY, counts = thing => thing.serial || !(tileInfo(thing.graphic).flags & Flag.roof)) {
  const x = view.left + pageX / view.scale, y = view.top + pageY / view.scale;
  const thing = entryAt(x, y, counts)?.thing;
  if (thing) {
    const { flags, height } = thing.serial ? UNKNOWN : tileInfo(thing.graphic);
    return { serial: thing.serial, graphic: thing.graphic, x: thing.x, y: thing.y, z: thing.z + (flags & Flag.surface ? height : 0) };
  }
  // The line of sight comes down until it meets the land.
  for (let z = 127; z >= -128; z--) {
    const down = (y + z * Z) / HALF_H, across = x / HALF_W, tile = { x: Math.round((down + across) / 2), y: Math.round((down - across) / 2) };
    const land = landAt(tile.x, tile.y);
    if (land && land.z >= z && land.z < view.ceiling) return { ...tile, z: land.z, serial: 0, graphic: 0 };
  }
  return undefined;
}
