// Drawing the map: the land, the layers over it, and the entities.

import { camera, canvas, clamp, toCanvas, toWorld } from './camera.js';
import { byId, freshPen } from './page.js';
import { drawTerrain } from './terrain.js';

/** @typedef {import('./api.js').Mark} Mark */
/** @typedef {CanvasRenderingContext2D} Pen */

const AWAKE_BIT = 0x80, PICK_PIXELS = 10, NAMES_FROM_SCALE = 9;
const COLOURS = { player: '#ffffff', npc: '#ffab52', item: '#9aa3b2', gate: '#6fb4ff' };

/** What is known of the facet that is shown. */
export const scene = {
  /** A pixel for each sector. @type {{density: OffscreenCanvas, awake: OffscreenCanvas, size: number} | null} */
  sectors: null,
  /** @type {Mark[]} */ gates: [],
  /** @type {Mark[]} */ players: [],
  /** Null while the view is too wide for single entities. @type {import('./api.js').Nearby | null} */
  nearby: null,
  /** @type {import('./api.js').Entity | null} */ chosen: null,
};

/** @param {string} layer */
const shown = layer => /** @type {HTMLInputElement} */ (byId(layer)).checked;

/** @param {import('./api.js').Census} census */
export function takeCensus(census) {
  const bytes = atob(census.sectors), columns = Math.ceil(camera.facet.width / census.sectorSize), rows = bytes.length / columns;
  const layer = (/** @type {(sector: number) => number[]} */ colourOf) => {
    const image = new ImageData(columns, rows), picture = new OffscreenCanvas(columns, rows), pixels = new Uint32Array(image.data.buffer);
    const palette = new Uint32Array(new Uint8ClampedArray(Array.from({ length: 256 }, (_, sector) => colourOf(sector)).flat()).buffer);
    for (let i = 0; i < bytes.length; i++) pixels[i] = palette[bytes.charCodeAt(i)];
    picture.getContext('2d')?.putImageData(image, 0, 0);
    return picture;
  };
  scene.gates = census.gates ?? [];
  scene.sectors = {
    size: census.sectorSize,
    // Where every sector is awake, a tint would only hide the land.
    awake: layer(sector => [95, 224, 192, sector & AWAKE_BIT && (census.awake < bytes.length ? 130 : 25)]),
    density: layer(sector => {
      const heat = Math.log2(1 + (sector & ~AWAKE_BIT)) / 5;
      return [255, 60 + 190 * heat, 20 + 100 * heat ** 3, heat && 50 + 300 * heat];
    }),
  };
}

/** @param {Pen} pen */
function drawSectors(pen) {
  if (!scene.sectors) return;
  const [left, top] = toCanvas(0, 0), side = scene.sectors.size * camera.scale;
  const singles = scene.nearby && !scene.nearby.omitted?.includes('npc');
  pen.imageSmoothingEnabled = side < 1;
  for (const layer of /** @type {const} */ (['awake', 'density'])) {
    const picture = scene.sectors[layer];
    pen.globalAlpha = !singles ? 1 : layer === 'awake' ? 0.25 : 0.2 / Math.max(1, camera.scale);
    if (shown(layer)) pen.drawImage(picture, left, top, picture.width * side, picture.height * side);
  }
  pen.globalAlpha = 1;
}

/** @param {Pen} pen */
function drawRegions(pen) {
  const [west, north] = toCanvas(0, 0), { scale } = camera;
  pen.strokeStyle = scale < 1 ? '#d69cffa0' : '#d69cffd0';
  for (const area of (camera.facet.regions ?? []).flatMap(region => region.areas)) {
    pen.strokeRect(Math.round(west + area.X1 * scale) + 0.5, Math.round(north + area.Y1 * scale) + 0.5,
      Math.round((area.X2 - area.X1 + 1) * scale), Math.round((area.Y2 - area.Y1 + 1) * scale));
  }
}

/** The marks to draw, the topmost last. The chosen one is where its path starts. */
function marks() {
  const chosen = scene.chosen?.at, near = scene.nearby?.marks ?? [];
  const players = scene.nearby && !scene.nearby.omitted?.includes('player') ? [] : scene.players;
  const all = [...near.filter(mark => mark.kind !== 'gate').reverse(), ...shown('gates') ? scene.gates : [], ...players];
  return [...all.filter(mark => mark.serial !== chosen?.serial), ...chosen ? [chosen] : []].filter(mark => mark.facet === camera.facet.number);
}

