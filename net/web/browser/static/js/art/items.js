// Items: each has an icon, chosen by graphic or else by the tile's name.

import { Flag, tileInfo } from '../terrain.js';
import { isFitting } from './boats.js';
import { css, hueColour } from './colour.js';
import { isFurniture } from './furniture.js';
import { BOWS, ICONS, PARCEL } from './icons.js';
import { glow, oval, sprite } from './paint.js';

/** @param {number} graphic */
function iconOf(graphic) {
  return ICONS.find(i => i.graphics.includes(graphic)) ?? ICONS.find(i => i.name.test(tileInfo(graphic).name)) ?? PARCEL;
}

/** @param {{graphic: number, hue: number}} item */
export const itemColour = item => hueColour(item.hue, iconOf(item.graphic).colour);

/** Whether an item is drawn as a bow. @param {{graphic: number}} item */
export const isBow = item => iconOf(item.graphic).graphics.some(graphic => BOWS.includes(graphic));

/** The graphics of chests, bags, corpses and spellbooks, which generated terrain does not describe. */
const CONTAINERS = [0xE75, 0xE76, 0xE79, 0xE43, 0xE7C, 0x2006, 0xEFA];
/** @param {number} graphic */
export const isContainer = graphic => CONTAINERS.includes(graphic) || Boolean(tileInfo(graphic).flags & Flag.container);

/** Whether an item on the ground is drawn as a static would be. @param {number} graphic */
export function isScenery(graphic) {
  const { flags, name } = tileInfo(graphic);
  if (flags & (Flag.door | Flag.surface | Flag.wall | Flag.roof) || isFurniture(name) || isFitting(graphic)) return true;
  return iconOf(graphic) === PARCEL && name !== '';
}

/** An icon, anchored near its foot. @param {{graphic: number, hue: number}} item */
export function itemSprite(item) {
  const { path, details } = iconOf(item.graphic), colour = itemColour(item);
  return sprite(path + colour, [-16, -24, 32, 32], pen => {
    const parts = [css(colour), path, ...details];
    pen.translate(-16, -24);
    pen.strokeStyle = '#1b140dcc';
    for (let i = 0; i < parts.length; i += 2) {
      const shape = new Path2D(parts[i + 1]);
      pen.fillStyle = parts[i];
      pen.fill(shape);
      pen.stroke(shape);
    }
  });
}

/** @param {number} graphic */
export const isMoongate = graphic => graphic === 0xF6C || graphic === 0xDDA || /moongate/.test(tileInfo(graphic).name);

/** @param {number} hue @param {number} now */
export function moongateSprite(hue, now) {
  const phase = Math.floor(now / 70) % 24, colour = hueColour(hue, [218, 92, 56]);
  return sprite(`moongate ${hue} ${phase}`, [-56, -100, 112, 124], pen => {
    glow(pen, colour, 0, -42, 56, 0.65);
    oval(pen, css(colour, 14, 0.4), 0, 0, 30, 14);
    for (let ring = 0; ring < 12; ring++) oval(pen, css(colour, 36 - ring * 6, ring ? 0.7 : 0.9), 0, -42, 25 - ring * 1.7, 43 - ring * 2.8);
    for (let i = 0; i < 24; i++) {
      const inward = (i + phase) % 24 / 24, angle = i * 2.4 + inward * 3;
      oval(pen, css(colour, 40, 1 - inward), Math.cos(angle) * 27 * (1 - inward), Math.sin(angle) * 45 * (1 - inward) - 42, 1.6);
    }
  });
}
