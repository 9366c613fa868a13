package uo

import (
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// charset is one of the protocol's four ways to write text.
type charset uint8

const (
	latin1 charset = iota
	utf8Text
	utf16BE
	utf16LE
)

// unit is the size of the charset's terminator.
func (c charset) unit() int {
	if c >= utf16BE {
		return 2
	}
	return 1
}

func (c charset) appendUnit(b []byte, unit rune) []byte {
	if c == utf16LE {
		return append(b, byte(unit), byte(unit>>8))
	}
	return append(b, byte(unit>>8), byte(unit))
}

// append adds the whole characters of s that fit in limit bytes.
func (c charset) append(b []byte, s string, limit int) []byte {
	end := len(b) + limit
	for _, r := range s {
		if r == 0 {
			r = ' ' // it would end the text early and shift the fields after it
		}
		before := len(b)
		switch {
		case c == utf8Text:
			b = utf8.AppendRune(b, r)
		case c == latin1 && r > 0xFF:
			b = append(b, '?')
		case c == latin1:
			b = append(b, byte(r))
		case r > 0xFFFF:
			high, low := utf16.EncodeRune(r)
			b = c.appendUnit(c.appendUnit(b, high), low)
		default:
			b = c.appendUnit(b, r)
		}
		if len(b) > end {
			return b[:before]
		}
	}
	return b
}

// decode gives the text before the first terminator, as valid UTF-8, and the bytes after that.
func (c charset) decode(b []byte) (string, []byte) {
	if c == utf8Text {
		text, _, _ := strings.Cut(string(b), "\x00")
		return strings.ToValidUTF8(text, "\uFFFD"), b[min(len(text)+1, len(b)):]
	}
	units := make([]uint16, 0, 128)
	for len(b) >= c.unit() {
		unit := uint16(b[0])
		switch c {
		case utf16BE:
			unit = unit<<8 | uint16(b[1])
		case utf16LE:
			unit |= uint16(b[1]) << 8
		}
		if b = b[c.unit():]; unit == 0 {
			break
		}
		units = append(units, unit)
	}
	return string(utf16.Decode(units)), b
}

// padded is single-byte text in a field of the given size.
func (w *wire) padded(p *string, size int) {
	if w.reading {
		*p, _ = latin1.decode(w.take(size))
		return
	}
	end := len(w.b) + size
	w.b = latin1.append(w.b, *p, size)
	w.zeros(end - len(w.b))
}

// text ends at a terminator, or with the packet.
func (w *wire) text(p *string, c charset) {
	if w.reading {
		*p, w.b = c.decode(w.b)
		return
	}
	w.b = c.append(w.b, *p, w.room())
	w.zeros(c.unit())
}

// prefixed is text of at most limit bytes after its length, which is width bytes wide and counts
// in steps of scale bytes.
func (w *wire) prefixed(p *string, c charset, width, scale, limit int) {
	at := len(w.b)
	length := w.number(0, width)
	if w.reading {
		*p, _ = c.decode(w.take(int(length) * scale))
		return
	}
	w.b = c.append(w.b, *p, limit)
	w.patch(at, (len(w.b)-at-width)/scale, width)
}

// language is a code such as "ENU", which is also what an empty one is sent as.
func (w *wire) language(p *string) {
	code := *p
	if code == "" {
		code = "ENU"
	}
	w.padded(&code, 3)
	w.zeros(1)
	store(w, p, code)
}
