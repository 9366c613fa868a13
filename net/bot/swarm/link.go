package swarm

import (
	"net"
	"slices"
	"time"

	"moonstone/net/uo"
)

// readBytes is the least room that a read is given.
const readBytes = 4096

// link is a game connection whose reads may miss a deadline, even within a packet, and go on later.
type link struct {
	conn   net.Conn
	tally  *tally
	source *uo.Decompressor
	in     []byte // the start of a packet whose end has yet to come
	out    []byte
}

func newLink(conn net.Conn, t *tally) *link {
	l := &link{conn: conn, tally: t}
	l.source = uo.NewDecompressor(l)
	return l
}

// Read counts the bytes that it reads from the socket.
func (l *link) Read(p []byte) (int, error) {
	n, err := l.conn.Read(p)
	l.tally.received.Add(uint64(n))
	return n, err
}

// receive waits for some bytes, and hands over each packet that they complete.
func (l *link) receive(handle func(frame []byte) error) error {
	l.in = slices.Grow(l.in, readBytes)
	n, err := l.source.Read(l.in[len(l.in):cap(l.in)])
	if err != nil {
		return err
	}
	rest := l.in[:len(l.in)+n]
	for {
		length, err := uo.FrameLength(rest, uo.Latest)
		if err != nil || length == 0 || length > len(rest) {
			l.in = append(l.in[:0], rest...)
			return err
		}
		if err := handle(rest[:length]); err != nil {
			return err
		}
		rest = rest[length:]
	}
}

// queue adds a packet to the next flush.
func queue[P uo.ClientPacket](l *link, packet P) { l.out = packet.Append(l.out, uo.Latest) }

func (l *link) flush() error {
	if len(l.out) == 0 {
		return nil
	}
	n, err := l.conn.Write(l.out)
	l.tally.sent.Add(uint64(n))
	l.out = l.out[:0]
	return err
}

// until bounds the reads that follow. Writes need no bound: a bot that is not answered stops sending.
func (l *link) until(deadline time.Time) error { return l.conn.SetReadDeadline(deadline) }
