// A live chart of the time that each system or script takes in a tick.

import { byId, freshPen, make } from './page.js';

const SAMPLES = 60, OTHERS = '#596070';
const PALETTE = ['#6fb4ff', '#ffab52', '#5fe0c0', '#ff7d8a', '#d69cff', '#e6dc6a'];

export class Chart {
  /** Milliseconds in a tick by name, the oldest first. @type {Map<string, number>[]} */
  #samples = [];
  /** The costliest names keep their colours for as long as they are that. @type {Map<string, string>} */
  #colours = new Map();
  #figure;

  /** @param {string} id */
  constructor(id) { this.#figure = byId(id); }

  /**
   * Adds the sample between two running totals.
   * @param {Record<string, number>} before @param {Record<string, number>} after @param {number} ticks @param {string} remark
   */
  add(before, after, ticks, remark) {
    const sample = new Map(Object.entries(after).map(([name, total]) => [name, Math.max(0, total - (before[name] ?? 0)) / ticks]));
    this.#samples = [...this.#samples.slice(1 - SAMPLES), sample];
    const cost = (/** @type {string} */ name) => sum(this.#samples.map(each => each.get(name) ?? 0));
    const names = [...sample.keys()].map(name => ({ name, cost: cost(name) })).sort((a, b) => b.cost - a.cost).map(({ name }) => name);
    this.#colour(names.slice(0, PALETTE.length));
    this.#draw(names);
    this.#part('span').textContent = `${sum(sample.values()).toFixed(3)} ms a tick${remark}`;
    this.#part('ol').replaceChildren(...names.map(name => {
      const row = make('li', make('span', name.replace(/^scripts\//, '')), make('span', (cost(name) / this.#samples.length).toFixed(3)));
      row.title = name;
      row.style.borderColor = this.#colours.get(name) ?? OTHERS;
      return row;
    }));
  }

  /** @param {string} selector */
  #part(selector) { return /** @type {HTMLElement} */ (this.#figure.querySelector(selector)); }

  /** @param {string[]} costliest */
  #colour(costliest) {
    this.#colours = new Map([...this.#colours].filter(([name]) => costliest.includes(name)));
    const free = PALETTE.filter(colour => ![...this.#colours.values()].includes(colour));
    costliest.filter(name => !this.#colours.has(name)).forEach((name, i) => this.#colours.set(name, free[i]));
  }

  /** Stacks a bar for each sample. @param {string[]} names */
  #draw(names) {
    const canvas = /** @type {HTMLCanvasElement} */ (this.#part('canvas')), pen = freshPen(canvas);
    const width = canvas.clientWidth, height = canvas.clientHeight, bar = width / SAMPLES, headroom = 16;
    const most = Math.max(0.01, ...this.#samples.map(sample => sum(sample.values()))), decade = 10 ** Math.floor(Math.log10(most));
    const top = decade * ([1, 2, 5].find(step => step * decade >= most) ?? 10);
    this.#samples.forEach((sample, i) => {
      const left = Math.round(width - (this.#samples.length - i) * bar), right = Math.round(width - (this.#samples.length - i - 1) * bar);
      let floor = height;
      for (const name of names) {
        const tall = (sample.get(name) ?? 0) / top * (height - headroom);
        pen.fillStyle = this.#colours.get(name) ?? OTHERS;
        pen.fillRect(left, floor -= tall, right - left, tall);
      }
    });
    for (const share of [1, 0.5]) {
      const level = Math.round(height - share * (height - headroom));
      pen.fillStyle = '#ffffff28';
      pen.fillRect(0, level, width, 1);
      pen.fillStyle = '#ece4d0';
      pen.fillText(`${Number((top * share).toPrecision(2))} ms`, 4, level - 3);
    }
  }
}

/** @param {Iterable<number>} numbers */
const sum = numbers => [...numbers].reduce((a, b) => a + b, 0);
