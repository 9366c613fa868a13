package uo

import (
	"encoding/binary"
	"io"
)

const (
	endOfPacket = 256
	longestCode = 11
)

// Compress appends one packet to dst as a game connection carries it from the server.
func Compress(dst, packet []byte) []byte {
	var pending uint64
	var bits uint16
	for _, b := range packet {
		c := codes[b]
		pending = pending<<(c.bits&63) | uint64(c.code)
		if bits += c.bits; bits >= 32 {
			bits -= 32
			dst = binary.BigEndian.AppendUint32(dst, uint32(pending>>(bits&63)))
		}
	}
	end := codes[endOfPacket]
	bits += end.bits
	padding := -bits & 7
	pending = (pending<<end.bits | uint64(end.code)) << padding
	for bits += padding; bits > 0; bits -= 8 {
		dst = append(dst, byte(pending>>(bits-8)))
	}
	return dst
}

// symbols gives the symbol that each run of longestCode bits starts with.
var symbols = func() (table [1 << longestCode]struct{ symbol, bits uint16 }) {
	for symbol, c := range codes {
		spare := longestCode - c.bits
		for tail := range uint16(1) << spare {
			entry := &table[c.code<<spare|tail]
			entry.symbol, entry.bits = uint16(symbol), c.bits
		}
	}
	return table
}()

// Decompressor reads the plain bytes of a compressed stream, however that is cut into reads.
type Decompressor struct {
	source  io.Reader
	err     error
	pending uint64 // undecoded bits, from the top down
	bits    uint16
	unread  []byte
	buf     [2048]byte
}

// NewDecompressor decompresses what it reads from source.
func NewDecompressor(source io.Reader) *Decompressor { return &Decompressor{source: source} }

// Read waits for the source only when it has nothing to give. It can go on after a missed deadline.
func (d *Decompressor) Read(p []byte) (int, error) {
	for {
		if n := d.decode(p); n > 0 || len(p) == 0 {
			return n, nil
		}
		if err := d.err; err != nil {
			d.err = nil
			return 0, err
		}
		var n int
		n, d.err = d.source.Read(d.buf[:])
		d.unread = d.buf[:n]
	}
}

func (d *Decompressor) decode(p []byte) (n int) {
	pending, bits, unread := d.pending, d.bits, d.unread
	for n < len(p) {
		if bits < longestCode && len(unread) >= 8 { // the bits past those counted are true ones, and come again
			pending |= binary.BigEndian.Uint64(unread) >> (bits & 63)
			unread, bits = unread[(63-bits)/8:], bits|56
		}
		for ; bits < longestCode && len(unread) > 0; bits += 8 {
			pending |= uint64(unread[0]) << (56 - bits)
			unread = unread[1:]
		}
		entry := symbols[pending>>(64-longestCode)]
		used := entry.bits
		if used > bits {
			break
		}
		if entry.symbol == endOfPacket {
			used += (bits - used) & 7
		} else {
			p[n] = byte(entry.symbol)
			n++
		}
		pending <<= used
		bits -= used
	}
	d.pending, d.bits, d.unread = pending, bits, unread
	return n
}
