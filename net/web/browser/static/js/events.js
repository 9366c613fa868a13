// How modules hear of each other without importing each other.

/** @template T */
export class Signal {
  /** @type {Set<(value: T) => void>} */
  #listeners = new Set();

  /** Adds a listener, and gives the function that removes it. @param {(value: T) => void} listener */
  on(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** @param {T} value */
  emit(value) {
    for (const listener of this.#listeners) listener(value);
  }
}

/** Each frame in the world, after it is drawn, with the time in milliseconds. @type {Signal<number>} */
export const frame = new Signal();
