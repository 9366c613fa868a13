// Buying from and selling to a vendor.

import { onPacket, send } from '../net.js';
import * as uo from '../packets.js';
import { cliloc, plain } from '../text.js';
import { contents, removed, world } from '../world.js';
import { button, div, el, form, submit } from './dom.js';
import { itemPicture } from './pictures.js';
import { closeWindow, openWindow } from './windows.js';

/** @typedef {{serial: number, graphic: number, hue: number, amount: number, price: number, name: string}} Ware */

/** The price lists that have come since a shop was last opened. @type {Ware[]} */
let stock = [];

/** @param {string} name */
const wording = name => /^\d+$/.test(name) ? plain(cliloc(Number(name))) : name;

/** @param {Ware[]} wares */
const worth = wares => wares.reduce((sum, ware) => sum + ware.price * ware.amount, 0);

/** @param {number} vendor @param {string} verb @param {Ware[]} wares @param {(basket: Ware[]) => void} deal */
function openShop(vendor, verb, wares, deal) {
  const amounts = wares.map(ware => el('input', { type: 'number', min: '0', max: `${ware.amount}`, value: '0', ariaLabel: ware.name }));
  const basket = () => wares.map((ware, i) => ({ ...ware, amount: amounts[i].valueAsNumber })).filter(ware => ware.amount > 0);
  const total = div('grow'), confirm = submit(verb);
  const count = () => {
    total.replaceChildren(`Total: ${worth(basket())} gold`, div('faint', `You carry ${world.stats.gold}`));
    confirm.disabled = basket().length === 0;
  };
  const choose = (/** @type {number} */ i, /** @type {number} */ amount) => {
    amounts[i].valueAsNumber = Math.max(0, Math.min(wares[i].amount, amount));
    count();
  };
  const stepper = (/** @type {number} */ i, /** @type {number} */ by) =>
    Object.assign(button(by > 0 ? '+' : '−', () => choose(i, (amounts[i].valueAsNumber || 0) + by)), { ariaLabel: by > 0 ? 'One more' : 'One fewer', tabIndex: -1 });
  const rows = wares.map((ware, i) => div('row ware', itemPicture(ware), div('grow', ware.name, div('faint', `${ware.price} gold each, up to ${ware.amount}`)),
    stepper(i, -1), amounts[i], stepper(i, 1)));
  const close = (/** @type {Ware[]} */ lines) => {
    closeWindow(`shop ${vendor}`);
    deal(lines);
  };
  const all = verb === 'Sell' ? button(`Sell all for ${worth(wares)}`, () => close(wares)) : '';
  const content = form(() => close(basket()), div('stack wares scrolls', ...rows), div('row', total, all, confirm));
  content.oninput = count;
  count();
  openWindow(`shop ${vendor}`, `${verb}: ${world.mobiles.get(vendor)?.name ?? ''}`, content);
}

onPacket(uo.PriceList, ({ container, prices }) => {
  const items = contents(container).sort((a, b) => a.x - b.x).slice(0, prices.length);
  stock.push(...items.map((item, i) => ({ ...item, price: prices[i].gold, name: wording(prices[i].name) })));
});
onPacket(uo.OpenContainer, ({ serial: vendor, gump }) => {
  if (gump !== uo.ShopGump) return;
  openShop(vendor, 'Buy', stock, lines => send(uo.Purchase, { vendor, lines }));
  stock = [];
});
onPacket(uo.SellList, ({ vendor, items }) => {
  openShop(vendor, 'Sell', items.map(item => ({ ...item, name: wording(item.name) })), lines => send(uo.Sale, { vendor, lines }));
});
onPacket(uo.CloseShop, ({ vendor }) => closeWindow(`shop ${vendor}`));
removed.on(serial => closeWindow(`shop ${serial}`));
