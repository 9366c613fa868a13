package main

import (
	"cmp"
	"os"
	"path/filepath"

	"moonstone/cmd/moonstone/operator"
	"moonstone/cmd/moonstone/shard"
)

// network is how a hosted shard meets the outside.
type network struct {
	*operator.Network
	env  *environment
	file string
}

// openNetwork claims the addresses, and gives the shard its server.
func openNetwork(env *environment, config *shard.Config) (*network, error) {
	set := &config.Settings.Server
	set.Advertise = cmp.Or(os.Getenv("MOONSTONE_ADVERTISE"), set.Advertise)
	opened, err := operator.Open(env.ctx, config)
	return &network{opened, env, config.Store.Path()}, err
}

// serve lets clients in, once the world is ready.
func (n *network) serve(world *shard.Shard) {
	if !n.HasAdministrator() {
		n.env.log.Info().Msgf("the shard has no administrator; to make one, who can sign in to the operator's view at %s, "+
			"run: moonstone account create NAME --role administrator --dir %q", n.ViewURL(), filepath.Dir(n.file))
	}
	n.Serve(world)
}

func (n *network) afterTick(*shard.Shard) { n.AfterTick() }

func (n *network) close() { n.Close() }
