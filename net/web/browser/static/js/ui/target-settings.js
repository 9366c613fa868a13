// The player's settings for the target menu.

import { Setting } from '../settings.js';

const CYAN = '#18d6e7', SCALES = { min: 0.75, max: 1.5, step: 0.05 };

/** A key's code, with no side, so that a modifier's is also its name. @param {KeyboardEvent} event */
export const keyOf = event => event.code.replace(/^(Alt|Control|Shift|Meta)(Left|Right)$/, '$1');

/** @type {Record<string, string>} */
const SIGNS = { Backquote: '`', Minus: '-', Equal: '=', BracketLeft: '[', BracketRight: ']', Backslash: '\\', Semicolon: ';', Quote: "'", Comma: ',', Period: '.', Slash: '/' };
/** What is written on a key. @param {string} code */
const nameOf = code => SIGNS[code] ?? code.replace(/^(Key|Digit)/, '').replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ');

/** A setting that is changed by pressing the new key. @extends {Setting<string>} */
class KeySetting extends Setting {
  /** @param {HTMLInputElement} input */
  fit(input) {
    input.readOnly = true;
    input.value = nameOf(this.value);
    input.title = 'Click here, then press a key';
    input.onkeydown = event => {
      if (['', 'Tab', 'Escape', 'Enter'].includes(event.code)) return;
      event.preventDefault();
      this.set(keyOf(event));
      input.value = nameOf(this.value);
    };
  }
}

/** @extends {Setting<string>} */
class ColourSetting extends Setting {
  /** @param {HTMLInputElement} input */
  fit(input) { input.type = 'color'; }
}

export const activation = new KeySetting('targetKey', 'Target key', 'Alt');
const accent = new ColourSetting('targetAccent', 'Accent', CYAN);
const scale = new Setting('targetScale', 'Menu size', Number(1), SCALES);
const headings = new Setting('targetGroups', 'Headings', Boolean(false));

/** The settings of its looks, kept within bounds whatever is stored. */
export const appearance = () => ({
  accent: /^#[0-9a-f]{6}$/i.test(accent.value) ? accent.value : CYAN,
  scale: Math.min(SCALES.max, Math.max(SCALES.min, scale.value)),
  headings: headings.value,
});
