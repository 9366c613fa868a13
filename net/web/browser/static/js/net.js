// The WebSocket, and the registry of packet handlers.

import { Signal } from './events.js';
import * as uo from './packets.js';
import { tables } from './tables.js';
import { Reader, Writer } from './wire.js';

const EXTENDED = 0xBF, END_OF_PACKET = 256, PING_MS = 30000;

/** By id. @type {Map<number, {layout: import('./wire.js').Incoming<any>, listeners: ((packet: any) => unknown)[]}>} */
const handlers = new Map();
/** Each Huffman code, under a leading 1 that keeps its length. */
const symbols = new Map(tables.codes.map(([bits, code], symbol) => [1 << bits | code, symbol]));
/** @type {WebSocket | undefined} */
let socket;
let compressed = false, credentials = { account: '', password: '' };

/** The connection has ended, and whether the player ended it. No more of its packets are handled. @type {Signal<{asked: boolean}>} */
export const disconnected = new Signal();

/**
 * Adds a handler for a packet, after any that it has. The next packet waits for a handler's promise.
 * @template T @param {import('./wire.js').Incoming<T>} layout @param {(packet: T) => unknown} handler
 */
export function onPacket(layout, handler) {
  for (const id of layout.ids) handlers.set(id, { layout, listeners: [...handlers.get(id)?.listeners ?? [], handler] });
}

/** Sends a packet. Fields that are left out are zero. @template T @param {import('./wire.js').Outgoing<T>} layout @param {Partial<NoInfer<T>>} [fields] */
export function send(layout, fields) {
  const packet = { ...layout.blank(), ...fields }, id = layout.opcode?.(packet) ?? layout.ids[0], first = id > 0xFF ? EXTENDED : id;
  const body = new Writer(id), head = new Writer();
  if (id > 0xFF) body.number(id & 0xFF, 2);
  layout.write(body, packet);
  head.number(first, 1);
  if (tables.lengths[first] < 0) head.number(body.data.length + 3, 2);
  if (socket?.readyState === WebSocket.OPEN) socket.send(Uint8Array.from(head.data.concat(body.data)));
}

/** Logs in. The character list follows, or a refusal. @param {string} account @param {string} password */
export function connect(account, password) {
  const address = new URL('play', location.href);
  address.protocol = address.protocol.replace('http', 'ws');
  const ws = socket = new WebSocket(address), stream = new Stream();
  let handled = Promise.resolve();
  compressed = false;
  credentials = { account, password };
  ws.binaryType = 'arraybuffer';
  ws.onopen = () => {
    const [major, minor, revision, patch] = tables.version.split('.').map(Number);
    send(uo.Seed, { seed: 1, version: { major, minor, revision, patch } });
    send(uo.AccountLogin, credentials);
  };
  ws.onmessage = event => {
    for (const packet of stream.packets(new Uint8Array(event.data))) handled = handled.then(() => socket === ws ? dispatch(packet) : undefined).catch(reportError);
  };
  ws.onclose = () => handled.then(() => socket === ws && hangUp(false));
}

/** It does not wait for the socket to close, which takes long if the shard is silent. @param {boolean} asked */
function hangUp(asked) {
  if (!socket) return;
  socket.close();
  socket = undefined;
  disconnected.emit({ asked });
}

export const disconnect = () => hangUp(true);

setInterval(() => compressed && send(uo.Ping), PING_MS);
onPacket(uo.ShardList, ({ shards }) => send(uo.SelectShard, { index: shards[0].index }));
// The relay's address is for TCP. Its key is good on this socket too.
onPacket(uo.Relay, ({ key }) => {
  compressed = true;
  send(uo.GameLogin, { key, ...credentials });
  credentials.password = '';
});
onPacket(uo.CharacterList, () => send(uo.BrowserHello));

/** @param {Uint8Array<ArrayBuffer>} frame */
async function dispatch(frame) {
  const extended = frame[0] === EXTENDED, id = extended ? EXTENDED << 8 | frame[4] : frame[0], handler = handlers.get(id);
  if (!handler) return;
  const packet = handler.layout.blank();
  await handler.layout.read(new Reader(frame.subarray(extended ? 5 : tables.lengths[id] < 0 ? 3 : 1), id), packet);
  for (const listener of handler.listeners) await listener(packet);
}

/** Cuts the server's bytes into packets, however they are cut into messages. */
class Stream {
  /** @type {number[]} */
  packet = [];
  code = 1;

  /** @param {Uint8Array} bytes */
  *packets(bytes) {
    for (const byte of bytes) {
      if (compressed ? this.expand(byte) : this.append(byte)) yield Uint8Array.from(this.packet.splice(0));
    }
  }

  /** Reports whether the byte ends a packet. @param {number} byte */
  append(byte) {
    const size = this.packet.push(byte), length = tables.lengths[this.packet[0]];
    return length < 0 ? size >= 3 && size >= (this.packet[1] << 8 | this.packet[2]) : size === length;
  }

  /** As append, for a compressed byte. @param {number} byte */
  expand(byte) {
    for (let bit = 7; bit >= 0; bit--) {
      const symbol = symbols.get(this.code = this.code << 1 | byte >> bit & 1);
      if (symbol === undefined) continue;
      this.code = 1;
      if (symbol === END_OF_PACKET) return true;
      this.packet.push(symbol);
    }
    return false;
  }
}
