package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"strconv"
	"strings"
	"time"

	"github.com/rs/zerolog"
)

// Account is who has logged in. The server only passes it from the Authenticator to the Session.
type Account struct {
	ID   uint64
	Name string
}

// Authenticator checks passwords.
type Authenticator interface {
	// Authenticate is called once per login, from many goroutines and never from the tick. It
	// refuses with ErrUnknownAccount, ErrWrongPassword, ErrBlocked, ErrInUse or ErrBusy, which may
	// be wrapped; any other error is logged as a fault. It must return soon after ctx is done.
	Authenticate(ctx context.Context, name, password string, from netip.Addr) (Account, error)
}

// AuthenticatorFunc makes an Authenticator of a function.
type AuthenticatorFunc func(ctx context.Context, name, password string, from netip.Addr) (Account, error)

// Authenticate calls f.
func (f AuthenticatorFunc) Authenticate(ctx context.Context, name, password string, from netip.Addr) (Account, error) {
	return f(ctx, name, password, from)
}

// Config sets up a Server. Only Auth is required: a zero limit takes its default.
type Config struct {
	Auth Authenticator
	// Log is silent by default.
	Log zerolog.Logger
	// ShardName is shown in the client's list. Default "Moonstone".
	ShardName string
	// Advertise is the host[:port] that clients are relayed to, for a shard behind NAT. A name is
	// resolved once, by New. By default it is the address and port that the client reached.
	Advertise string

	// MaxConnections bounds the sockets. When they are all taken, a newcomer displaces the oldest
	// that has not given a good password or key, and is closed if there is none. Default 10,000.
	MaxConnections int
	// MaxPerAddress bounds the sockets of one IPv4 address or IPv6 /64 in the same way. A login
	// may briefly hold two. Default 16.
	MaxPerAddress int
	// HandshakeTimeout closes a socket that has not become a session by then. Default 60 s.
	HandshakeTimeout time.Duration
	// KeyLifetime is how long a relay key is good for. Default 30 s.
	KeyLifetime time.Duration
	// MaxKeys is how many of the latest relay keys are kept; older ones are void. Default 8,192.
	MaxKeys int

	// IdleTimeout closes a session that sends nothing, not even a ping. Default 3 minutes.
	IdleTimeout time.Duration
	// PacketsPerSecond is the pace past which a client's packets wait in its socket. Default 250.
	PacketsPerSecond int
	// PacketBurst is how far ahead of that pace a client may get. One that enters a crowd asks
	// about every mobile in it. Default 5,000.
	PacketBurst int
	// InboundQueue is how many packets wait for Receive; more wait in the socket. Default 256.
	InboundQueue int
	// MaxPacketBytes closes a connection that announces a longer packet. Default 16 KiB.
	MaxPacketBytes int
	// SendQueueBytes closes a session with more than this unwritten, before compression.
	// Default 4 MiB.
	SendQueueBytes int
	// WriteTimeout closes a session that has not taken its bytes this long after their Flush.
	// Default 30 s.
	WriteTimeout time.Duration
}

func (c *Config) complete() error {
	if c.Auth == nil {
		return errors.New("the server needs an Authenticator")
	}
	c.ShardName = cmp.Or(c.ShardName, "Moonstone")
	return errors.Join(
		limit("MaxConnections", &c.MaxConnections, 10_000),
		limit("MaxPerAddress", &c.MaxPerAddress, 16),
		limit("HandshakeTimeout", &c.HandshakeTimeout, time.Minute),
		limit("KeyLifetime", &c.KeyLifetime, 30*time.Second),
		limit("MaxKeys", &c.MaxKeys, 8192),
		limit("IdleTimeout", &c.IdleTimeout, 3*time.Minute),
		limit("PacketsPerSecond", &c.PacketsPerSecond, 250),
		limit("PacketBurst", &c.PacketBurst, 5000),
		limit("InboundQueue", &c.InboundQueue, 256),
		limit("MaxPacketBytes", &c.MaxPacketBytes, 16<<10),
		limit("SendQueueBytes", &c.SendQueueBytes, 4<<20),
		limit("WriteTimeout", &c.WriteTimeout, 30*time.Second),
	)
}

func limit[T int | time.Duration](name string, value *T, byDefault T) error {
	if *value < 0 {
		return fmt.Errorf("%s is %v: make it positive, or 0 for the default of %v", name, *value, byDefault)
	}
	*value = cmp.Or(*value, byDefault)
	return nil
}

// resolve turns Advertise into an IPv4 address, the only kind that a relay packet holds. A missing
// port is 0.
func resolve(advertise string) (none netip.AddrPort, _ error) {
	if advertise == "" {
		return none, nil
	}
	host, portText, hasPort := strings.Cut(advertise, ":")
	port, err := strconv.ParseUint(portText, 10, 16)
	if host == "" || hasPort && err != nil {
		return none, fmt.Errorf("advertised address %q: write an IPv4 address or a name, then :port if it differs", advertise)
	}
	found, err := net.DefaultResolver.LookupNetIP(context.Background(), "ip4", host)
	if err != nil {
		return none, fmt.Errorf("advertised address %q has no IPv4 address: %w", advertise, err)
	}
	return netip.AddrPortFrom(found[0].Unmap(), uint16(port)), nil
}
