// The player's preferences, kept in the browser.

import { Signal } from './events.js';

/** @typedef {string | number | boolean} Value */

/** Every setting, for the settings window. @type {Setting<any>[]} */
export const settings = [];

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
    try {
      const kept = JSON.parse(localStorage.getItem(this.key) ?? 'null');
      if (typeof kept === typeof byDefault) this.value = kept;
    } catch {
      // A browser may forbid storage; the default stands.
    }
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
    try {
      localStorage.setItem(this.key, JSON.stringify(value));
    } catch {
      // The value then lasts until the page closes.
    }
  }
}
