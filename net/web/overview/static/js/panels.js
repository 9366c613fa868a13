// The lists beside the map.

import { byId, counted, faint, make } from './page.js';

/** @typedef {import('./api.js').Mark} Mark */

/** Where each listed character now is. @type {Map<number, Mark>} */
let characters = new Map();
let roll = '';

/** @param {import('./api.js').Players} players @param {(character: Mark) => void} chosen */
export function showPlayers({ count, listed = [] }, chosen) {
  characters = new Map(listed.flatMap(({ character }) => character ? [[character.serial, character]] : []));
  // The rows stay while the same people are there, so that none goes from under the pointer.
  const now = JSON.stringify([count, listed.map(({ account, character }) => [account, character?.serial, character?.name])]);
  if (now === roll) return;
  roll = now;
  byId('online').textContent = `${counted(count, 'player')} online`;
  byId('players').replaceChildren(...listed.sort((a, b) => a.account.localeCompare(b.account)).map(({ account, character }) =>
    Object.assign(make('button', make('span', character?.name ?? 'Choosing a character'), faint(account)), {
      disabled: !character, onclick: () => character && chosen(characters.get(character.serial) ?? character),
    })), count > listed.length ? faint(`and ${count - listed.length} more`) : '');
}

/** @param {number} serial 0 if none is chosen @param {import('./api.js').Entity | null} entity */
export function showEntity(serial, entity) {
  const panel = byId('entity'), hex = `0x${serial.toString(16)}`;
  if (!entity) {
    panel.replaceChildren(faint(serial ? `${hex} is gone.` : 'Zoom in and click an entity to see its components and its path.'));
    return;
  }
  const { at, path = [] } = entity;
  panel.replaceChildren(
    make('h2', entity.name), make('p', faint(`${hex} · ${at ? `at ${at.x}, ${at.y}` : 'not on the map'}`)),
    make('p', path.length ? `Path: ${counted(path.length, 'step')} to ${path[path.length - 1].join(', ')}` : 'No path'),
    make('dl', ...entity.components.flatMap(({ name, value }) => [make('dt', name), make('dd', value)])));
}
