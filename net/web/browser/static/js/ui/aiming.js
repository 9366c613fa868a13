// The card that shows while the shard waits for a target. A finger has no cursor to tell it so, and no Escape.

import { aim } from '../actions.js';
import { onPacket } from '../net.js';
import * as uo from '../packets.js';
import { button, byId, div, el, touchScreen } from './dom.js';

const errand = div('grow');
const cancel = Object.assign(button('×', () => aim(), 'close'), { ariaLabel: 'Cancel the target' });
byId('corner').append(el('div', { id: 'aiming', className: 'panel row errand' }, errand, cancel));
onPacket(uo.TargetCursor, () => errand.textContent = 'Choose a target');
onPacket(uo.MultiCursor, () => errand.textContent = touchScreen.matches ? 'Tap a place, and again to confirm' : 'Choose a place');
