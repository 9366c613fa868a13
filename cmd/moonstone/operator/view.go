package operator

import (
	"context"
	"net/netip"
	"slices"
	"time"

	"moonstone/components"
	"moonstone/engine/geo"
	"moonstone/engine/terrain"
	"moonstone/net/web/overview"
	"moonstone/shard"
)

func (n *Network) newView(world *shard.Shard) *overview.View {
	interval := world.Clock.Interval()
	return overview.New(overview.Config{
		Log: n.log, ShardName: n.settings.Server.Name, Authenticate: n.signIn, World: newSurvey(world),
		Terrain: terrainOf(world),
		Timings: func() overview.Timings { return timingsOf(n.monitor.snapshot(), interval) },
	})
}

// signIn gives a staff member a pass that holds until a ban, a lower role or a new password.
func (n *Network) signIn(ctx context.Context, name, password string, from netip.Addr) (overview.Pass, error) {
	signed, err := n.gate.Verify(ctx, name, password, from)
	holds := func() bool {
		now, err := n.book.Find(context.WithoutCancel(ctx), name)
		return err == nil && !signed.RevokedBy(now) && RoleOf(now.Role) >= components.GameMaster
	}
	whyNot := func() string {
		switch now, err := n.book.Find(context.WithoutCancel(ctx), name); {
		case err != nil:
			return "You have been signed out: your account cannot be read."
		case now.Ban.InForce(time.Now()):
			return now.Ban.Notice(time.Now())
		case RoleOf(now.Role) < components.GameMaster:
			return "You have been signed out: your account is no longer staff."
		}
		return "You have been signed out: your account has changed since you signed in."
	}
	return overview.Pass{Account: signed.Account, Holds: holds, WhyNot: whyNot}, err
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

// terrainOf gives any goroutine a facet's land, or nil if the world has no such facet.
func terrainOf(world *shard.Shard) func(geo.Facet) *terrain.Map {
	var maps [geo.Facets]*terrain.Map
	for number := range maps {
		if facet := world.Space.Facet(geo.Facet(number)); facet != nil {
			maps[number] = facet.Terrain
		}
	}
	return func(facet geo.Facet) *terrain.Map { return maps[facet] }
}
