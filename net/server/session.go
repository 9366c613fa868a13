package server

import (
	"context"
	"encoding/binary"
	"errors"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"moonstone/net/uo"
)

const (
	// prefixBytes is the length that stands before each queued packet, for the compressor.
	prefixBytes = 4
	// keptBufferBytes is the size past which a mostly empty buffer is let go.
	keptBufferBytes = 32 << 10
)

// Session is a client that has logged in. Receive, the Sends, Unflushed, Flush and Close are for one
// goroutine at a time, and the other methods for any. None of them blocks.
type Session struct {
	Account    Account
	Version    uo.Version
	RemoteAddr netip.AddrPort

	conn    *connection
	inbound chan uo.ClientPacket
	open    context.Context // done once the session is closing; its cause is why
	finish  context.CancelCauseFunc

	pending        []byte // sent and not yet flushed
	pendingPackets uint64
	queueLimit     int
	unwritten      atomic.Int64 // bytes flushed and not yet written
	wake           chan struct{}

	mu        sync.Mutex
	queued    []byte    // flushed, for the writer to take
	flushedAt time.Time // of the oldest bytes in queued
}

func newSession(c *connection, account Account) *Session {
	config := &c.server.config
	s := &Session{
		Account: account, Version: c.version, RemoteAddr: c.remote, conn: c,
		inbound:    make(chan uo.ClientPacket, config.InboundQueue),
		queueLimit: config.SendQueueBytes,
		wake:       make(chan struct{}, 1),
	}
	s.open, s.finish = context.WithCancelCause(c.ctx)
	return s
}

// Receive appends at most limit of the packets that have arrived, in order. Unknown and malformed
// ones are left out. What arrived before the session closed can still be received.
func (s *Session) Receive(buf []uo.ClientPacket, limit int) []uo.ClientPacket {
	for range min(limit, len(s.inbound)) {
		buf = append(buf, <-s.inbound)
	}
	return buf
}

// Send encodes a packet for the next Flush. It is a function because a method would put the packet
// on the heap. On a closed session it does nothing.
func Send[P uo.ServerPacket](s *Session, packet P) {
	start := len(s.pending)
	s.pending = packet.Append(append(s.pending, 0, 0, 0, 0), s.Version)
	binary.LittleEndian.PutUint32(s.pending[start:], uint32(len(s.pending)-start-prefixBytes))
	s.count()
}

// count notes that a packet has been sent, and ends a session that has too much waiting.
func (s *Session) count() {
	s.pendingPackets++
	if unwritten := int(s.unwritten.Load()); len(s.pending)+unwritten > s.queueLimit {
		why := ErrSendQueueFull
		if len(s.pending) > unwritten { // the client has had no chance to read most of it
			why = ErrSendBurst
		}
		s.conn.end(why)
		s.pending, s.pendingPackets = nil, 0
	}
}

// Unflushed is how many packets have been sent since the last Flush.
func (s *Session) Unflushed() int { return int(s.pendingPackets) }

// Flush hands what has been sent to the goroutine that compresses and writes.
func (s *Session) Flush() {
	if len(s.pending) == 0 {
		return
	}
	if !s.Closed() {
		s.conn.sent.Add(s.pendingPackets)
		s.unwritten.Add(int64(len(s.pending)))
		s.mu.Lock()
		if len(s.queued) == 0 {
			s.flushedAt, s.queued, s.pending = time.Now(), s.pending, s.queued
		} else {
			s.queued = append(s.queued, s.pending...)
		}
		s.mu.Unlock()
		s.wakeWriter()
	}
	s.pending, s.pendingPackets = s.pending[:0], 0
}

func (s *Session) wakeWriter() {
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

// emptied readies a buffer for reuse, unless a crowd has left it far larger than it need be.
func emptied(b []byte) []byte {
	if cap(b) > keptBufferBytes && len(b) < cap(b)/8 {
		return nil
	}
	return b[:0]
}

// Close flushes, and hangs up once that is written or WriteTimeout has passed. The reason is logged.
func (s *Session) Close(reason string) {
	s.Flush()
	s.finish(errors.New(reason))
}

// Closed reports whether either side has ended the session.
func (s *Session) Closed() bool { return s.open.Err() != nil }

// Err is why the session is closed, or nil. It is a Refusal if a limit closed it.
func (s *Session) Err() error { return context.Cause(s.open) }

// PacketsSent counts the packets flushed since the game login.
func (s *Session) PacketsSent() uint64 { return s.conn.sent.Load() }

// PacketsReceived counts the packets since the game login that were skipped or are ready for
// Receive. It stands still while the inbound queue is full.
func (s *Session) PacketsReceived() uint64 { return s.conn.received.Load() }

// run serves the session until the socket is closed, and returns why it was.
func (s *Session) run() error {
	c := s.conn
	defer context.AfterFunc(c.server.serving, func() { s.finish(errStopped) })()
	c.server.config.Log.Info().Stringer("from", c.remote).Str("account", c.account).
		Stringer("version", c.version).Msg("logged in")
	c.server.arrive(s)
	var writer sync.WaitGroup
	writer.Go(func() { c.end(timeoutAs(ErrWriteTimeout, s.writeAll())) })
	c.end(timeoutAs(ErrIdle, s.readAll()))
	writer.Wait()
	return s.Err()
}

func (s *Session) readAll() error {
	c := s.conn
	for {
		if err := c.conn.SetReadDeadline(time.Now().Add(c.server.config.IdleTimeout)); err != nil {
			return err
		}
		packet, err := c.next()
		if err != nil {
			return err
		}
		if packet != nil && !s.Closed() {
			select {
			case s.inbound <- packet:
			case <-s.open.Done():
			}
		}
		c.received.Add(1)
	}
}

func (s *Session) writeAll() error {
	c := s.conn
	timeout := c.server.config.WriteTimeout
	var batch, wire []byte
	defer context.AfterFunc(s.open, s.wakeWriter)() // a select would cost each write more
	for last := false; !last; {
		<-s.wake
		last = s.Closed()
		s.mu.Lock()
		batch, s.queued = s.queued, emptied(batch)
		deadline := s.flushedAt.Add(timeout)
		s.mu.Unlock()
		if len(batch) == 0 {
			continue
		}
		wire = compressBatch(emptied(wire), batch)
		if err := c.conn.SetWriteDeadline(deadline); err != nil {
			return err
		}
		if err := c.write(wire); err != nil {
			return err
		}
		s.unwritten.Add(-int64(len(batch)))
	}
	if c.closeWrite() {
		select {
		case <-c.ctx.Done():
		case <-time.After(timeout):
			return ErrWriteTimeout
		}
	}
	return s.Err()
}

func compressBatch(dst, batch []byte) []byte {
	for len(batch) > 0 {
		prefix := binary.LittleEndian.Uint32(batch)
		end := prefixBytes + int(prefix&^compressed)
		if prefix&compressed != 0 {
			dst = append(dst, batch[prefixBytes:end]...)
		} else {
			dst = uo.Compress(dst, batch[prefixBytes:end])
		}
		batch = batch[end:]
	}
	return dst
}
