package main

import (
	"context"
	"fmt"
	"net"
	"time"

	"moonstone/cmd/moonstone/shard"
	"moonstone/net/account"
	"moonstone/net/server"
)

// goodbyeTime is how long clients get to take their last packets when the shard stops.
const goodbyeTime = 2 * time.Second

// network is how a hosted shard meets the outside.
type network struct {
	env      *environment
	listener net.Listener
	server   *server.Server
	create   bool
}

// openNetwork claims the addresses, and gives the shard its server.
func openNetwork(env *environment, config *shard.Config) (*network, error) {
	set := config.Settings.Server
	listener, err := net.Listen("tcp", set.Listen)
	if err != nil {
		return nil, fmt.Errorf("cannot listen for clients (choose another address with --listen): %w", err)
	}
	n := &network{env: env, listener: listener, create: listener.Addr().(*net.TCPAddr).IP.IsLoopback()}
	if set.CreateAccounts != nil {
		n.create = *set.CreateAccounts
	}
	if n.server, err = server.New(server.Config{Auth: &account.Memory{Create: n.create}, Log: env.log, ShardName: set.Name}); err != nil {
		listener.Close()
		return nil, err
	}
	config.Server = n.server
	return n, nil
}

// serve lets clients in, once the world is ready.
func (n *network) serve(*shard.Shard) {
	go n.server.Serve(n.listener)
	n.env.log.Info().Stringer("address", n.listener.Addr()).Bool("creates_accounts", n.create).Msg("listening for UO clients")
}

func (n *network) afterTick(*shard.Shard) {}

func (n *network) close() {
	ctx, cancel := context.WithTimeout(context.Background(), goodbyeTime)
	defer cancel()
	n.server.Shutdown(ctx)
	n.listener.Close()
}
