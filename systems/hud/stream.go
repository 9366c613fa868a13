package hud

import (
	"encoding/json"
	"slices"

	"moonstone/content/menudef"
)

// changesBytesMax is the size past which a refresh sends a browser no further window, and the most
// that one window takes. The rest go first in the next refresh.
const changesBytesMax = 24 << 10

// stream is what a browser has been sent.
type stream struct {
	sent   map[int]sentWindow // by id; nil until the browser has been told to start afresh
	resume int                // the id at which the last refresh ran out of room
	round  int
}

type sentWindow struct {
	state
	visible bool
	round   int // the last in which it was on show
}

// message is the JSON that a browser gets.
type message struct {
	Reset bool              `json:"reset,omitzero"`
	Hide  []int             `json:"hide,omitempty"`
	Show  []json.RawMessage `json:"show,omitempty"`
}

// change shows a window. Its layout is sent only the first time.
type change struct {
	ID     int             `json:"id"`
	Window *menudef.Window `json:"window,omitzero"`
	State  state           `json:"state"`
}

// changes is the message that brings the browser nearer to a frame, or nil if it has it already.
func (b *stream) changes(frame []shown) []byte {
	var m message
	if m.Reset = b.sent == nil; m.Reset {
		b.sent = map[int]sentWindow{}
	}
	b.round++
	first, _ := slices.BinarySearchFunc(frame, b.resume, func(w shown, id int) int { return w.id - id })
	size, full := 0, false
	for i := range frame {
		w := frame[(first+i)%len(frame)]
		last, known := b.sent[w.id]
		switch {
		case last.visible && last.equal(w.state), full:
		case size > changesBytesMax:
			b.resume, full = w.id, true
		default:
			encoded := encode(w, known)
			m.Show, size = append(m.Show, encoded), size+len(encoded)
			last, known = sentWindow{state: w.state, visible: true}, true
		}
		if last.round = b.round; known {
			b.sent[w.id] = last
		}
	}
	m.Hide = b.hide()
	if !m.Reset && m.Hide == nil && m.Show == nil {
		return nil
	}
	encoded, _ := json.Marshal(m) // every number in it is finite
	return encoded
}

// hide lists windows that are no longer on show, and leaves any past the limit for the next refresh.
func (b *stream) hide() (ids []int) {
	const hidesMax = 2048 // so that a message always fits a packet
	for id, w := range b.sent {
		if w.visible && w.round != b.round {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	ids = ids[:min(len(ids), hidesMax)]
	for _, id := range ids {
		b.sent[id] = sentWindow{}
	}
	return ids
}

// encode drops a list's last rows if it must.
func encode(w shown, known bool) []byte {
	c := change{ID: w.id, State: w.state}
	if !known {
		c.Window = w.window
	}
	for {
		encoded, _ := json.Marshal(c)
		if len(encoded) <= changesBytesMax || len(c.State.Rows) == 0 {
			return encoded
		}
		c.State.Rows = c.State.Rows[:len(c.State.Rows)*3/4]
	}
}
