// The fields of packets, which are big-endian. net/uo is the reference for the layouts.

/** @typedef {{x: number, y: number, z: number}} Point */

const decoders = { 'latin1': new TextDecoder('latin1'), 'utf-16be': new TextDecoder('utf-16be'), 'utf-16le': new TextDecoder('utf-16le') };

/** Reads a packet's body. Past the end it gives zeros. */
export class Reader {
  /** @param {Uint8Array<ArrayBuffer>} data */
  constructor(data) { this.data = data; this.at = 0; }

  get left() { return this.data.length - this.at; }
  /** @param {number} n */
  skip(n) { this.at += n; return this; }
  u8() { return this.data[this.at++] ?? 0; }
  u16() { return this.u8() << 8 | this.u8(); }
  u32() { return this.u16() * 0x10000 + this.u16(); }
  i8() { return this.u8() << 24 >> 24; }
  /** @returns {Point} */
  point(zWidth = 1) { return { x: this.u16(), y: this.u16(), z: this.skip(zWidth - 1).i8() }; }
  /** @param {number} n */
  bytes(n) { return this.data.subarray(this.at, this.at += n); }
  /** Takes a field of so many bytes, and gives its text up to any NUL. @param {keyof decoders} [encoding] */
  text(size = this.left, encoding = 'latin1') { return decoders[encoding].decode(this.bytes(size)).split('\0')[0]; }
  /** @template T @param {number} count @param {(index: number) => T} entry */
  list(count, entry) { return Array.from({ length: count }, (_, i) => entry(i)); }
}

/** Builds a packet's body. */
export class Writer {
  /** @type {number[]} */
  data = [];

  /** @param {number[]} values */
  u8(...values) { for (const n of values) this.data.push(n & 0xFF); return this; }
  /** @param {number[]} values */
  u16(...values) { for (const n of values) this.u8(n >> 8, n); return this; }
  /** @param {number[]} values */
  u32(...values) { for (const n of values) this.u16(n >>> 16, n); return this; }
  /** @param {number} n */
  zeros(n) { return this.u8(...new Array(n).fill(0)); }
  /** @param {Point} p */
  point(p, zWidth = 1) { return zWidth === 1 ? this.u16(p.x, p.y).u8(p.z) : this.u16(p.x, p.y, p.z); }
  /** Latin-1 in a field of a fixed size. @param {string} text @param {number} size */
  padded(text, size) {
    if (text.length > size || /[^\0-\xFF]/.test(text)) throw new RangeError(`not ${size} characters of Latin-1`);
    for (let i = 0; i < size; i++) this.u8(text.charCodeAt(i) || 0);
    return this;
  }
  /** UTF-16, with no terminator. @param {string} text */
  wide(text, littleEndian = false) {
    for (let i = 0; i < text.length; i++) {
      const unit = text.charCodeAt(i);
      if (littleEndian) this.u8(unit, unit >> 8); else this.u16(unit);
    }
    return this;
  }
}
