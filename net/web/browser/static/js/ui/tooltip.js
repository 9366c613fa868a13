// Tooltips, shown when the pointer rests on something, or a finger has tapped it.

import { captioned, captionOf } from '../captions.js';
import { frame } from '../events.js';
import { thingAt } from '../input.js';
import { removed } from '../world.js';
import { byId, div, el, place, pointer } from './dom.js';

const REST_MS = 200, TAPPED_MS = 2500;
const tooltip = el('div', { id: 'tooltip', hidden: true });
/** @type {PointerEvent | undefined} */
let resting;
/** What the pointer was on when it came to rest, which may leave the page. @type {EventTarget | null} */
let over = null;
let serial = 0, until = Infinity;

/** @param {number} about 0 for nothing */
function show(about) {
  serial = about;
  const lines = serial ? captionOf(serial) : [];
  tooltip.hidden = lines.length === 0;
  tooltip.replaceChildren(...lines.map((text, i) => div(i ? 'faint' : '', text)));
  if (!tooltip.hidden) place(tooltip, pointer.x + 14, until < Infinity ? pointer.y - tooltip.offsetHeight - 24 : pointer.y + 18); // clear of a finger
}

byId('game').append(tooltip);
for (const type of /** @type {const} */ (['pointermove', 'pointerdown', 'pointerup'])) {
  addEventListener(type, event => {
    const finger = event.pointerType === 'touch', onSlot = event.target instanceof Element && event.target.closest('.slot');
    resting = (finger ? type === 'pointerup' && onSlot : type === 'pointermove' && !event.buttons) ? event : undefined;
    until = finger ? event.timeStamp + TAPPED_MS : Infinity;
    if (serial) show(0);
  });
}
frame.on(now => {
  if (serial && (now > until || over instanceof Node && !over.isConnected)) show(0);
  if (!resting || now < resting.timeStamp + REST_MS) return;
  over = resting.target;
  show(thingAt(resting)?.serial ?? 0);
  resting = undefined;
});
captioned.on(about => about === serial && show(serial));
removed.on(gone => gone === serial && show(0));
