// What things are called: the lines of their tooltips, asked for when first wanted.

import { frame, Signal } from './events.js';
import { disconnected, onPacket, send } from './net.js';
import * as uo from './packets.js';
import { cliloc, plain } from './text.js';
import { removed } from './world.js';

/** The shard answers so many in one request. */
const ASKED_MAX = 64;
/** By serial. Those that are out of date still show until the new ones come. @type {Map<number, {lines: string[], revision?: number, current: boolean}>} */
const known = new Map();
/** @type {number[]} */
let wanted = [];
/** The serial of something whose lines have come. @type {Signal<number>} */
export const captioned = new Signal();

/** A thing's lines, of which the first is its full name. There are none until the shard has answered. @param {number} serial */
export function captionOf(serial) {
  const caption = known.get(serial) ?? { lines: [], current: false };
  if (!caption.current) {
    known.set(serial, Object.assign(caption, { current: true }));
    wanted.push(serial);
  }
  return caption.lines;
}

/** What follows a mobile's name, such as "banker" of "Una the banker". @param {import('./world.js').Mobile} mobile */
export function tradeOf({ serial, name }) {
  const [full = ''] = captionOf(serial);
  return name && full.startsWith(`${name} `) ? full.slice(name.length + 1).replace(/^the /, '') : '';
}

frame.on(() => wanted.length > 0 && send(uo.TooltipRequest, { serials: wanted.splice(0, ASKED_MAX) }));
onPacket(uo.Tooltip, ({ serial, revision, lines }) => {
  known.set(serial, { lines: lines.map(line => plain(cliloc(line.cliloc, line.args))), revision, current: true });
  captioned.emit(serial);
});
onPacket(uo.TooltipRevision, ({ serial, revision }) => {
  const caption = known.get(serial);
  if (caption && caption.revision !== revision) caption.current = false;
});
removed.on(serial => known.delete(serial));
disconnected.on(() => {
  known.clear();
  wanted = [];
});
