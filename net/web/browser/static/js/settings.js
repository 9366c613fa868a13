// The player's preferences, kept in the browser.

import { Signal } from './events.js';

/** @typedef {string | number | boolean} Value */

/** Every setting, for the settings window. @type {Setting<any>[]} */
export const settings = [];

/** What the browser keeps under a key, or null. It may be anything. @param {string} key */
export function kept(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? 'null');
  } catch {
    return null; // a browser may forbid storage
  }
}

/** @param {string} key @param {unknown} value */
export function keep(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // The value then lasts until the page closes.
  }
}

/** @template {Value} T */
export class Setting {
  /** @param {string} key @param {string} label @param {T} byDefault @param {{min: number, max: number, step: number}} [range] */
  constructor(key, label, byDefault, range) {
    this.key = `moonstone.${key}`;
    this.label = label;
    this.range = range;
    /** @type {Signal<T>} */
    this.changed = new Signal();
    /** @type {T} */
    this.value = byDefault;
    const stored = kept(this.key);
    if (typeof stored === typeof byDefault) this.value = stored;
    settings.push(this);
  }

  /** Lets a kind of setting change its field in the settings window. @param {HTMLInputElement} _input */
  fit(_input) {}

  /** Sets a number, as far as its range allows. @this {Setting<number>} @param {number} value */
  setWithinRange(value) { this.set(Math.max(this.range?.min ?? value, Math.min(this.range?.max ?? value, value))); }

  /** @param {T} value */
  set(value) {
    this.value = value;
    this.changed.emit(value);
    keep(this.key, value);
  }
}
