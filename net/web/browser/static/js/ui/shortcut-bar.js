// The bar of shortcuts with its number keys, and the buttons by which other windows add to it.

import { captionOf } from '../captions.js';
import { frame } from '../events.js';
import { shortcuts } from '../input.js';
import { onPacket } from '../net.js';
import * as uo from '../packets.js';
import { assign, bar, perform, placeOf, rearranged, stockOf, togglePin } from '../shortcuts.js';
import { tileInfo } from '../terrain.js';
import { changed, Layer, world, wornOn } from '../world.js';
import { isCarried, peek } from './containers.js';
import { button, byId, el, touchScreen } from './dom.js';
import { carry, dragged, offered } from './drag.js';
import { emblemOf } from './emblems.js';
import { glyph } from './glyphs.js';
import { note } from './journal.js';

/** @typedef {import('../shortcuts.js').Shortcut} Shortcut */

const nav = el('nav', { id: 'shortcuts', className: 'panel', ariaLabel: 'Shortcuts' });
let stale = false, needsPeek = false;

/** @param {number} place */
const keyOf = place => `${(place + 1) % 10}`;
const hasItems = () => bar.some(shortcut => shortcut?.kind === 'item');

/** The place on the bar that is under the pointer, or -1. @param {PointerEvent} event */
const placeAt = ({ clientX, clientY }) => [...nav.children].findIndex(place => place.contains(document.elementFromPoint(clientX, clientY)));

/** A button that performs a shortcut, and can be dragged to the bar. @param {Shortcut} shortcut @param {(Node | string)[]} children */
export function performer(shortcut, ...children) {
  const made = el('button', { type: 'button', className: 'performer' }, ...children);
  made.onclick = ({ detail }) => {
    if (detail > 0) made.blur(); // which gives Enter back to the game
    if (detail === 0 || detail === 1 && !dragged()) perform(shortcut); // a double click is one wish
  };
  made.onpointerdown = press => {
    const onBar = nav.contains(made);
    if (press.button !== 0 || press.pointerType === 'touch' && !onBar) return; // in a list, a finger scrolls
    carry(emblemOf(shortcut), press, release => {
      if (placeAt(release) >= 0) assign(placeAt(release), shortcut);
      else if (onBar && !nav.contains(document.elementFromPoint(release.clientX, release.clientY))) togglePin(shortcut);
    });
  };
  return made;
}

/** A button that puts a shortcut on the bar or takes it off. Its window redraws it when the bar is rearranged. @param {Shortcut} shortcut */
export function pin(shortcut) {
  const pinned = placeOf(shortcut) >= 0, title = pinned ? `Take ${shortcut.name} off the bar` : `Put ${shortcut.name} on the bar`;
  const made = Object.assign(button('', () => togglePin(shortcut), pinned ? 'pin pinned' : 'pin'), { title, ariaLabel: title });
  made.append(glyph('star'));
  return made;
}

/** @param {Shortcut | undefined} shortcut @param {number} place */
function placeFor(shortcut, place) {
  const made = shortcut ? performer(shortcut, emblemOf(shortcut), el('small', {}, shortcut.name)) : el('span');
  made.dataset.key = keyOf(place);
  if (!shortcut) return made;
  Object.assign(made, { title: shortcut.mana ? `${shortcut.name}, ${shortcut.mana} mana` : shortcut.name, ariaKeyShortcuts: keyOf(place) });
  made.oncontextmenu = () => touchScreen.matches || assign(place); // a finger that lingers must not lose its shortcut
  return made;
}

/** Shows how many of each item are left, and dims what cannot be afforded. */
function showMeans() {
  bar.forEach((shortcut, place) => {
    if (!shortcut) return;
    const count = shortcut.kind === 'item' ? stockOf(shortcut).reduce((sum, item) => sum + item.amount, 0) : 1;
    nav.children[place].setAttribute('data-count', count > 1 ? `${count}` : '');
    nav.children[place].classList.toggle('lacking', count === 0 || (shortcut.mana ?? 0) > world.stats.mana.now);
  });
}

/** The shard lists a backpack only when it is opened, and shows it some time after the login. */
function peekInBackpack() {
  const pack = wornOn(world.player.serial, Layer.backpack);
  if (!pack || world.player.ghost) return;
  needsPeek = false;
  peek(pack.serial);
}

function draw() {
  nav.replaceChildren(...bar.map(placeFor));
  showMeans();
}

byId('toolbar').before(nav);
for (const place of bar.keys()) shortcuts[`Digit${keyOf(place)}`] = () => bar[place] && perform(bar[place]);

offered.on(({ item: { serial, graphic, hue }, release }) => {
  if (placeAt(release) < 0) return;
  if (!isCarried(serial)) return note('Only what you carry can go on the bar.');
  const name = (captionOf(serial)[0] ?? tileInfo(graphic).name).replace(/^(\d+|an?) /, '') || 'Item';
  assign(placeAt(release), { kind: 'item', id: graphic, hue, serial, name: name.replace(/^./u, first => first.toUpperCase()) });
});
rearranged.on(draw);
onPacket(uo.TileInfo, () => hasItems() && !nav.matches(':active') && draw()); // a tile's name may give an item its icon
onPacket(uo.LoginComplete, () => needsPeek = hasItems());
changed.on(serial => stale ||= isCarried(serial));
frame.on(() => {
  if (needsPeek) peekInBackpack();
  if (stale) showMeans();
  stale = false;
});
