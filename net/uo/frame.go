package uo

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"
)

const (
	// Variable is the Length of a packet that states its own, in the two bytes after its id.
	Variable = -1
	// MaxLength is the most that a length field can say.
	MaxLength = 0xFFFF

	variableHeader = 3
	extendedID     = 0xBF
)

var (
	// ErrFraming is a length that cannot be right. The rest of the stream is lost with it.
	ErrFraming = errors.New("bad packet length")
	// ErrMalformed is a body that does not fit its layout. The stream is still in step.
	ErrMalformed = errors.New("malformed packet")
)

// Length is the whole length of packet id for a supported version, or Variable.
func Length(id byte, v Version) int {
	var since Version
	before := Variable
	switch id {
	case 0x24:
		since, before = highSeas, 7
	case 0x99:
		since, before = highSeas, 26
	case 0xBA:
		since, before = highSeas, 6
	case 0xF3:
		since, before = highSeas, 24
	case 0xF1, 0xF2:
		since = highSeas
	case 0xFA, 0xFB:
		since = storeButtons
	case 0xD5, 0xFD:
		since = Latest
	default:
		return int(lengths[id])
	}
	if !v.AtLeast(since) {
		return before
	}
	return int(lengths[id])
}

// FrameLength is the length of the packet that b starts with, which may be more than len(b).
// It is 0 when b is too short to tell.
func FrameLength(b []byte, v Version) (int, error) {
	if len(b) == 0 {
		return 0, nil
	}
	if n := Length(b[0], v); n != Variable {
		return n, nil
	}
	if len(b) < variableHeader {
		return 0, nil
	}
	n := int(binary.BigEndian.Uint16(b[1:]))
	if n < variableHeader {
		return 0, fmt.Errorf("%w: packet %02X claims %d bytes", ErrFraming, b[0], n)
	}
	return n, nil
}

// ReadFrame reads one whole packet of at most limit bytes, into buf if that has room.
func ReadFrame(r *bufio.Reader, buf []byte, v Version, limit int) ([]byte, error) {
	n := 0
	for peek := 1; n == 0; peek = variableHeader {
		head, err := r.Peek(peek)
		if err != nil {
			return nil, err
		}
		if n, err = FrameLength(head, v); err != nil {
			return nil, err
		}
		if n > limit {
			return nil, fmt.Errorf("%w: packet %02X has %d bytes, over the limit of %d", ErrFraming, head[0], n, limit)
		}
	}
	buf = slices.Grow(buf[:0], n)[:n]
	if _, err := io.ReadFull(r, buf); err != nil {
		return nil, err
	}
	return buf, nil
}

// DecodeClient reads a whole frame from a client. One that has no struct comes back as Unknown.
func DecodeClient(frame []byte, v Version) (ClientPacket, error) { return decode(frame, v, readClient) }

// DecodeServer reads a whole frame from a server. One that has no struct comes back as Unknown.
func DecodeServer(frame []byte, v Version) (ServerPacket, error) { return decode(frame, v, readServer) }

func decode[P Packet](frame []byte, v Version, read func(*wire) P) (none P, _ error) {
	if n, _ := FrameLength(frame, v); n == 0 || n != len(frame) {
		return none, fmt.Errorf("%w: %d bytes are not one whole packet", ErrMalformed, len(frame))
	}
	w := reader(frame, v)
	p := read(&w)
	switch {
	case w.bad:
		return none, fmt.Errorf("%w: %02X of %d bytes", ErrMalformed, w.op, len(frame))
	case any(p) == nil:
		return any(Unknown{bytes.Clone(frame)}).(P), nil
	}
	return p, nil
}

// reader stands at the body of a whole frame.
func reader(frame []byte, v Version) wire {
	w := wire{b: frame[1:], v: v, op: opcode(frame[0]), reading: true}
	if Length(frame[0], v) == Variable {
		w.b = frame[variableHeader:]
	}
	if frame[0] == extendedID {
		if sub := w.number(0, 2); sub <= 0xFF {
			w.op = extendedID<<8 | opcode(sub)
		}
	}
	return w
}
