// A cache that keeps what is in use.

/** It has two generations. When the young one is full, what was not used during it is let go. @template T */
export class Cache {
  /** @type {Map<string, T>} */
  #young = new Map();
  /** @type {Map<string, T>} */
  #old = new Map();

  /** @param {number} generation how many it takes to fill one */
  constructor(generation) { this.generation = generation; }

  /** @param {string} key */
  has(key) { return this.#young.has(key) || this.#old.has(key); }

  /** @param {string} key @param {() => T} make */
  get(key, make) {
    let found = this.#young.get(key);
    if (found !== undefined) return found;
    found = this.#old.get(key) ?? make();
    if (this.#young.size >= this.generation) [this.#old, this.#young] = [this.#young, new Map()];
    this.#young.set(key, found);
    return found;
  }
}
