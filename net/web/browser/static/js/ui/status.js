// The player's name and vitals. Only main.js imports this.

import { changed, world } from '../world.js';
import { byId, div, el } from './dom.js';

const panel = el('aside', { id: 'status', className: 'panel' });

/** @param {string} name @param {import('../world.js').Gauge} gauge @param {string} colour */
function bar(name, { now, max }, colour) {
  const element = div('bar', `${name} ${now} / ${max}`);
  element.style.setProperty('--colour', colour);
  element.style.setProperty('--full', `${100 * now / Math.max(1, max)}%`);
  return element;
}

byId('world').after(panel);
changed.on(serial => {
  const { player, stats } = world;
  if (serial !== player.serial) return;
  panel.replaceChildren(
    el('header', {}, player.name),
    bar('Health', player.hits, '#b5362c'), bar('Mana', stats.mana, '#3565b8'), bar('Stamina', stats.stamina, '#a58425'),
    div('row faint', div('grow', `${stats.gold} gold`), `${stats.weight} / ${stats.maxWeight} stones`));
});
