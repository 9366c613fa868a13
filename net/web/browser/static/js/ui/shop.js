// Buying from and selling to a vendor.

import { onPacket, send } from '../net.js';
import { cliloc, plain } from '../text.js';
import { contents, removed, world } from '../world.js';
import { SHOP_GUMP } from './containers.js';
import { div, el, form, submit } from './dom.js';
import { itemPicture } from './pictures.js';
import { closeWindow, openWindow } from './windows.js';

/** @typedef {{serial: number, graphic: number, hue: number, amount: number, price: number, name: string, layer?: number}} Ware */

const BOUGHT = 2;
/** The price lists that have come since a shop was last opened. @type {Ware[]} */
let stock = [];

/** @param {string} name */
const wording = name => /^\d+$/.test(name) ? plain(cliloc(Number(name))) : name;

/** @param {number} vendor @param {string} verb @param {Ware[]} wares @param {(basket: Ware[]) => void} deal */
function openShop(vendor, verb, wares, deal) {
  const amounts = wares.map(ware => el('input', { type: 'number', min: '0', max: `${ware.amount}`, value: '0', ariaLabel: ware.name }));
  const basket = () => wares.map((ware, i) => ({ ...ware, amount: amounts[i].valueAsNumber })).filter(ware => ware.amount > 0);
  const rows = wares.map((ware, i) =>
    div('row ware', itemPicture(ware), div('grow', ware.name, div('faint', `${ware.price} gold each, up to ${ware.amount}`)), amounts[i]));
  const total = div('grow', 'Total: 0 gold');
  const content = form(() => {
    closeWindow(`shop ${vendor}`);
    if (basket().length > 0) deal(basket());
  }, div('stack wares scrolls', ...rows), div('row', total, submit(verb)));
  content.oninput = () => total.textContent = `Total: ${basket().reduce((sum, ware) => sum + ware.price * ware.amount, 0)} gold`;
  openWindow(`shop ${vendor}`, `${verb}: ${world.mobiles.get(vendor)?.name ?? ''}`, content);
}

onPacket(0x74, r => {
  const container = r.u32(), layer = world.items.get(container)?.layer, items = contents(container).sort((a, b) => a.x - b.x);
  stock.push(...items.slice(0, r.u8()).map(item => ({ ...item, layer, price: r.u32(), name: wording(r.text(r.u8())) })));
});
onPacket(0x24, r => {
  const vendor = r.u32();
  if (r.u16() !== SHOP_GUMP) return;
  openShop(vendor, 'Buy', stock, basket => send(0x3B, w => {
    w.u32(vendor).u8(BOUGHT);
    for (const ware of basket) w.u8(ware.layer ?? 0).u32(ware.serial).u16(ware.amount);
  }));
  stock = [];
});
onPacket(0x9E, r => {
  const vendor = r.u32();
  const wares = r.list(r.u16(), () => ({ serial: r.u32(), graphic: r.u16(), hue: r.u16(), amount: r.u16(), price: r.u16(), name: wording(r.text(r.u16())) }));
  openShop(vendor, 'Sell', wares, basket => send(0x9F, w => {
    w.u32(vendor).u16(basket.length);
    for (const ware of basket) w.u32(ware.serial).u16(ware.amount);
  }));
});
onPacket(0x3B, r => closeWindow(`shop ${r.u32()}`));
removed.on(serial => closeWindow(`shop ${serial}`));
