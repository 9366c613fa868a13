// The WebSocket, and the registry of packet handlers. An id is a packet's, or 0xBF00 plus a subcommand.

import { Signal } from './events.js';
import { tables } from './tables.js';
import { Reader, Writer } from './wire.js';

const EXTENDED = 0xBF, END_OF_PACKET = 256, PING_MS = 30000;

/** @type {Map<number, ((packet: Reader) => unknown)[]>} */
const handlers = new Map();
/** Each Huffman code, under a leading 1 that keeps its length. */
const symbols = new Map(tables.codes.map(([bits, code], symbol) => [1 << bits | code, symbol]));
/** @type {WebSocket | undefined} */
let socket;
let compressed = false;

/** The connection has ended, and every packet of it has been handled. @type {Signal<void>} */
export const disconnected = new Signal();

/**
 * Adds a handler for a packet, after any that it has. The next packet waits for a handler's promise.
 * @param {number} id @param {(packet: Reader) => unknown} handler
 */
export function onPacket(id, handler) {
  handlers.set(id, [...handlers.get(id) ?? [], handler]);
}

/** Sends a packet. The id, any length and any trailing zeros are filled in. @param {number} id @param {(body: Writer) => unknown} [write] */
export function send(id, write) {
  const body = new Writer(), head = new Writer(), first = id > 0xFF ? EXTENDED : id, length = tables.lengths[first];
  if (id > 0xFF) body.u16(id & 0xFF);
  write?.(body);
  head.u8(first);
  if (length < 0) head.u16(body.data.length + 3); else body.zeros(length - 1 - body.data.length);
  if (socket?.readyState === WebSocket.OPEN) socket.send(Uint8Array.from(head.data.concat(body.data)));
}

/** Logs in. The character list follows, or a refusal. @param {string} account @param {string} password */
export function connect(account, password) {
  const address = new URL('play', location.href);
  address.protocol = address.protocol.replace('http', 'ws');
  const ws = socket = new WebSocket(address), stream = new Stream();
  const ping = setInterval(() => send(0x73), PING_MS);
  const credentials = (/** @type {Writer} */ w) => w.padded(account, 30).padded(password, 30);
  let handled = Promise.resolve();
  compressed = false;
  // The relay's address is for TCP. Its key is good on this socket too.
  handlers.set(0x8C, [r => {
    const key = r.skip(6).u32();
    compressed = true;
    send(0x91, w => credentials(w.u32(key)));
  }]);
  ws.binaryType = 'arraybuffer';
  ws.onopen = () => {
    send(0xEF, w => w.u32(1, ...tables.version.split('.').map(Number)));
    send(0x80, credentials);
  };
  ws.onmessage = event => {
    for (const packet of stream.packets(new Uint8Array(event.data))) handled = handled.then(() => dispatch(packet)).catch(reportError);
  };
  ws.onclose = () => {
    clearInterval(ping);
    handled.then(() => disconnected.emit());
  };
}

export function disconnect() { socket?.close(); }

onPacket(0xA8, r => send(0xA0, w => w.u16(r.skip(3).u16())));
onPacket(0xA9, () => send(0xBF80));

/** @param {Uint8Array<ArrayBuffer>} packet */
async function dispatch(packet) {
  const extended = packet[0] === EXTENDED;
  const body = packet.subarray(extended ? 5 : tables.lengths[packet[0]] < 0 ? 3 : 1);
  for (const handler of handlers.get(extended ? EXTENDED << 8 | packet[4] : packet[0]) ?? []) await handler(new Reader(body));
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