/** Gives the canvas's point for the middle of a tile, reading the layout only once. */
function middles() {
  const [west, north] = toCanvas(0.5, 0.5);
  return /** @returns {[number, number]} */ (/** @type {number} */ x, /** @type {number} */ y) => [west + x * camera.scale, north + y * camera.scale];
}

/** @param {Pen} pen */
function drawMarks(pen) {
  const middle = middles(), all = marks(), size = clamp(camera.scale * 0.42, 2.5, 8);
  pen.strokeStyle = '#07090f';
  for (const { kind, x, y } of all) {
    const [left, top] = middle(x, y), radius = kind === 'gate' ? size + 2 : size;
    pen.beginPath();
    if (kind === 'item') pen.rect(left - size * 0.6, top - size * 0.6, size * 1.2, size * 1.2);
    else pen.ellipse(left, top, kind === 'gate' ? radius * 0.7 : radius, radius, 0, 0, 2 * Math.PI);
    pen.fillStyle = COLOURS[kind];
    pen.fill();
    pen.stroke();
  }
  /** The names so far, which a later one must not cover. @type {number[][]} */
  const written = [];
  Object.assign(pen, { textAlign: 'center', lineWidth: 3, lineJoin: 'round' });
  for (const { kind, name, x, y } of all.reverse()) {
    if (!name || kind === 'item' || kind === 'npc' && camera.scale < NAMES_FROM_SCALE) continue;
    const [left, top] = middle(x, y), half = pen.measureText(name).width / 2 + 2;
    if (written.some(([l, t, h]) => Math.abs(l - left) < h + half && Math.abs(t - top) < 13)) continue;
    written.push([left, top, half]);
    pen.fillStyle = kind === 'gate' ? '#b9dbff' : COLOURS[kind];
    pen.strokeText(name, left, top - size - 6);
    pen.fillText(name, left, top - size - 6);
  }
}

/** @param {Pen} pen */
function drawChosen(pen) {
  const at = scene.chosen?.at, middle = middles();
  if (at?.facet !== camera.facet.number) return;
  Object.assign(pen, { strokeStyle: '#fff36b', lineWidth: 2 });
  pen.beginPath();
  pen.arc(...middle(at.x, at.y), clamp(camera.scale * 0.7, 7, 13), 0, 2 * Math.PI);
  pen.moveTo(...middle(at.x, at.y));
  for (const [x, y] of scene.chosen?.path ?? []) pen.lineTo(...middle(x, y));
  pen.stroke();
}

let due = false;

/** Draws at the next frame. */
export function redraw() {
  if (due) return;
  due = true;
  requestAnimationFrame(() => {
    due = false;
    const pen = freshPen(canvas);
    drawTerrain(pen, redraw);
    drawSectors(pen);
    if (shown('regions')) drawRegions(pen);
    drawMarks(pen);
    drawChosen(pen);
  });
}

/** The mark nearest to a point of the canvas, if one is near. @param {number} left @param {number} top */
export function pick(left, top) {
  const [x, y] = toWorld(left, top);
  let found, nearest = Math.max(0.7, PICK_PIXELS / camera.scale);
  for (const mark of marks()) {
    const distance = Math.hypot(mark.x + 0.5 - x, mark.y + 0.5 - y);
    if (distance <= nearest) [found, nearest] = [mark, distance];
  }
  return found;
}

/** Says what is at a point of the canvas. @param {number} left @param {number} top */
export function describe(left, top) {
  const [x, y] = toWorld(left, top).map(Math.floor), { width, height, regions = [] } = camera.facet;
  if (x < 0 || y < 0 || x >= width || y >= height) return '';
  const here = shown('regions') ? regions.filter(({ areas }) => areas.some(a => x >= a.X1 && x <= a.X2 && y >= a.Y1 && y <= a.Y2)) : [];
  return [pick(left, top)?.name, ...here.slice(0, 3).map(region => `${region.name} (up to ${region.max})`), `${x}, ${y}`].filter(Boolean).join(' · ');
}
