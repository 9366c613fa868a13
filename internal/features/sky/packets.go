package sky

import (
	"time"

	"moonstone/engine/tick"
	"moonstone/net/uo"
	"moonstone/shard/feature"
	"moonstone/systems/ambience"
	"moonstone/systems/clients"
	"moonstone/systems/report"
)

func packets(w *feature.World, t *clients.Table) {
	sky := feature.Get[*ambience.System](w)
	shown := clients.NewState[weather](t)
	clients.Deliver(t, func(c *clients.Client, r report.Light) { clients.Send(c, uo.Light{Darkness: int(r.Darkness)}) })
	clients.Deliver(t, func(c *clients.Client, r report.Season) { clients.Send(c, uo.Season{Season: r.Season}) })
	clients.Deliver(t, func(c *clients.Client, r report.Weather) {
		shown.Of(c).change(uo.Weather{Kind: r.Kind, Particles: r.Density, Temperature: uint8(r.Temperature)})
	})
	t.LoadingFacet.Listen(func(c *clients.Client) { c.Deliver(sky.Arrive(c.Player()).Season) })
	t.LoadedFacet.Listen(func(c *clients.Client) {
		here := sky.Arrive(c.Player())
		c.Deliver(here.Light)
		c.Deliver(here.Weather)
	})
	t.SceneReset.Listen(func(c *clients.Client) { shown.Of(c).invalidate() })
	t.Writing.Listen(func(c *clients.Client) { shown.Of(c).write(c, sky.Clock()) })
}

// weatherLasts is when a client has ended bad weather by itself: six minutes after it began, and a
// little for the last drops to fall. Until then it ignores more of the same kind.
const weatherLasts = 6*time.Minute + 15*time.Second

// weather is what a client should be showing.
type weather struct {
	packet uo.Weather
	due    bool
	ends   tick.Count // 0 if the client has yet to begin it
}

func (s *weather) change(to uo.Weather) {
	if to.Kind != s.packet.Kind {
		s.ends = 0
	}
	s.packet, s.due = to, true
}

func (s *weather) invalidate() { s.due, s.ends = true, 0 }

// write ends a tick's packets. So nothing in them undoes it, and it follows LoginComplete, before
// which a client drops it.
func (s *weather) write(c *clients.Client, clock *tick.Clock) {
	if s.ends != 0 && clock.Now() >= s.ends && s.packet.Kind != ambience.Clear {
		s.invalidate()
	}
	if s.due {
		clients.Send(c, s.packet)
		if s.due = false; s.ends == 0 {
			s.ends = clock.After(weatherLasts)
		}
	}
}
