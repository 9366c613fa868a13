// The row of buttons with their keys.

import { openBackpack, openPaperdoll, toggleWar } from '../actions.js';
import { shortcuts } from '../input.js';
import { toggleWorldMap } from '../map/worldmap.js';
import { disconnect, disconnected, onPacket, send } from '../net.js';
import * as uo from '../packets.js';
import { Layer, world, wornOn } from '../world.js';
import { button, byId, div } from './dom.js';
import { glyph } from './glyphs.js';
import { toggleParty } from './party.js';
import { toggleSettings } from './settings.js';
import { toggleSkills } from './skills.js';
import { toggleSpellbook } from './spellbook.js';
import { toggleTargeting } from './targeting.js';
import { toggleWindow } from './windows.js';

/** @param {string} text @param {import('./glyphs.js').Glyph} picture @param {() => void} act @param {{key?: string, className?: string}} [options] */
function tool(text, picture, act, { key, className } = {}) {
  const made = button(text, act, className);
  made.prepend(glyph(picture));
  if (key) {
    made.dataset.key = made.ariaKeyShortcuts = key;
    shortcuts[`Key${key}`] = act;
  }
  return made;
}

const toolbar = byId('toolbar'), war = tool('War', 'war', toggleWar, { key: 'F' });
// On a small screen, the rest fold away behind this.
const more = tool('More', 'more', () => more.ariaExpanded = `${more.ariaExpanded !== 'true'}`, { className: 'more' });
toolbar.append(
  tool('Backpack', 'backpack', () => toggleWindow(`${wornOn(world.player.serial, Layer.backpack)?.serial}`, openBackpack), { key: 'B' }),
  tool('Paperdoll', 'paperdoll', () => toggleWindow(`${world.player.serial}`, openPaperdoll), { key: 'P' }),
  tool('Map', 'map', toggleWorldMap, { key: 'M' }), war, tool('Actions', 'actions', toggleTargeting, { className: 'touch' }), more,
  div('rest', tool('Spells', 'spells', toggleSpellbook, { key: 'C' }), tool('Skills', 'skills', toggleSkills, { key: 'K' }), tool('Party', 'party', toggleParty, { key: 'G' }),
    tool('Settings', 'settings', toggleSettings), tool('Help', 'help', () => send(uo.HelpRequest)), tool('Log out', 'leave', disconnect)));
// A clicked button gives the keys back to the game.
toolbar.addEventListener('click', event => event.detail > 0 && event.target instanceof Element && event.target.closest('button')?.blur());
addEventListener('click', event => event.composedPath().includes(more) || (more.ariaExpanded = 'false'));

onPacket(uo.WarMode, () => war.ariaPressed = `${world.war}`);
disconnected.on(() => war.ariaPressed = 'false');
