package papers

import (
	"bytes"
	"encoding/binary"

	"moonstone/net/uo"
	"moonstone/systems/clients"
)

// frame is a packet that is being written.
type frame []byte

func isSized(id byte) bool { return uo.Length(id, uo.Latest) == uo.Variable }

func newFrame(id byte, serial uint32) frame {
	f := frame{id}
	if isSized(id) {
		f = f.words(0)
	}
	return binary.BigEndian.AppendUint32(f, serial)
}

func (f frame) words(numbers ...int) frame {
	for _, n := range numbers {
		f = binary.BigEndian.AppendUint16(f, uint16(n))
	}
	return f
}

func (f frame) text(text string) frame { return append(append(f, text...), 0) }

func (f frame) send(c *clients.Client) {
	if isSized(f[0]) {
		binary.BigEndian.PutUint16(f[1:], uint16(len(f)))
	}
	clients.Send(c, uo.Unknown{Frame: f})
}

// reader takes a body apart. Past its end it gives zeros, and is short.
type reader struct {
	rest  []byte
	short bool
}

func (r *reader) take(n int) (taken []byte) {
	if n > len(r.rest) {
		r.rest, r.short = nil, true
		return nil
	}
	taken, r.rest = r.rest[:n], r.rest[n:]
	return taken
}

func (r *reader) number(width int) (n int) {
	for _, b := range r.take(width) {
		n = n<<8 | int(b)
	}
	return n
}

func (r *reader) padded(size int) string {
	text, _, _ := bytes.Cut(r.take(size), []byte{0})
	return string(text)
}

// pages gives what is written, by page from 0, or nil for a malformed list. A request for a page needs no
// answer, as all were sent.
func (r *reader) pages() map[int][]string {
	const request = 0xFFFF
	pages := map[int][]string{}
	for count := r.number(2); count > 0 && !r.short; count-- {
		number, lines := r.number(2)-1, r.number(2)
		if lines == request {
			continue
		}
		for pages[number] = nil; lines > 0 && !r.short; lines-- {
			line, rest, ended := bytes.Cut(r.rest, []byte{0})
			pages[number], r.rest, r.short = append(pages[number], string(line)), rest, !ended
		}
	}
	if r.short {
		return nil
	}
	return pages
}
