// The preview of a house or a boat that is being placed. A finger cannot hover, so its first tap moves the preview.

import { aim, placing } from './actions.js';
import { project, stamp } from './art/paint.js';
import { previewSprite } from './art/shapes.js';
import { frame } from './events.js';
import { canvas, pen, pick } from './scene.js';
import { shapeOf } from './shapes.js';
import { Flag, tileInfo } from './terrain.js';
import { byId, pointer } from './ui/dom.js';
import { distance } from './world.js';

const OPACITY = 0.7;
let byFinger = false;
/** The ground that the preview hangs from, while there is one. @type {import('./actions.js').Target | undefined} */
export let site;

/** A client's maps have statics for shallow water. @param {number} x @param {number} y */
const groundAt = (x, y) => pick(x, y, thing => !thing.serial && tileInfo(thing.graphic).flags & Flag.wet);

/** @param {MouseEvent} event */
function choose(event) {
  if (!placing() || event.target !== canvas) return;
  event.stopPropagation();
  const ground = groundAt(event.clientX, event.clientY);
  if (!ground) return;
  if (!byFinger) aim(ground);
  else if (site && distance(site, ground) <= 1) aim(site);
  else site = ground;
}

for (const type of /** @type {const} */ (['pointerdown', 'pointermove'])) addEventListener(type, event => byFinger = event.pointerType === 'touch', true);
for (const type of /** @type {const} */ (['click', 'dblclick'])) byId('game').addEventListener(type, choose, true);
frame.on(() => {
  const cursor = placing();
  if (!cursor) site = undefined;
  else if (!byFinger) site = groundAt(pointer.x, pointer.y);
  const shape = cursor && shapeOf(cursor.multi), preview = shape && previewSprite(shape, cursor.hue);
  if (!site || !preview) return;
  const [x, y] = project(site.x - cursor.offsetX, site.y - cursor.offsetY, site.z - cursor.offsetZ);
  pen.globalAlpha = OPACITY;
  stamp(pen, preview, x, y);
  pen.globalAlpha = 1;
});
