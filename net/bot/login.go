package bot

import (
	"bufio"
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"time"

	"moonstone/engine/geo"
	"moonstone/net/uo"
)

// Options says where and as whom a bot logs in. The first three are required.
type Options struct {
	Address           string
	Account, Password string
	// Version is uo.Latest by default.
	Version uo.Version
	// BareSeed uses the old seed, so that the server must ask for the version.
	BareSeed bool
	// Encrypted encrypts both connections, as the official clients do.
	Encrypted bool
	// Source is the local address to dial from.
	Source netip.Addr
	// Connect replaces dialling over TCP.
	Connect func(ctx context.Context, address string) (net.Conn, error)
	// IgnoreRelay dials Address again, whatever the server says.
	IgnoreRelay bool

	// Height gives the z after an accepted step. Without it z changes only when the server says.
	Height func(from geo.Place, d geo.Direction) int
	// Curious asks unbidden for what ClassicUO does: the view range, its own status and skills,
	// each new mobile's status, and each tooltip whose revision is new.
	Curious bool
	// PingEvery keeps a quiet bot from being closed as idle. By default it never pings.
	PingEvery time.Duration
	// JournalSize is how many of the latest entries the journal keeps. Default 1,000.
	JournalSize int
	// OnPacket sees each packet once the view has. It runs on the goroutine that reads.
	OnPacket func(uo.ServerPacket)
}

// RefusedError is a login that the server turned down.
type RefusedError struct{ Reason uo.LoginRefusal }

func (e RefusedError) Error() string {
	return fmt.Sprintf("the server refused the login with code %d", e.Reason)
}

// Dial logs in and opens the game connection. It does not wait for the character list, which comes
// from the server's tick: wait for View.Listed. The context bounds only the login.
func Dial(ctx context.Context, o Options) (*Bot, error) {
	o.Version = cmp.Or(o.Version, uo.Latest)
	o.JournalSize = cmp.Or(o.JournalSize, 1000)
	conn, err := Login(ctx, o)
	if err != nil {
		return nil, err
	}
	return start(conn, o), nil
}

// Login is Dial for a caller that reads the compressed game connection itself.
func Login(ctx context.Context, o Options) (net.Conn, error) {
	o.Version = cmp.Or(o.Version, uo.Latest)
	relay, err := o.accountLogin(ctx)
	if err != nil {
		return nil, fmt.Errorf("log in to %s as %q: %w", o.Address, o.Account, cmp.Or(ctx.Err(), err))
	}
	address := relay.Address.String()
	if o.IgnoreRelay || relay.Address.Addr().IsUnspecified() {
		address = o.Address
	}
	conn, err := o.connect(ctx, address)
	if err != nil {
		return nil, fmt.Errorf("follow the relay: %w", err)
	}
	_, err = conn.Write(binary.BigEndian.AppendUint32(nil, relay.Key))
	if o.Encrypted {
		conn = encryptGame(conn, relay.Key)
	}
	if err == nil {
		_, err = conn.Write(uo.GameLogin{Key: relay.Key, Account: o.Account, Password: o.Password}.Append(nil, o.Version))
	}
	if err != nil {
		conn.Close()
		return nil, fmt.Errorf("send the game login: %w", err)
	}
	return conn, nil
}

func (o *Options) connect(ctx context.Context, address string) (net.Conn, error) {
	if o.Connect != nil {
		return o.Connect(ctx, address)
	}
	var dialer net.Dialer
	if o.Source.IsValid() {
		dialer.LocalAddr = net.TCPAddrFromAddrPort(netip.AddrPortFrom(o.Source, 0))
	}
	return dialer.DialContext(ctx, "tcp", address)
}

func (o *Options) accountLogin(ctx context.Context) (none uo.Relay, _ error) {
	conn, err := o.connect(ctx, o.Address)
	if err != nil {
		return none, err
	}
	defer conn.Close()
	defer context.AfterFunc(ctx, func() { conn.Close() })()
	in := bufio.NewReaderSize(conn, 128)

	const loopback = 0x7F000001
	seed := binary.BigEndian.AppendUint32(nil, loopback)
	if !o.BareSeed {
		seed = uo.Seed{Seed: loopback, Version: o.Version}.Append(nil, o.Version)
	}
	out := conn
	if o.Encrypted {
		if _, err := conn.Write(seed); err != nil {
			return none, err
		}
		seed, out = nil, o.encryptLogin(conn, loopback)
	}
	login := uo.AccountLogin{Account: o.Account, Password: o.Password}
	list, err := ask[uo.ShardList](out, in, o.Version, login.Append(seed, o.Version))
	if err != nil {
		return none, err
	}
	if len(list.Shards) == 0 {
		return none, errors.New("the server lists no shard")
	}
	return ask[uo.Relay](out, in, o.Version, uo.SelectShard{Index: list.Shards[0].Index}.Append(nil, o.Version))
}

// ask writes a request and reads its reply.
func ask[P uo.ServerPacket](conn net.Conn, in *bufio.Reader, v uo.Version, request []byte) (none P, _ error) {
	if _, err := conn.Write(request); err != nil {
		return none, err
	}
	frame, err := uo.ReadFrame(in, nil, v, uo.MaxLength)
	if err != nil {
		return none, err
	}
	packet, err := uo.DecodeServer(frame, v)
	switch p := packet.(type) {
	case uo.LoginRefused:
		return none, RefusedError(p)
	case P:
		return p, nil
	}
	return none, cmp.Or(err, fmt.Errorf("got packet %02X instead of %T", frame[0], none))
}
