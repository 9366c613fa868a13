package uo

import (
	"bytes"
	"compress/zlib"
	"io"
	"strings"
	"sync"
)

const (
	// maxGumpText bounds the layout, and the lines, of a compressed gump once unpacked, in bytes.
	maxGumpText = 1 << 20
	// maxGumpLine is in bytes: what a line's length field can count.
	maxGumpLine = 2 * 0xFFFF
	virtueGump  = 0x1CD
)

// Gump is a dialog. Layout is a run of "{ name args }", which refers to Lines by index.
// It is sent compressed, as DD, unless Plain is set. One that is too large even compressed is sent
// as B0 with the whole commands, and then the lines, that fit.
//
//uo:server DD B0
type Gump struct {
	Serial, TypeID uint32
	X, Y           int
	Layout         string
	Lines          []string
	Plain          bool
}

func (p *Gump) opcode(Version) opcode {
	if p.Plain {
		return 0xB0
	}
	return 0xDD
}

func (p *Gump) layout(w *wire) {
	store(w, &p.Plain, w.op == 0xB0)
	u32(w, &p.Serial)
	u32(w, &p.TypeID)
	store(w, &p.X, int(int32(w.number(uint32(p.X), 4))))
	store(w, &p.Y, int(int32(w.number(uint32(p.Y), 4))))
	switch {
	case p.Plain:
		p.plain(w)
	case w.reading:
		p.unpack(w)
	default:
		if header := len(w.b); !p.pack(w) {
			w.b = w.b[:header]
			w.b[w.start] = 0xB0
			p.plain(w)
		}
	}
}

func (w *wire) line(p *string) { w.prefixed(p, utf16BE, 2, 2, maxGumpLine) }

func (p *Gump) plain(w *wire) {
	layout := p.Layout
	if room := w.room() - 2; !w.reading && len(layout) > room {
		layout = layout[:strings.LastIndexByte(layout[:room], '}')+1]
	}
	w.prefixed(&layout, latin1, 2, 1, MaxLength)
	store(w, &p.Layout, layout)
	counted(w, &p.Lines, 2, func(line *string) { w.line(line) })
}

// packer is reused because a zlib writer is most of a megabyte.
type packer struct {
	plain  []byte
	packed bytes.Buffer
	zlib   *zlib.Writer
}

var packers = sync.Pool{New: func() any {
	writer, _ := zlib.NewWriterLevel(nil, zlib.BestSpeed) // fails only for a bad level
	return &packer{zlib: writer}
}}

// pack reports whether the gump fitted.
func (p *Gump) pack(w *wire) bool {
	z := packers.Get().(*packer)
	defer packers.Put(z)
	z.plain = append(latin1.append(z.plain[:0], p.Layout, maxGumpText), 0)
	if !z.write(w) {
		return false
	}
	w.number(uint32(len(p.Lines)), 4)
	lines := wire{b: z.plain[:0]}
	for i := 0; i < len(p.Lines) && len(lines.b) <= maxGumpText; i++ {
		lines.line(&p.Lines[i])
	}
	z.plain = lines.b
	return z.write(w)
}

func (z *packer) write(w *wire) bool {
	if len(z.plain) > maxGumpText {
		return false
	}
	z.packed.Reset()
	z.zlib.Reset(&z.packed)
	_, _ = z.zlib.Write(z.plain) // a bytes.Buffer takes everything
	_ = z.zlib.Close()
	w.number(uint32(z.packed.Len()+4), 4)
	w.number(uint32(len(z.plain)), 4)
	w.b = append(w.b, z.packed.Bytes()...)
	return w.room() >= 0
}

func (p *Gump) unpack(w *wire) {
	p.Layout, _ = latin1.decode(w.inflate())
	count := w.number(0, 4)
	if count == 0 {
		return
	}
	lines := wire{b: w.inflate(), reading: true}
	for ; count > 0 && !lines.bad; count-- {
		readEntry(&p.Lines, func(line *string) { lines.line(line) })
	}
	w.bad = w.bad || lines.bad
}

func (w *wire) inflate() []byte {
	packedSize, size := int(w.number(0, 4))-4, int(w.number(0, 4))
	var plain []byte
	r, err := zlib.NewReader(bytes.NewReader(w.take(packedSize)))
	if err == nil {
		plain, err = io.ReadAll(io.LimitReader(r, maxGumpText))
	}
	w.bad = w.bad || err != nil || len(plain) != size
	return plain
}

// GumpEntry is the text of one of a gump's input fields. An honest one has at most 239 characters.
type GumpEntry struct {
	ID   int
	Text string
}

// GumpReply is a pressed button, or 0 for closing, with the ticked switches and the input fields.
//
//uo:client B1
type GumpReply struct {
	Serial, TypeID, Button uint32
	Switches               []uint32
	Entries                []GumpEntry
}

func (p *GumpReply) layout(w *wire) {
	u32(w, &p.Serial)
	u32(w, &p.TypeID)
	u32(w, &p.Button)
	if p.TypeID == virtueGump {
		return
	}
	counted(w, &p.Switches, 4, func(id *uint32) { u32(w, id) })
	counted(w, &p.Entries, 4, func(e *GumpEntry) {
		u16(w, &e.ID)
		w.line(&e.Text)
	})
}

// CloseGump closes the gumps of a type. The client replies with Button unless that is 0.
//
//uo:server BF04
type CloseGump struct{ TypeID, Button uint32 }

func (p *CloseGump) layout(w *wire) {
	u32(w, &p.TypeID)
	u32(w, &p.Button)
}
