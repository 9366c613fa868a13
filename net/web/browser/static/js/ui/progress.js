// What the lobby shows while it waits for the shard.

import { disconnect } from '../net.js';
import { button, div, el } from './dom.js';

const SLOW_SECONDS = 5;

/** A screen that says what is awaited and, once that is slow, for how long. @param {string} what */
export function progress(what) {
  const began = performance.now(), delay = div('faint');
  const screen = div('stack', el('div', { role: 'status' }, `${what}…`), el('progress', { ariaLabel: what }), delay, button('Cancel', disconnect));
  const timer = setInterval(() => {
    const seconds = Math.floor((performance.now() - began) / 1000);
    if (!screen.isConnected) clearInterval(timer);
    else if (seconds >= SLOW_SECONDS) delay.textContent = `The shard has not answered for ${seconds} seconds.`;
  }, 1000);
  return screen;
}
