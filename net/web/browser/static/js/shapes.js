// The shapes of houses and boats, each fetched when it is first needed.

import { Signal } from './events.js';
import { disconnected } from './net.js';

/** @typedef {import('./wire.js').Point} Point */
/** A graphic at an offset from its shape's origin. @typedef {Point & {graphic: number, hue: number, shape: Shape}} Part */

const RETRY_MS = 2000;

export class Shape {
  /** @type {Map<number, Part[]>} */
  #tiles = new Map();

  /** @param {number} id @param {{bounds: number[], parts: number[][]}} served */
  constructor(id, { bounds, parts }) {
    this.id = id;
    this.bounds = bounds;
    /** @type {Part[]} */
    this.parts = parts.map(([graphic, x, y, z]) => ({ graphic, hue: 0, x, y, z, shape: this }));
    for (const part of this.parts) this.#tiles.set(part.x * 512 + part.y, [...this.at(part.x, part.y), part]);
  }

  /** @param {number} x @param {number} y */
  at(x, y) { return this.away(x, y) === 0 && this.#tiles.get(x * 512 + y) || []; }

  /** How many tiles an offset is beyond the bounds. @param {number} x @param {number} y */
  away(x, y) {
    const [x1, y1, x2, y2] = this.bounds;
    return Math.max(0, x1 - x, x - x2, y1 - y, y - y2);
  }

  /** Whether an offset has a part, or is a gap between two, as for a gangplank. @param {number} x @param {number} y */
  covers(x, y) {
    return [[0, 0], [1, 0], [0, 1]].some(([dx, dy]) => this.at(x - dx, y - dy).length > 0 && this.at(x + dx, y + dy).length > 0);
  }
}

/** By multi id; undefined while one is on its way. @type {Map<number, Shape | undefined>} */
const shapes = new Map();
/** @type {Signal<Shape>} */
export const shapeCame = new Signal();

/** A shape, or undefined until it has come. One that the shard lacks has no parts. @param {number} id */
export function shapeOf(id) {
  if (!shapes.has(id)) load(id);
  return shapes.get(id);
}

/** @param {number} id */
async function load(id) {
  shapes.set(id, undefined);
  const served = await fetch(`shapes/${id}`).then(reply => reply.status === 404 ? { bounds: [0, 0, 0, 0], parts: [] } : reply.json()).catch(() => undefined);
  if (!served) return void setTimeout(() => shapes.delete(id), RETRY_MS);
  const shape = new Shape(id, served);
  shapes.set(id, shape);
  shapeCame.emit(shape);
}

disconnected.on(() => shapes.clear()); // the shard may come back on other terrain
