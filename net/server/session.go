package server

import (
	"context"
	"encoding/binary"
	"errors"
	"net/netip"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"moonstone/engine/prefetch"
	"moonstone/net/uo"
)

// prefixBytes is the length that stands before each queued packet, for the compressor.
const prefixBytes = 4

// Session is a client that has logged in. Receive, Warm, the Sends, Unflushed, Flush and Close are for
// one goroutine at a time, and the other methods for any. None of them blocks.
type Session struct {
	Account    Account
	Version    uo.Version
	RemoteAddr netip.AddrPort

	conn    *connection
	inbound chan uo.ClientPacket
	arrived atomic.Int32    // of those in inbound: each tick asks, and the channel is seldom in cache
	open    context.Context // done once the session is closing; its cause is why
	finish  context.CancelCauseFunc

	pending        []byte // sent and not yet flushed
	pendingPackets uint64
	queueLimit     int
	unwritten      atomic.Int64 // bytes flushed and not yet written
	wake           chan struct{}

	socket syscall.RawConn // nil, like sender, if a write may have to wait
	sender *sender
	listed atomic.Bool // it waits for a turn of the sender

	mu        sync.Mutex
	queued    []byte    // flushed, for the writer to take
	flushedAt time.Time // of the oldest bytes in queued

	writing sync.Mutex // held by the sender or the session's own goroutine, and taken before mu
	batch   []byte     // what was last taken from queued
	batchAt time.Time  // when that was flushed
	rest    []byte     // the end of it, ready for the wire, that the sender could not write
}

func newSession(c *connection, account Account) *Session {
	config := &c.server.config
	s := &Session{
		Account: account, Version: c.version, RemoteAddr: c.remote, conn: c,
		inbound:    make(chan uo.ClientPacket, config.InboundQueue),
		queueLimit: config.SendQueueBytes,
		wake:       make(chan struct{}, 1),
		socket:     rawSocket(c.conn),
	}
	s.sender = c.server.senderFor(s.socket)
	s.open, s.finish = context.WithCancelCause(c.ctx)
	return s
}

// Receive appends at most limit of the packets that have arrived, in order. Unknown and malformed
// ones are left out. What arrived before the session closed can still be received.
func (s *Session) Receive(buf []uo.ClientPacket, limit int) []uo.ClientPacket {
	for range min(limit, int(s.arrived.Load())) {
		buf = append(buf, <-s.inbound)
		s.arrived.Add(-1)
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

// Warm starts to fetch what the next Send will write to. Do it for many sessions before sending to any.
func (s *Session) Warm() {
	if n := len(s.pending); n < cap(s.pending) {
		prefetch.At(&s.pending[:n+1][n])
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
		s.askForWrite()
	}
	s.pending, s.pendingPackets = s.pending[:0], 0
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
				s.arrived.Add(1)
			case <-s.open.Done():
			}
		}
		c.received.Add(1)
	}
}
