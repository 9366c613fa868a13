// The primitives of packets' layouts, as in net/uo's wire.go and text.go. Only packets.js and net.js use them.

/** @typedef {{x: number, y: number, z: number}} Point */
/** A packet of the server's. An id is a packet's, or 0xBF00 plus a subcommand.
 * @template T @typedef {{ids: number[], blank: () => T, read: (r: Reader, p: T) => void | Promise<void>}} Incoming */
/** A packet of the client's. One with several ids picks one.
 * @template T @typedef {{ids: number[], blank: () => T, write: (w: Writer, p: T) => void, opcode?: (p: T) => number}} Outgoing */

/** @type {Record<string, TextDecoder>} */
const decoders = Object.fromEntries(['latin1', 'utf-8', 'utf-16be', 'utf-16le'].map(encoding => [encoding, new TextDecoder(encoding)]));
/** The size of a terminator. @param {string} encoding */
const unitOf = encoding => encoding.startsWith('utf-16') ? 2 : 1;

/** Reads a packet's body. Past the end it gives zeros. */
export class Reader {
  #at = 0;

  /** @param {Uint8Array<ArrayBuffer>} data */
  constructor(data, op = 0) { this.data = data; this.op = op; }

  /** @param {number} size */
  take(size) { return this.data.subarray(this.#at, this.#at += size); }
  /** @param {number} width */
  number(width) {
    let n = 0;
    while (width-- > 0) n = n * 0x100 + (this.data[this.#at++] ?? 0);
    return n;
  }
  /** @param {number} width */
  height(width) { return this.number(width) << 24 >> 24; }
  /** @param {number} size */
  padded(size, encoding = 'latin1') { return decoders[encoding].decode(this.take(size)).split('\0')[0]; }
  /** @param {string} encoding @param {number} width @param {number} scale */
  prefixed(encoding, width, scale) { return this.padded(this.number(width) * scale, encoding); }
  /** @param {string} encoding */
  text(encoding) {
    const start = this.#at;
    while (this.number(unitOf(encoding)) !== 0);
    return decoders[encoding].decode(this.data.subarray(start, this.#at - unitOf(encoding)));
  }
  /** @template T @param {number} width @param {() => T} entry */
  counted(width, entry) { return Array.from({ length: this.number(width) }, entry); }
  /** @template T @param {number} width @param {() => T} entry */
  terminated(width, entry) {
    const entries = [];
    while (this.#at < this.data.length && (width === 0 || this.number(width) !== 0)) {
      this.#at -= width;
      entries.push(entry());
    }
    return entries;
  }

  /** A compressed gump's layout and lines. */
  async unpack() {
    const layout = (await this.#inflate()).text('latin1'), length = this.number(4), text = length > 0 ? await this.#inflate() : this;
    return { layout, lines: Array.from({ length }, () => text.prefixed('utf-16be', 2, 2)) };
  }

  async #inflate() {
    const packed = new Blob([this.take(this.number(4)).subarray(4)]);
    return new Reader(new Uint8Array(await new Response(packed.stream().pipeThrough(new DecompressionStream('deflate'))).arrayBuffer()));
  }
}

/** Text is never changed to fit: the player would not know what was sent. @param {string} text @param {string} encoding */
function encode(text, encoding) {
  if (encoding === 'utf-8') return [...new TextEncoder().encode(text)];
  const units = Array.from({ length: text.length }, (_, i) => text.charCodeAt(i));
  if (encoding !== 'latin1') return units.flatMap(unit => encoding === 'utf-16be' ? [unit >> 8, unit & 0xFF] : [unit & 0xFF, unit >> 8]);
  if (units.some(unit => unit > 0xFF)) throw new RangeError('not Latin-1');
  return units;
}

/** Builds a packet's body. */
export class Writer {
  /** @type {number[]} */
  data = [];

  constructor(op = 0) { this.op = op; }

  /** Writes the low bytes of a number, and gives the number. @param {number} n @param {number} width */
  number(n, width) {
    while (width-- > 0) this.data.push(n >> 8 * width & 0xFF);
    return n;
  }
  /** @param {number} size */
  zeros(size) { this.data.push(...new Array(size).fill(0)); }
  /** @param {string} text @param {number} size */
  padded(text, size) {
    this.data.push(...encode(text, 'latin1'));
    this.zeros(size - text.length); // which throws if the text is too long
  }
  /** @param {string} text @param {string} encoding @param {number} width @param {number} scale */
  prefixed(text, encoding, width, scale) {
    const bytes = encode(text, encoding);
    this.number(bytes.length / scale, width);
    this.data.push(...bytes);
  }
  /** @param {string} text @param {string} encoding */
  text(text, encoding) { this.data.push(...encode(`${text}\0`, encoding)); }
  /** @template T @param {T[]} list @param {number} width @param {(entry: T) => void} entry */
  counted(list, width, entry) {
    this.number(list.length, width);
    list.forEach(entry);
  }
  /** @template T @param {T[]} list @param {number} width @param {(entry: T) => void} entry */
  terminated(list, width, entry) {
    list.forEach(entry);
    this.zeros(width);
  }
}
