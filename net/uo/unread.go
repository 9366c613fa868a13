package uo

// Unread is a packet whose body is left to whoever handles it. Those listed here are what clients are known
// to send for features that Moonstone lacks.
//
//uo:client 3F 56 66 71 93 95 A7 AC B3 B5 D4 EC ED FA FB BF05 BF09 BF0A BF0B BF0C BF0F BF1E BF2A BF32
type Unread struct {
	// ID is the packet's id, or 0xBF00 plus the subcommand.
	ID uint16
	// Body is what follows that and any length. Zeros fill it up to a fixed length.
	Body []byte
}

func (p *Unread) opcode(Version) opcode { return opcode(p.ID) }

func (p *Unread) layout(w *wire) {
	if w.reading {
		p.ID, p.Body = uint16(w.op), append([]byte(nil), w.take(len(w.b))...)
		return
	}
	room := w.room()
	if !w.sized {
		room = Length(byte(p.ID), w.v) - 1
	}
	body := p.Body[:min(len(p.Body), room)]
	if w.b = append(w.b, body...); !w.sized {
		w.zeros(room - len(body))
	}
}

// Unread parts a frame that DecodeClient gave into its id and its body.
func (p Unknown) Unread(v Version) (unread Unread) {
	w := reader(p.Frame, v)
	unread.layout(&w)
	return unread
}

// HasStruct reports whether a client's packet of an id decodes to something other than an Unread or an Unknown.
func HasStruct(id uint16) bool {
	switch readClient(&wire{v: Latest, op: opcode(id), reading: true}).(type) {
	case nil, Unread:
		return false
	}
	return true
}
