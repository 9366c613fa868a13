// The world's art as elements of the page.

import { paintFigure } from '../art/figures.js';
import { itemSprite } from '../art/items.js';
import { render, stamp } from '../art/paint.js';

/** @param {import('../art/paint.js').Sprite} sprite */
function element({ image, width, height }) {
  Object.assign(image.style, { width: `${width}px`, height: `${height}px` });
  return image;
}

/** @param {{graphic: number, hue: number}} item */
export const itemPicture = item => element(render([-18, -27, 36, 36], pen => {
  pen.scale(1.125, 1.125);
  stamp(pen, itemSprite(item));
}));

/** @param {number} body @param {number} hue @param {import('../art/figures.js').Worn[]} worn */
export function portrait(body, hue, worn) {
  const picture = element(render([-75, -205, 150, 235], pen => {
    pen.scale(3, 3);
    paintFigure(pen, { body, hue, worn, facing: 3, stride: 0, swing: 0 });
  }));
  picture.className = 'portrait';
  return picture;
}
