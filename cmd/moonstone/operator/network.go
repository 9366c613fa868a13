// Package operator is what makes a shard a service: its sockets, its accounts with their commands,
// and the figures and the operator's view on its web address.
package operator

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"net"
	"runtime"
	"time"

	"github.com/rs/zerolog"

	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/net/account"
	"moonstone/net/server"
	"moonstone/net/web"
	"moonstone/net/web/overview"
	"moonstone/shard"
)

const (
	// drainTimeout is how long clients get to take their last packets when the shard stops.
	drainTimeout = 2 * time.Second
	// privateAccountsPerHour replaces the limits on new accounts where only this machine can connect,
	// which leaves room for a crowd of bots.
	privateAccountsPerHour = 10_000
	coresPerLoginWorker    = 4
)

// Network is how a hosted shard meets the outside.
type Network struct {
	settings  settings.Settings
	log       zerolog.Logger
	game, web net.Listener
	creates   bool

	server  *server.Server
	book    *account.Book
	gate    *account.Gate
	clerk   *account.Clerk
	desk    *desk
	monitor *monitor
	view    *overview.View
	site    *web.Server
}

// OpenBook opens the accounts in a shard's file.
func OpenBook(ctx context.Context, db *sql.DB, set settings.Network) (*account.Book, error) {
	return account.Open(ctx, db, account.Cost{MemoryKiB: uint32(set.PasswordMemoryKiB), Passes: uint32(set.PasswordPasses)})
}

// Open claims the addresses, and gives the config its server and its roles. Close the Network after
// the shard and before its store.
func Open(ctx context.Context, config *shard.Config) (*Network, error) {
	n := &Network{settings: config.Settings, log: config.Log}
	if err := n.open(ctx, config.Store.DB()); err != nil {
		n.Close()
		return nil, err
	}
	config.Server = n.server
	config.RoleOf = func(id uint64) components.Role {
		role, _ := n.clerk.Standing(id)
		return RoleOf(role)
	}
	return n, nil
}

func (n *Network) open(ctx context.Context, db *sql.DB) (err error) {
	set := n.settings.Server
	if n.game, err = net.Listen("tcp", set.Listen); err != nil {
		return fmt.Errorf("cannot listen for clients (choose another address with --listen): %w", err)
	}
	if err = n.listenToWeb(); err != nil {
		return err
	}
	if n.book, err = OpenBook(ctx, db, n.settings.Network); err != nil {
		return err
	}
	if n.clerk, err = account.NewClerk(ctx, n.book, n.log); err != nil {
		return err
	}
	logins := gateConfig(n.settings, n.game.Addr().String())
	logins.Log, n.creates = n.log, logins.Create
	n.gate = account.NewGate(n.book, logins)
	sockets := serverConfig(n.settings)
	sockets.Auth, sockets.Log = n.gate, n.log
	n.server, err = server.New(sockets)
	return err
}

func gateConfig(all settings.Settings, listening string) account.Config {
	set, limits := all.Server, all.Network
	private := web.IsLoopback(listening) && (set.Advertise == "" || web.IsLoopback(set.Advertise))
	config := account.Config{
		Create:  *cmp.Or(set.CreateAccounts, &private),
		Workers: cmp.Or(limits.LoginWorkers, max(1, runtime.GOMAXPROCS(0)/coresPerLoginWorker)), Queue: limits.LoginQueue,
		WrongPasswordsPerMinute: limits.WrongPasswords,
		NewAccountsPerHour:      limits.NewAccounts, NewAccountsPerAddressPerHour: limits.NewAccountsPerAddress,
	}
	if private {
		config.NewAccountsPerHour = max(limits.NewAccounts, privateAccountsPerHour)
		config.NewAccountsPerAddressPerHour = config.NewAccountsPerHour
	}
	return config
}

func serverConfig(all settings.Settings) server.Config {
	limits := all.Network
	seconds := func(n int) time.Duration { return time.Duration(n) * time.Second }
	return server.Config{
		ShardName: all.Server.Name, Advertise: all.Server.Advertise,
		MaxConnections: limits.MaxConnections, MaxPerAddress: limits.MaxConnectionsPerAddress,
		HandshakeTimeout: seconds(limits.HandshakeSeconds), IdleTimeout: seconds(limits.IdleSeconds),
		KeyLifetime: seconds(limits.RelayKeySeconds), MaxKeys: limits.MaxRelayKeys,
		PacketsPerSecond: limits.PacketsPerSecond, PacketBurst: limits.PacketBurst,
		InboundQueue: limits.InboundQueuePackets, MaxPacketBytes: limits.MaxPacketBytes,
		SendQueueBytes: limits.SendQueueBytes, WriteTimeout: seconds(limits.WriteSeconds),
	}
}

// Address is where UO clients connect.
func (n *Network) Address() string { return n.game.Addr().String() }

// HasAdministrator reports whether any account is one.
func (n *Network) HasAdministrator() bool { return n.clerk.AnyHas(uint8(components.Administrator)) }

// Serve lets clients in to a world that has begun. From then on, advance it by Tick.
func (n *Network) Serve(world *shard.Shard) {
	n.desk, n.monitor = newDesk(world, n.clerk, n.log), newMonitor(world, n.log)
	n.serveSite(world)
	go n.server.Serve(n.game)
	n.log.Info().Str("url", n.URL()).Msg("serving the web: open this address to play in a browser")
	n.log.Info().Str("view", n.ViewURL()).Msg("staff watch the world at this address")
	n.log.Info().Str("address", n.Address()).Bool("creates_accounts", n.creates).Msg("listening for UO clients")
}

// Tick advances a served world, which keeps to the real calendar. Then it applies the changes to
// accounts, takes the tick's figures, and answers the operator's view.
func (n *Network) Tick(world *shard.Shard) {
	world.Clock.KeepTo(time.Now())
	world.Tick()
	n.desk.tick()
	n.monitor.observe()
	n.view.Answer()
}

// Close ends every connection, once it has had a moment to take its last packets.
func (n *Network) Close() {
	if n.site != nil {
		n.site.Close()
	}
	if n.server != nil {
		ctx, cancel := context.WithTimeout(context.Background(), drainTimeout)
		defer cancel()
		n.server.Shutdown(ctx)
	}
	if n.clerk != nil {
		n.clerk.Close()
	}
	for _, listener := range []net.Listener{n.game, n.web} {
		if listener != nil {
			listener.Close()
		}
	}
}
