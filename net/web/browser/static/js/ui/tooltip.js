// Tooltips, asked for when the pointer rests on something.

import { frame } from '../events.js';
import { thingAt } from '../input.js';
import { disconnected, onPacket, send } from '../net.js';
import * as uo from '../packets.js';
import { cliloc, plain } from '../text.js';
import { removed } from '../world.js';
import { byId, div, el, place, pointer } from './dom.js';

const REST_MS = 200;
const tooltip = el('div', { id: 'tooltip', hidden: true });
/** Lines by serial; none while they are awaited. @type {Map<number, string[]>} */
const known = new Map();
/** @type {PointerEvent | undefined} */
let resting;
let serial = 0;

function show() {
  const lines = known.get(serial) ?? [];
  tooltip.hidden = lines.length === 0;
  tooltip.replaceChildren(...lines.map((text, i) => div(i ? 'faint' : '', text)));
  if (!tooltip.hidden) place(tooltip, pointer.x + 14, pointer.y + 18);
}

byId('game').append(tooltip);
for (const type of /** @type {const} */ (['pointermove', 'pointerdown'])) {
  addEventListener(type, event => {
    resting = event.buttons ? undefined : event;
    serial = 0;
    tooltip.hidden = true;
  });
}
frame.on(now => {
  if (!resting || now < resting.timeStamp + REST_MS) return;
  serial = thingAt(resting)?.serial ?? 0;
  resting = undefined;
  if (serial && !known.get(serial)?.length) send(uo.TooltipRequest, { serials: [serial] });
  show();
});
onPacket(uo.Tooltip, about => {
  known.set(about.serial, about.lines.map(line => plain(cliloc(line.cliloc, line.args))));
  show();
});
onPacket(uo.TooltipRevision, revised => known.delete(revised.serial));
removed.on(gone => known.delete(gone) && show());
disconnected.on(() => known.clear());
