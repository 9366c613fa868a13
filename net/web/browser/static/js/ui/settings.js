// The window of settings.

import { settings } from '../settings.js';
import { div, el, field } from './dom.js';
import { openWindow, toggleWindow } from './windows.js';

/** @param {import('../settings.js').Setting<any>} setting */
function control(setting) {
  const { value, range } = setting, input = el('input', { type: typeof value === 'boolean' ? 'checkbox' : range ? 'range' : 'text' });
  Object.assign(input, range, { value, checked: value === true });
  input.oninput = () => setting.set(typeof value === 'boolean' ? input.checked : typeof value === 'number' ? Number(input.value) : input.value);
  setting.fit(input);
  return field(setting.label, input);
}

export const toggleSettings = () => toggleWindow('settings', () => {
  const ofMenu = settings.filter(setting => setting.key.includes('.target')), others = settings.filter(setting => !ofMenu.includes(setting));
  others.sort((a, b) => Number(!a.range) - Number(!b.range));
  openWindow('settings', 'Settings', div('stack settings', ...others.map(control), el('h3', {}, 'The target menu'), ...ofMenu.map(control)));
});
