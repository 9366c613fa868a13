// Finds how far a drawing reaches without making it, so that its sprite need be no larger.

/** @typedef {import('./paint.js').Pen} Pen */

/** As much of a pen as the figures use. It only notes where it goes. */
class Tracer {
  left = 0; top = 0; right = 0; bottom = 0; lineWidth = 0;
  #matrix = [1, 0, 0, 1, 0, 0];
  /** @type {number[][]} */
  #saved = [];
  /** @type {number[][]} */
  #path = [];

  save() { this.#saved.push(this.#matrix); }
  restore() { this.#matrix = this.#saved.pop() ?? this.#matrix; }
  /** @param {number[]} by */
  transform(...by) {
    const [a, b, c, d, e, f] = this.#matrix, [A, B, C, D, E, F] = by;
    this.#matrix = [a * A + c * B, b * A + d * B, a * C + c * D, b * C + d * D, a * E + c * F + e, b * E + d * F + f];
  }
  /** @param {number} x @param {number} y */
  translate(x, y) { this.transform(1, 0, 0, 1, x, y); }
  /** @param {number} x @param {number} y */
  scale(x, y) { this.transform(x, 0, 0, y, 0, 0); }
  /** @param {number} angle */
  rotate(angle) { this.transform(Math.cos(angle), Math.sin(angle), -Math.sin(angle), Math.cos(angle), 0, 0); }

  beginPath() { this.#path = []; }
  closePath() {}
  /** @param {number} x @param {number} y */
  lineTo(x, y) { this.#path.push([x, y]); }
  /** @param {number} x @param {number} y @param {number} rx @param {number} ry */
  ellipse(x, y, rx, ry) { this.#path.push([x - rx, y - ry], [x + rx, y - ry], [x - rx, y + ry], [x + rx, y + ry]); }
  fill() { this.#reach(0); }
  stroke() { this.#reach(this.lineWidth / 2); }
  /** @param {unknown} _image @param {number} x @param {number} y @param {number} width @param {number} height */
  drawImage(_image, x, y, width, height) {
    this.beginPath();
    this.ellipse(x + width / 2, y + height / 2, width / 2, height / 2);
    this.fill();
  }
  createRadialGradient() { return { addColorStop() {} }; }

  /** @param {number} beyond how far the ink spreads from the path */
  #reach(beyond) {
    const [a, b, c, d, e, f] = this.#matrix, spread = beyond * Math.hypot(a, b);
    for (const [u, v] of this.#path) {
      const x = a * u + c * v + e, y = b * u + d * v + f;
      this.left = Math.min(this.left, x - spread);
      this.right = Math.max(this.right, x + spread);
      this.top = Math.min(this.top, y - spread);
      this.bottom = Math.max(this.bottom, y + spread);
    }
  }
}

/** The left, top, width and height of what is drawn, with a pixel to spare. @param {(pen: Pen) => void} draw */
export function extentOf(draw) {
  const tracer = new Tracer();
  draw(/** @type {Pen} */ (/** @type {unknown} */ (tracer)));
  const left = Math.floor(tracer.left) - 1, top = Math.floor(tracer.top) - 1;
  return [left, top, Math.ceil(tracer.right) + 1 - left, Math.ceil(tracer.bottom) + 1 - top];
}
