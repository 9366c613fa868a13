package server_test

import (
	"bufio"
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"io"
	"net"
	"net/netip"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/rs/zerolog"

	"moonstone/net/bot"
	"moonstone/net/server"
	"moonstone/net/uo"
)

const password = "sesame"

// shard is a server and the means to reach it: loopback sockets, or pipes on a simulated clock.
type shard struct {
	*server.Server
	t       testing.TB
	ctx     context.Context
	address string // empty for pipes
	checks  atomic.Int64
	sources atomic.Uint32

	mu  sync.Mutex
	log bytes.Buffer
}

func (s *shard) Write(line []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.log.Write(line)
}

func (s *shard) logged(text string) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return strings.Count(s.log.String(), text)
}

func (s *shard) Authenticate(_ context.Context, name, given string, _ netip.Addr) (server.Account, error) {
	s.checks.Add(1)
	switch {
	case name == "broken":
		return server.Account{}, errors.New("disk on fire")
	case strings.HasPrefix(name, "!"):
		return server.Account{}, server.Refusal(name[1:])
	case given != password:
		return server.Account{}, server.ErrWrongPassword
	}
	return server.Account{ID: 7, Name: name}, nil
}

func piped(t testing.TB, config server.Config) *shard {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	s := &shard{t: t, ctx: ctx}
	if config.Auth == nil {
		config.Auth = s
	}
	config.Log = zerolog.New(s)
	var err error
	s.Server, err = server.New(config)
	s.must(err)
	t.Cleanup(s.Close)
	return s
}

func listening(t testing.TB, config server.Config) *shard {
	s := piped(t, config)
	address, err := s.Listen("127.0.0.1:0")
	s.must(err)
	s.address = address.String()
	return s
}

func (s *shard) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

// until polls, as a tick would.
func (s *shard) until(what string, ready func() bool) {
	s.t.Helper()
	for !ready() {
		if s.ctx.Err() != nil {
			s.t.Fatalf("gave up waiting for %s: %+v", what, s.Stats())
		}
		runtime.Gosched()
	}
}

func (s *shard) refused(cause server.Refusal, times uint64) {
	s.t.Helper()
	s.until(string(cause), func() bool { return s.Stats().Refusals[cause] == times })
}

// source is a loopback address that has not been used.
func (s *shard) source() netip.Addr {
	n := s.sources.Add(1)
	return netip.AddrFrom4([4]byte{127, 1, byte(n / 250), byte(1 + n%250)})
}

// labelled is a pipe that claims a pair of addresses.
type labelled struct {
	net.Conn
	local, remote netip.Addr
}

func tcp(a netip.Addr, port uint16) net.Addr {
	return net.TCPAddrFromAddrPort(netip.AddrPortFrom(a, port))
}
func (c labelled) LocalAddr() net.Addr  { return tcp(c.local, 2593) }
func (c labelled) RemoteAddr() net.Addr { return tcp(c.remote, 50000) }

func (s *shard) pipe(local, remote netip.Addr) net.Conn {
	near, far := net.Pipe()
	go s.ServeConn(labelled{far, local, remote})
	return near
}

func (s *shard) connect(from netip.Addr) (net.Conn, error) {
	if s.address == "" {
		return s.pipe(netip.MustParseAddr("127.0.0.1"), from), nil
	}
	return (&net.Dialer{LocalAddr: tcp(from, 0)}).DialContext(s.ctx, "tcp", s.address)
}

func (s *shard) dial(o bot.Options) (*bot.Bot, error) {
	o.Address, o.Source = s.address, s.source()
	if s.address == "" {
		o.Connect = func(context.Context, string) (net.Conn, error) { return s.connect(o.Source) }
	}
	b, err := bot.Dial(s.ctx, o)
	if err == nil {
		s.t.Cleanup(b.Close)
	}
	return b, err
}

func (s *shard) session() *server.Session {
	s.t.Helper()
	var sessions []*server.Session
	s.until("a session", func() bool { sessions = s.Accept(sessions); return len(sessions) > 0 })
	return sessions[0]
}

func (s *shard) player(o bot.Options) (*bot.Bot, *server.Session) {
	s.t.Helper()
	o.Account, o.Password = "ann", password
	b, err := s.dial(o)
	s.must(err)
	return b, s.session()
}

// client is a connection driven byte by byte.
type client struct {
	net.Conn
	s  *shard
	in *bufio.Reader
}

func (s *shard) wrap(conn net.Conn, err error) *client {
	s.t.Helper()
	s.must(err)
	s.t.Cleanup(func() { conn.Close() })
	return &client{conn, s, bufio.NewReader(conn)}
}

func (s *shard) open() *client { return s.wrap(s.connect(s.source())) }

func encode(packets ...uo.ClientPacket) (b []byte) {
	for _, p := range packets {
		b = p.Append(b, uo.Latest)
	}
	return b
}

func bare(seed uint32) uo.Unknown { return uo.Unknown{Frame: binary.BigEndian.AppendUint32(nil, seed)} }

func (c *client) send(packets ...uo.ClientPacket) {
	c.s.t.Helper()
	_, err := c.Write(encode(packets...))
	c.s.must(err)
}

func (c *client) read() uo.ServerPacket {
	c.s.t.Helper()
	frame, err := uo.ReadFrame(c.in, nil, uo.Latest, uo.MaxLength)
	c.s.must(err)
	p, err := uo.DecodeServer(frame, uo.Latest)
	c.s.must(err)
	return p
}

// hungUp waits for the server to close, and says how many bytes came first.
func (c *client) hungUp() int64 {
	n, _ := io.Copy(io.Discard, c.in)
	return n
}

var annLogin = []uo.ClientPacket{uo.Seed{Version: uo.Latest}, uo.AccountLogin{Account: "ann", Password: password}}

func (c *client) relay() uo.Relay {
	c.send(annLogin...)
	c.read()
	c.send(uo.SelectShard{})
	return c.read().(uo.Relay)
}

func (s *shard) key() uint32 {
	c := s.open()
	defer c.Close()
	return c.relay().Key
}

func (c *client) gameLogin(key uint32, account, password string) *client {
	c.send(bare(key), uo.GameLogin{Key: key, Account: account, Password: password})
	c.in = bufio.NewReader(uo.NewDecompressor(c.Conn))
	return c
}

// rawPlayer is a session whose client reads only when told to.
func (s *shard) rawPlayer() (*client, *server.Session) {
	key := s.key()
	return s.open().gameLogin(key, "ann", password), s.session()
}
