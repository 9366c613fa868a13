package operator

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"time"

	"moonstone/cmd/moonstone/shard"
	"moonstone/components"
	"moonstone/engine/geo"
	"moonstone/engine/terrain"
	"moonstone/net/account"
	"moonstone/net/server"
	"moonstone/net/web/overview"
)

// ViewURL is the address of the operator's view.
func (n *Network) ViewURL() string { return "http://" + n.web.Addr().String() + overview.Path }

func (n *Network) newView(world *shard.Shard) *overview.View {
	var maps [geo.Facets]*terrain.Map
	for number := range maps {
		if facet := world.Space.Facet(geo.Facet(number)); facet != nil {
			maps[number] = facet.Terrain
		}
	}
	interval := world.Clock.Interval()
	return overview.New(overview.Config{
		Log: n.log, ShardName: n.settings.Server.Name, Authenticate: n.authenticateKnown, IsStaff: n.isStaff, World: newSurvey(world),
		Terrain: func(facet geo.Facet) *terrain.Map { return maps[facet] },
		Timings: func() overview.Timings { return timingsOf(n.monitor.snapshot(), interval) },
	})
}

// authenticateKnown keeps the gate from making an account. Where it would, any login can learn which
// names are taken, so a quick refusal gives nothing away.
func (n *Network) authenticateKnown(ctx context.Context, name, password string, from netip.Addr) (server.Account, error) {
	if n.creates {
		if _, err := n.book.Find(ctx, name); errors.Is(err, account.ErrNoAccount) {
			return server.Account{}, fmt.Errorf("%w: %w", server.ErrWrongPassword, err)
		} else if err != nil {
			return server.Account{}, err
		}
	}
	return n.gate.Authenticate(ctx, name, password, from)
}

func (n *Network) isStaff(id uint64) bool {
	role, ban := n.clerk.Standing(id)
	return RoleOf(role) >= components.GameMaster && !ban.InForce(time.Now())
}

func timingsOf(f figures, interval time.Duration) overview.Timings {
	timings := overview.Timings{
		Ticks: f.ticks, Longest: milliseconds(slices.Max(f.recent[:])), Interval: milliseconds(interval),
		Systems: map[string]float64{}, Scripts: map[string]float64{},
	}
	for _, phase := range f.phases {
		timings.Systems[phase.Name] = milliseconds(phase.Took)
	}
	for _, script := range f.scripts {
		timings.Scripts[script.Script] = milliseconds(script.Time)
	}
	return timings
}
