// Package server owns the sockets. It logs clients in beside the tick, and hands each over as a
// [Session] whose methods never block.
//
// Each tick calls [Server.Accept] for the newcomers and [Session.Receive] for their packets, then
// [Send] and [Session.Flush].
package server

import (
	"container/list"
	"context"
	"errors"
	"net"
	"net/netip"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
)

// acceptPause is the wait after a failed accept, which usually means that descriptors ran out.
const acceptPause = 100 * time.Millisecond

var errStopped = errors.New("the server stopped")

// Server logs clients in. Its methods are safe for concurrent use.
type Server struct {
	config     Config
	advertised netip.AddrPort
	keys       *keyring
	counters   counters
	warnings   *rate.Limiter
	expected   sync.Map // the ids given to Expect
	senders    []*sender
	nextSender atomic.Uint64

	alive    context.Context // done when everything must end at once
	kill     context.CancelCauseFunc
	serving  context.Context // done when sessions should write what they have and end
	stop     context.CancelFunc
	routines sync.WaitGroup

	mu              sync.Mutex
	open            int
	byAddress       map[netip.Prefix][]*connection // oldest first
	unauthenticated list.List                      // of *connection, oldest first: those with no good password or key yet
	arrivals        []*Session                     // open sessions that Accept has not returned, so at most MaxConnections
}

// New makes a server that is not yet listening.
func New(config Config) (*Server, error) {
	if err := config.complete(); err != nil {
		return nil, err
	}
	advertised, err := resolve(config.Advertise)
	if err != nil {
		return nil, err
	}
	s := &Server{
		config: config, advertised: advertised, warnings: newLogLimiter(),
		keys:      newKeyring(config.MaxKeys, config.KeyLifetime),
		senders:   newSenders(runtime.GOMAXPROCS(0)),
		byAddress: map[netip.Prefix][]*connection{},
	}
	s.counters.refusals = map[Refusal]*tally{}
	for refusal := range advice {
		s.counters.refusals[refusal] = &tally{lines: newLogLimiter()}
	}
	s.alive, s.kill = context.WithCancelCause(context.Background())
	s.serving, s.stop = context.WithCancel(s.alive)
	return s, nil
}

// Listen serves a TCP address in the background, and returns the address that it got.
func (s *Server) Listen(address string) (net.Addr, error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, err
	}
	if !s.enter() {
		listener.Close()
		return nil, errStopped
	}
	go func() {
		defer s.routines.Done()
		s.Serve(listener)
	}()
	return listener.Addr(), nil
}

// Serve takes connections until the listener or the server is closed. It closes the listener.
func (s *Server) Serve(listener net.Listener) {
	defer listener.Close()
	if !s.enter() {
		return
	}
	defer s.routines.Done()
	defer context.AfterFunc(s.serving, func() { listener.Close() })()
	for s.serving.Err() == nil {
		conn, err := listener.Accept()
		switch {
		case err == nil:
			if c := s.admit(conn); c != nil {
				go c.serve()
			}
		case errors.Is(err, net.ErrClosed):
			return
		default:
			if s.warnings.Allow() {
				s.config.Log.Error().Err(err).Msg("cannot accept a connection; check the limit on open files")
			}
			time.Sleep(acceptPause)
		}
	}
}

// ServeConn serves one connection, under the same limits as any other, until it ends. The
// connection must honour deadlines.
func (s *Server) ServeConn(conn net.Conn) {
	if c := s.admit(conn); c != nil {
		c.serve()
	}
}

// Accept appends the sessions that have logged in since the last call, oldest first.
func (s *Server) Accept(buf []*Session) []*Session {
	s.mu.Lock()
	defer s.mu.Unlock()
	buf = append(buf, s.arrivals...)
	clear(s.arrivals)
	s.arrivals = s.arrivals[:0]
	return buf
}

// Close drops every listener and connection at once, and waits for their goroutines.
func (s *Server) Close() {
	s.kill(errStopped)
	s.Shutdown(context.Background())
}

// Shutdown is Close, except that sessions may write what has been flushed until ctx is done.
func (s *Server) Shutdown(ctx context.Context) {
	s.mu.Lock()
	s.stop()
	s.mu.Unlock()
	defer context.AfterFunc(ctx, func() { s.kill(errStopped) })()
	s.routines.Wait()
}

// enter registers a goroutine for Shutdown to wait for, unless it is too late.
func (s *Server) enter() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.serving.Err() != nil {
		return false
	}
	s.routines.Add(1)
	return true
}

// admit gives a connection a slot, or closes it and returns nil.
func (s *Server) admit(conn net.Conn) *connection {
	if !s.enter() {
		conn.Close()
		return nil
	}
	s.counters.opened.Add(1)
	c := newConnection(s, conn)
	if err := s.reserve(c); err != nil {
		c.end(err)
		s.report(c, err)
		conn.Close()
		s.routines.Done()
		return nil
	}
	return c
}

func (s *Server) reserve(c *connection) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if neighbours := s.byAddress[c.origin()]; len(neighbours) >= s.config.MaxPerAddress {
		oldest := slices.IndexFunc(neighbours, func(other *connection) bool { return !other.trusted })
		if oldest < 0 {
			return ErrAddressFull
		}
		s.displace(neighbours[oldest])
	}
	if s.open >= s.config.MaxConnections {
		if s.unauthenticated.Len() == 0 {
			return ErrFull
		}
		s.displace(s.unauthenticated.Front().Value.(*connection))
	}
	s.open++
	s.byAddress[c.origin()] = append(s.byAddress[c.origin()], c)
	c.slot = s.unauthenticated.PushBack(c)
	return nil
}

func (s *Server) displace(c *connection) {
	c.end(ErrDisplaced)
	s.freeSlot(c)
}

// freeSlot frees a connection's slot, if it still has one. The caller holds mu.
func (s *Server) freeSlot(c *connection) {
	if c.slot == nil {
		return
	}
	s.unauthenticated.Remove(c.slot)
	c.slot = nil
	s.open--
	origin := c.origin()
	s.byAddress[origin] = slices.DeleteFunc(s.byAddress[origin], func(other *connection) bool { return other == c })
	if len(s.byAddress[origin]) == 0 {
		delete(s.byAddress, origin)
	}
}

// trust keeps a connection from being displaced.
func (s *Server) trust(c *connection) {
	s.mu.Lock()
	defer s.mu.Unlock()
	c.trusted = true
	if c.slot != nil {
		s.unauthenticated.Remove(c.slot)
	}
}

func (s *Server) arrive(session *Session) {
	s.counters.logins.Add(1)
	s.counters.sessions.Add(1)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.arrivals = append(s.arrivals, session)
}

func (s *Server) release(c *connection) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.freeSlot(c)
	if c.session != nil {
		s.counters.sessions.Add(-1)
		s.arrivals = slices.DeleteFunc(s.arrivals, func(a *Session) bool { return a == c.session })
	}
}

// Expect has the packets of an id that net/uo does not know received as a uo.Unread, and no longer skipped.
func (s *Server) Expect(id uint16) { s.expected.Store(id, true) }
