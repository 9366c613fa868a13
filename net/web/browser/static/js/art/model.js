// A figure is rounded limbs placed in three dimensions, so that one model serves all eight facings.

import { css } from './colour.js';
import { line, polygon } from './paint.js';

/** @typedef {import('./colour.js').Colour} Colour */
/** @typedef {import('./paint.js').Pen} Pen */
/** @typedef {{graphic: number, hue: number, layer: number}} Worn */
/** @typedef {{body: number, hue: number, facing: number, worn: Worn[], stride: number, swing: number, mount?: Worn, sharpness?: number}} Pose */
/** A row of the server's table of bodies.
 * @typedef {{shape: string, size: number, girth: number, neck: number, height: number, colour: Colour, traits: number}} Body */
/** Adds the parts of a body to a model. @typedef {(m: Model, body: Body, colour: Colour, pose: Pose) => void} Shape */

/** The bits of a body's traits. */
export const Trait = { horns: 1, wings: 2, tail: 4, robe: 8, longEars: 16, eyes: 32 };
/** @type {Colour} */
export const IVORY = [40, 30, 78];
const OUTLINE = '#17120fb0';

/** Collects parts, and draws them from back to front. Points are forward, rightward and upward. */
export class Model {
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

  /** Limbs from point to point, which taper from one width to another. @param {Colour} colour @param {number} from @param {number} to @param {number[][]} points */
  chain(colour, from, to, points, nearer = 0) {
    points.slice(1).forEach((point, i) => this.limb(colour, from + (to - from) * i / Math.max(1, points.length - 2), points[i], point, nearer));
  }

  /** A flat piece, such as a wing or a fin. @param {Colour} colour @param {number[][]} points */
  sheet(colour, points, nearer = 0) {
    const depth = points.reduce((sum, point) => sum + this.depth(point), 0) / points.length + nearer;
    this.parts.push({ depth, draw: () => polygon(this.pen, css(colour, -6), points.map(point => this.flat(point)), OUTLINE) });
  }

  /** Two eyes, and so the front. @param {number[]} right where the right one is */
  eyes([f, r, z], width = 1.5, /** @type {Colour} */ colour = [0, 0, 8], nearer = 1.5) {
    for (const side of [-1, 1]) this.limb(colour, width, [f, side * r, z], undefined, nearer);
  }

  /** Two wings, which beat with the stride. @param {Colour} colour @param {number[]} root @param {number} span @param {number} stride */
  wings(colour, [f, r, z], span, stride) {
    const top = z + span * (0.7 - stride * 0.15);
    for (const side of [-1, 1]) {
      const at = (/** @type {number} */ back, /** @type {number} */ out, /** @type {number} */ height) => [f - back * span, side * (r + out * span), height];
      this.sheet(colour, [at(0, 0, z), at(0.1, 0.45, top), at(0.55, 1, top - span * 0.25), at(0.45, 0.6, z + span * 0.12), at(0.6, 0.4, z - span * 0.2), at(0.25, 0, z - span * 0.2)]);
    }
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
