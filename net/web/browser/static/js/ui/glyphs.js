// The line drawings of the interface, each a path on a square of 24.

const PATHS = {
  backpack: 'M9 6V4.5a3 2 0 0 1 6 0V6M5 20v-9a5 5 0 0 1 5-5h4a5 5 0 0 1 5 5v9a1 1 0 0 1-1 1H6a1 1 0 0 1-1-1zM5 12h14M12 10.5V15',
  paperdoll: 'M9 3a3 3 0 0 0 6 0l6 3-2 5-2-1v11H7V10l-2 1-2-5z',
  skills: 'M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14',
  party: 'M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7zM2 20a7 6 0 0 1 14 0M16 4.5a3.3 3.3 0 0 1 0 6.3M18 14.5c2.5 1 4 3 4 5.5',
  map: 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14',
  war: 'M20 4v4L10 17l-3-3 9-10zM5 12l7 7M8.5 15.5L4 20',
  actions: 'M12 19a7 7 0 1 0 0-14 7 7 0 0 0 0 14zM12 2v6M12 16v6M2 12h6M16 12h6',
  settings: 'M4 6h16M4 12h16M4 18h16M9 3.5v5M15 9.5v5M8 15.5v5',
  help: 'M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2 1-1.2 1.8M12 17v.1',
  leave: 'M10 4H5v16h5M10 12h11M17 8l4 4-4 4',
  more: 'M4 7h16M4 12h16M4 17h16',
  boon: 'M12 3l2.5 6.5L21 12l-6.5 2.5L12 21l-2.5-6.5L3 12l6.5-2.5z',
  shield: 'M12 3l8 3c0 8-3 12-8 15-5-3-8-7-8-15z',
  drop: 'M12 3c4 5 6 8 6 12a6 6 0 0 1-12 0c0-4 2-7 6-12z',
  eye: 'M2 12c5-8 15-8 20 0-5 8-15 8-20 0zM12 15a3 3 0 1 0 0-6 3 3 0 0 0 0 6z',
  up: 'M5 12l7-7 7 7M5 19l7-7 7 7',
  down: 'M5 5l7 7 7-7M5 12l7 7 7-7',
  star: 'M12 3l2.7 6 6.3.6-4.8 4.3 1.4 6.5-5.6-3.4-5.6 3.4 1.4-6.5L3 9.6 9.3 9z',
  pointer: 'M22 12L4 4l4 8-4 8z',
  spells: 'M4 20L14 10M17 2l1.3 3.7L22 7l-3.7 1.3L17 12l-1.3-3.7L12 7l3.7-1.3zM7 4v4M5 6h4M18 16v4M16 18h4',
  chain: 'M7 11V8a5 5 0 0 1 10 0v3M5 11h14v10H5z',
};
const SVG = 'http://www.w3.org/2000/svg';

/** @typedef {keyof PATHS} Glyph */

/** @param {Glyph} name */
export const glyph = name => drawing(PATHS[name]);

/** @param {string} path */
export function drawing(path) {
  const picture = document.createElementNS(SVG, 'svg');
  picture.appendChild(document.createElementNS(SVG, 'path')).setAttribute('d', path);
  picture.setAttribute('viewBox', '0 0 24 24');
  picture.classList.add('glyph');
  picture.ariaHidden = 'true';
  return picture;
}
