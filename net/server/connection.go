package server

import (
	"bufio"
	"container/list"
	"context"
	"crypto/cipher"
	"errors"
	"fmt"
	"io"
	"net"
	"net/netip"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"moonstone/net/uo"
)

const (
	readBufferBytes = 1024
	// refusalLinger is how long a refused client has to read why and hang up.
	refusalLinger = 2 * time.Second
	// kingdomRebornType is that client's ClientType.
	kingdomRebornType = 2
)

var errHungUp = errors.New("the client hung up")

// connection is a socket, from its first byte to its last.
type connection struct {
	server  *Server
	conn    net.Conn
	remote  netip.AddrPort
	slot    *list.Element // guarded by the server's mu; nil once given up
	trusted bool          // guarded likewise; it has given a good password or key

	ctx context.Context // done when the socket must close; its cause is why
	end context.CancelCauseFunc

	// These belong to the goroutine that reads.
	raw     *bufio.Reader
	in      *bufio.Reader // raw, or raw decrypted
	frame   []byte
	pace    *rate.Limiter
	account string
	version uo.Version
	game    bool // a 91 has come, so replies are compressed
	session *Session

	encrypted bool
	out       cipher.Stream // of an encrypted game connection; whoever writes uses it

	sent, received atomic.Uint64 // packets since the 91
}

func newConnection(s *Server, conn net.Conn) *connection {
	c := &connection{server: s, conn: conn, remote: addressOf(conn.RemoteAddr())}
	c.ctx, c.end = context.WithCancelCause(s.alive)
	return c
}

// addressOf is the zero value for an address that is not IP.
func addressOf(address net.Addr) netip.AddrPort {
	parsed, _ := netip.ParseAddrPort(address.String())
	return netip.AddrPortFrom(parsed.Addr().Unmap(), parsed.Port())
}

// Origin is what limits per address count by. One IPv6 subscriber has a whole /64.
func Origin(address netip.Addr) netip.Prefix {
	prefix, _ := address.Prefix(min(address.BitLen(), 64))
	return prefix
}

func (c *connection) origin() netip.Prefix { return Origin(c.remote.Addr()) }

func (c *connection) serve() {
	s := c.server
	defer s.routines.Done()
	c.raw = bufio.NewReaderSize(c, readBufferBytes)
	c.in = c.raw
	c.pace = rate.NewLimiter(rate.Limit(s.config.PacketsPerSecond), s.config.PacketBurst)
	closed := make(chan struct{})
	context.AfterFunc(c.ctx, func() {
		c.closeSocket()
		close(closed)
	})

	if account, err := c.timedLogin(); err != nil {
		c.refuse(err)
	} else {
		c.session = newSession(c, account)
		s.report(c, c.session.run())
	}
	<-closed
	s.release(c)
}

func (c *connection) timedLogin() (Account, error) {
	defer time.AfterFunc(c.server.config.HandshakeTimeout, func() { c.end(ErrHandshakeTimeout) }).Stop()
	defer context.AfterFunc(c.server.serving, func() { c.end(errStopped) })()
	return c.login()
}

// refuse ends a login that failed, telling the client why if it can still be told.
func (c *connection) refuse(cause error) {
	if c.ctx.Err() != nil {
		cause = context.Cause(c.ctx)
	}
	c.server.report(c, cause)
	defer c.end(cause)
	if _, refused := errors.AsType[Refusal](cause); !refused {
		return
	}
	defer time.AfterFunc(refusalLinger, func() { c.end(cause) }).Stop()
	_, reads := c.conn.(interface{ ShowsFarewells() })
	if explained, ok := errors.AsType[Explained](cause); ok && reads && c.send(uo.Farewell{Text: explained.Words}) != nil {
		return
	}
	// A client whose cipher is not known might read the plain reply as noise.
	if !errors.Is(cause, ErrEncrypted) && c.send(uo.LoginRefused{Reason: loginReply(cause)}) != nil {
		return
	}
	if c.closeWrite() {
		_, _ = io.CopyN(io.Discard, c.raw, uo.MaxLength) // any outcome ends the wait
	}
}

// closeWrite sends the end of the stream, and reports whether the transport can. Closing outright
// with input unread would reset the connection, and the client might lose the last packets.
func (c *connection) closeWrite() bool {
	half, ok := c.conn.(interface{ CloseWrite() error })
	return ok && half.CloseWrite() == nil
}

func (c *connection) closeSocket() {
	cause := context.Cause(c.ctx)
	if tcp, ok := c.conn.(*net.TCPConn); ok && (errors.Is(cause, ErrWriteTimeout) || errors.Is(cause, ErrSendQueueFull)) {
		_ = tcp.SetLinger(0) // or the kernel would go on feeding the slow reader
	}
	c.conn.Close()
}

// Read counts the bytes that it reads from the socket.
func (c *connection) Read(p []byte) (int, error) {
	n, err := c.conn.Read(p)
	c.server.counters.bytesIn.Add(uint64(n))
	if errors.Is(err, io.EOF) {
		err = errHungUp
	}
	return n, err
}

// encrypt works in place, on the next bytes to be written.
func (c *connection) encrypt(b []byte) []byte {
	if c.out != nil {
		c.out.XORKeyStream(b, b)
	}
	return b
}

func (c *connection) write(b []byte) error {
	n, err := c.conn.Write(b)
	c.server.counters.bytesOut.Add(uint64(n))
	return err
}

// send writes one packet of the login.
func (c *connection) send(p uo.ServerPacket) error {
	b := p.Append(nil, c.version)
	if c.game {
		b = uo.Compress(nil, b)
		c.sent.Add(1)
	}
	return c.write(c.encrypt(b))
}

// next reads one packet, at the permitted pace. It is nil for one that is skipped.
func (c *connection) next() (uo.ClientPacket, error) {
	counters := &c.server.counters
	version := c.version
	if version == (uo.Version{}) {
		version = uo.Latest
	}
	var err error
	if c.frame, err = uo.ReadFrame(c.in, c.frame, version, c.server.config.MaxPacketBytes); err != nil {
		if errors.Is(err, uo.ErrFraming) {
			err = fmt.Errorf("%w: %w", ErrProtocol, err)
		}
		return nil, err
	}
	if !c.pace.Allow() {
		counters.throttled.Add(1)
		if err := c.pace.Wait(c.ctx); err != nil {
			return nil, err
		}
	}
	packet, err := uo.DecodeClient(c.frame, version)
	if err != nil {
		counters.malformed.Add(1)
		return nil, nil
	}
	switch p := packet.(type) {
	case uo.Unknown:
		unread := p.Unread(version)
		if _, expected := c.server.expected.Load(unread.ID); expected {
			return unread, nil
		}
		counters.unknown.Add(1)
		return nil, nil
	case uo.ClientType:
		if p.Type == kingdomRebornType {
			return nil, ErrKingdomReborn
		}
	}
	return packet, nil
}

// timeoutAs names the refusal behind a missed deadline. Other errors pass through.
func timeoutAs(refusal Refusal, err error) error {
	if failure, ok := errors.AsType[net.Error](err); ok && failure.Timeout() {
		return refusal
	}
	return err
}
