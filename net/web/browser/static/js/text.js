// Clilocs and UO's markup, as plain text.

import { tables } from './tables.js';

/** The text of a numbered message. Tabs separate its arguments. @param {number} number @returns {string} */
export function cliloc(number, args = '') {
  const values = args.split('\t').map(value => /^#\d+$/.test(value) ? cliloc(Number(value.slice(1))) : value);
  const text = tables.clilocs[number] ?? `[message ${number}] ${values.join(' ')}`.trim();
  return text.replace(/~(\d+)[^~]*~/g, (_, index) => values[index - 1] ?? '');
}

/** @type {Record<string, string>} */
const entities = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'", nbsp: ' ' };

/** What UO's HTML says, without its tags. The result is only ever shown as text. @param {string} html */
export function plain(html) {
  return html
    .replace(/<(br|\/p)\s*\/?>/gi, '\n')
    .replace(/<[^<>]*>/g, '')
    .replace(/&(?:(lt|gt|amp|quot|apos|nbsp)|#(\d{1,5}));/g, (_, name, code) => entities[name] ?? String.fromCharCode(code));
}
