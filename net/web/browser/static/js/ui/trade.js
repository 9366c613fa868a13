// The window of a trade with another player.

import { captioned, captionOf } from '../captions.js';
import { frame } from '../events.js';
import { disconnected, onPacket, send } from '../net.js';
import * as uo from '../packets.js';
import { changed, contents } from '../world.js';
import { slot } from './containers.js';
import { button, div, el, form } from './dom.js';
import { closeWindow, openWindow } from './windows.js';

const KEY = 'trade';
/** The serials of the two trays, and what is known of the deal. */
const blank = () => ({ mine: 0, theirs: 0, name: '', iAccept: false, theyAccept: false, balance: 0, myGold: 0, theirGold: 0 });
const trade = blank();
/** Brings the open window up to date. @type {(() => void) | undefined} */
let redraw;
let stale = false;

/** @param {Partial<uo.TradeRequest>} fields */
const ask = fields => send(uo.TradeRequest, { mine: trade.mine, ...fields });

/** Each item has its name and its tooltip's lines beside it, since two that look alike may differ in worth. @param {number} tray @param {string} none */
function wares(tray, none) {
  const rows = contents(tray).sort((a, b) => a.serial - b.serial).map(item => {
    const [name = '', ...details] = captionOf(item.serial);
    return div('row', slot(item), div('grow', name, div('faint', details.join(', '))));
  });
  return rows.length > 0 ? rows : [div('faint', none)];
}

function goldField() {
  const input = el('input', { type: 'number', name: 'gold', min: '0', step: '1', placeholder: '0' });
  input.oninput = () => {
    trade.myGold = Math.max(0, Math.min(trade.balance, Math.floor(input.valueAsNumber) || 0));
    if (input.value && input.valueAsNumber !== trade.myGold) input.valueAsNumber = trade.myGold;
    ask({ step: uo.TradeCoins, gold: trade.myGold });
  };
  return input;
}

function open() {
  const mine = div('offered scrolls'), theirs = div('offered scrolls'), gold = goldField(), balance = div('faint'), theirGold = div('gold');
  const myMark = div('mark'), theirMark = div('mark'), cancel = () => ask({ step: uo.TradeClose });
  const accept = button('', () => ask({ step: uo.TradeAccept, accept: !trade.iAccept }));
  const bank = el('label', {}, 'Gold from your bank', gold, balance);
  const content = form(() => gold.blur(),
    div('sides', div('side mine', el('b', {}, 'You'), mine, bank, myMark), div('side theirs', el('b', {}, trade.name), theirs, theirGold, theirMark)),
    div('row', button('Cancel', cancel), accept));
  content.dataset.container = `${trade.mine}`; // a drop anywhere on the window adds to the player's own offer
  redraw = () => {
    mine.replaceChildren(...wares(trade.mine, 'Drag items here.'));
    theirs.replaceChildren(...wares(trade.theirs, 'No items.'));
    bank.hidden = trade.balance === 0 && trade.myGold === 0;
    balance.textContent = `up to ${trade.balance.toLocaleString('en')}`;
    theirGold.textContent = trade.theirGold > 0 ? `and ${trade.theirGold.toLocaleString('en')} gold` : '';
    for (const [mark, accepted] of /** @type {const} */ ([[myMark, trade.iAccept], [theirMark, trade.theyAccept]])) {
      mark.textContent = accepted ? 'Accepted' : 'Not accepted';
      mark.classList.toggle('yes', accepted);
    }
    const label = trade.iAccept ? 'Withdraw' : 'Accept';
    if (accept.textContent !== label) Object.assign(accept, { textContent: label, className: trade.iAccept ? 'grow' : 'primary grow' });
  };
  redraw();
  openWindow(KEY, `Trade with ${trade.name}`, content, { className: 'trade', dismissed: cancel });
}

function forget() {
  Object.assign(trade, blank());
  redraw = undefined;
  closeWindow(KEY);
}

onPacket(uo.TradeNews, ({ step, mine, theirs, name, iAccept, theyAccept, gold }) => {
  if (step === uo.TradeOpen) {
    Object.assign(trade, blank(), { mine, theirs, name });
    open();
  }
  if (mine !== trade.mine) return;
  if (step === uo.TradeClose) forget();
  if (step === uo.TradeAccept) Object.assign(trade, { iAccept, theyAccept });
  if (step === uo.TradeCoins) trade.theirGold = gold;
  if (step === uo.TradeBalance) trade.balance = gold;
  stale = true;
});
onPacket(uo.TileInfo, () => stale = true); // a tile's name may give an item its icon
changed.on(serial => stale ||= serial === trade.mine || serial === trade.theirs);
captioned.on(() => stale = true);
disconnected.on(forget);
frame.on(() => {
  if (stale) redraw?.();
  stale = false;
});
