// The card that shows while the shard waits for a target. A finger has no cursor to tell it so, and no Escape.

import { aim } from '../actions.js';
import { button, byId, div, el } from './dom.js';

const cancel = Object.assign(button('×', () => aim(), 'close'), { ariaLabel: 'Cancel the target' });
byId('corner').append(el('div', { id: 'aiming', className: 'panel row errand' }, div('grow', 'Choose a target'), cancel));
