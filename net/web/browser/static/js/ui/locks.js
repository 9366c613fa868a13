// The button that says whether a skill or a stat may rise or fall.

import { button } from './dom.js';

/** The sign and the meaning of each lock, by its number. */
const LOCKS = [['▲', 'may rise'], ['▼', 'may fall'], ['■', 'is locked']];

/** @param {string} name @param {number} lock @param {(lock: number) => void} turned */
export function lockButton(name, lock, turned) {
  const made = button('', () => {
    turned(lock = (lock + 1) % LOCKS.length);
    show();
  }, 'lock');
  const show = () => {
    const [textContent, meaning] = LOCKS[lock], title = `${name} ${meaning}`;
    Object.assign(made, { textContent, title, ariaLabel: title });
  };
  show();
  return made;
}
