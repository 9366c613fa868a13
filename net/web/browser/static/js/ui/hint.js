// The card that tells a newcomer the controls. It shows until it is put away, and the settings bring it back.

import { Setting } from '../settings.js';
import { button, byId, div, el, touchScreen } from './dom.js';

const BY_MOUSE = [
  ['Click', 'Walk. So do W, A, S, D'], ['Double-click', 'Use, open, wear, ride'], ['Right-click', 'Menu: buy, sell, invite'],
  ['Drag', 'Move an item'], ['Enter', 'Speak'], ['F', 'War: double-click a foe'],
];
const BY_TOUCH = [
  ['Tap', 'Walk there'], ['Slide', 'Steer, or move an item'], ['Tap twice', 'Use, open, wear, ride'],
  ['Hold', 'Menu: buy, sell, invite'], ['Pinch', 'Zoom'], ['War', 'Then tap a foe twice'],
];
const shown = new Setting('hint', 'Show controls', Boolean(true));
const controls = (touchScreen.matches ? BY_TOUCH : BY_MOUSE).flatMap(([how, what]) => [el('dt', {}, how), el('dd', {}, what)]);
const card = el('aside', { id: 'hint', className: 'panel', hidden: !shown.value }, el('dl', {}, ...controls),
  div('row', div('grow faint', 'Settings shows this again.'), button('Got it', () => shown.set(false), 'primary')));

byId('windows').before(card);
shown.changed.on(value => card.hidden = !value);
