package uo

import (
	"encoding/binary"
	"math"

	"moonstone/engine/geo"
)

// opcode is a packet's id, or 0xBF00 plus the subcommand.
type opcode uint16

// tailRoom is kept free of text and list entries, for the fixed fields that follow them.
const tailRoom = 32

// wire moves a packet's fields to or from bytes. When writing it never stores to a field, so
// several goroutines may encode packets that share slices. When reading past the end it gives
// zeros and notes that the packet is bad.
type wire struct {
	b       []byte // the output so far, or the input that is left
	start   int    // where the packet begins in the output
	v       Version
	op      opcode
	sized   bool // the output has a length field to fill in
	reading bool
	bad     bool
}

func (w *wire) begin(op opcode) {
	w.op, w.start = op, len(w.b)
	if op > 0xFF {
		w.b, w.sized = append(w.b, extendedID, 0, 0, 0, byte(op)), true
		return
	}
	w.b = append(w.b, byte(op))
	if w.sized = Length(byte(op), w.v) == Variable; w.sized {
		w.b = append(w.b, 0, 0)
	}
}

func (w *wire) finish() []byte {
	if w.sized {
		w.patch(w.start+1, len(w.b)-w.start, 2)
	}
	return w.b
}

// patch overwrites a number that has been written.
func (w *wire) patch(at, n, width int) {
	for i := range width {
		w.b[at+width-1-i] = byte(n >> (8 * i))
	}
}

// room is how many more bytes of text or entries the packet can hold. It is negative past that.
func (w *wire) room() int { return MaxLength - tailRoom - (len(w.b) - w.start) }

// take consumes n bytes of input, or gives none if there are not so many.
func (w *wire) take(n int) []byte {
	if n < 0 || n > len(w.b) {
		w.b, w.bad = nil, true
		return nil
	}
	taken := w.b[:n]
	w.b = w.b[n:]
	return taken
}

// zeros writes n zero bytes, or skips n of any value.
func (w *wire) zeros(n int) {
	if w.reading {
		w.take(n)
		return
	}
	for range n {
		w.b = append(w.b, 0)
	}
}

// number writes the low 1, 2 or 4 bytes of n and returns n, or returns what it reads.
func (w *wire) number(n uint32, width int) uint32 {
	switch {
	case w.reading:
		n = 0
		for _, b := range w.take(width) {
			n = n<<8 | uint32(b)
		}
	case width == 1:
		w.b = append(w.b, byte(n))
	case width == 2:
		w.b = binary.BigEndian.AppendUint16(w.b, uint16(n))
	default:
		w.b = binary.BigEndian.AppendUint32(w.b, n)
	}
	return n
}

type integer interface {
	~int | ~uint8 | ~uint16 | ~uint32
}

func u8[T integer](w *wire, p *T)  { unsigned(w, p, 1, math.MaxUint8) }
func u16[T integer](w *wire, p *T) { unsigned(w, p, 2, math.MaxUint16) }
func u32[T integer](w *wire, p *T) { unsigned(w, p, 4, math.MaxUint32) }

func unsigned[T integer](w *wire, p *T, width int, most int64) {
	store(w, p, T(w.number(uint32(min(max(int64(*p), 0), most)), width)))
}

// store sets a field to what was read.
func store[T any](w *wire, p *T, value T) {
	if w.reading {
		*p = value
	}
}

// height is a z, which is signed and fits a byte however wide its field is.
func (w *wire) height(z *int, width int) {
	store(w, z, int(int8(w.number(uint32(min(max(*z, math.MinInt8), math.MaxInt8)), width))))
}

func (w *wire) tile(p *geo.Point) {
	u16(w, &p.X)
	u16(w, &p.Y)
}

func (w *wire) point(p *geo.Point, zWidth int) {
	w.tile(p)
	w.height(&p.Z, zWidth)
}

func bit(set bool, mask uint32) uint32 {
	if set {
		return mask
	}
	return 0
}

func (w *wire) flag(p *bool) { store(w, p, w.number(bit(*p, 1), 1) != 0) }

func (w *wire) wideFlag(p *bool) { store(w, p, w.number(bit(*p, 1), 4) != 0) }

// flags is a byte that holds two booleans in its lowest bits.
func (w *wire) flags(one, two *bool) {
	n := w.number(bit(*one, 1)|bit(*two, 2), 1)
	store(w, one, n&1 != 0)
	store(w, two, n&2 != 0)
}

func (w *wire) heading(d *geo.Direction, running *bool) {
	n := w.number(uint32(*d&7)|bit(*running, 0x80), 1)
	store(w, d, geo.Direction(n&7))
	store(w, running, n&0x80 != 0)
}

func (w *wire) facing(d *geo.Direction) { w.heading(d, new(bool)) }

// counted is a list after its count, which is width bytes wide.
func counted[T any](w *wire, list *[]T, width int, entry func(*T)) {
	at := len(w.b)
	count := w.number(0, width)
	if !w.reading {
		most := min(len(*list), 1<<(8*min(width, 2))-1)
		w.patch(at, writeEntries(w, (*list)[:most], entry), width)
		return
	}
	for ; count > 0 && !w.bad; count-- {
		readEntry(list, entry)
	}
}

// terminated is a list that ends at width zero bytes, or with the packet.
func terminated[T any](w *wire, list *[]T, width int, entry func(*T)) {
	if !w.reading {
		writeEntries(w, *list, entry)
		w.zeros(width)
		return
	}
	for len(w.b) > 0 {
		if ahead := *w; width > 0 && ahead.number(0, width) == 0 {
			w.take(width)
			return
		}
		readEntry(list, entry)
	}
}

func readEntry[T any](list *[]T, entry func(*T)) {
	var blank T
	*list = append(*list, blank)
	entry(&(*list)[len(*list)-1])
}

// writeEntries writes as many entries as fit, and says how many.
func writeEntries[T any](w *wire, list []T, entry func(*T)) int {
	for i := range list {
		before := len(w.b)
		if entry(&list[i]); w.room() < 0 {
			w.b = w.b[:before]
			return i
		}
	}
	return len(list)
}
