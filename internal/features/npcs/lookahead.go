package npcs

import (
	"slices"
	"time"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/prefetch"
	"moonstone/engine/tick"
	"moonstone/shard/feature"
	"moonstone/systems/kind"
	"moonstone/systems/pathing"
	"moonstone/systems/sense"
	"moonstone/systems/space"
)

// groupMin is the fewest thinks that are worth waking the workers for.
const groupMin = 128

// lookahead has the workers rehearse the looks and searches of a group of thinks, before the scripts run
// one after another. It guesses that each script will ask what it asked last time. An answer is used only
// if it still holds, so the world goes the same way with any number of workers, and with one nothing is
// rehearsed.
type lookahead struct {
	store   *components.Store
	kinds   *kind.Registry
	space   *space.Space
	clock   *tick.Clock
	workers *tick.Workers
	senses  *sense.Senses
	paths   *pathing.System

	habits  []habit    // by slot
	noted   tick.Count // when one was last noted
	memory  tick.Count // how long after that they are worth reading
	noticed geo.Point  // where the mobile stands that a script saw last

	group      []ecs.Entity // empty between groups, and during a small one
	forecasts  []forecast   // for each of the group, or none
	rehearsers []*rehearser // by worker
	rehearseAt func(worker, share int)
	wanted     prefetch.List
}

type forecast struct {
	asked   habit
	noticed ecs.Entity
	toward  geo.Point // where it is likely to look, and to go
	paths   pathing.Forecast
	sight   sense.Forecast
}

func newLookahead(w *feature.World, senses *sense.Senses, paths *pathing.System) *lookahead {
	interval := w.Clock.Ticks(time.Duration(w.Settings.Ultima.NPCs.ThinkIntervalMS) * time.Millisecond)
	a := &lookahead{store: w.Store, kinds: w.Kinds, space: w.Space, clock: w.Clock, workers: w.Workers, senses: senses, paths: paths, memory: 2 * interval}
	for worker := range w.Workers.Count() {
		a.rehearsers = append(a.rehearsers, &rehearser{senses: senses.Twin(), planner: paths.NewPlanner(worker)})
	}
	a.rehearseAt = a.rehearseShare
	return a
}

// Begin implements think.Lookahead.
func (a *lookahead) Begin(npcs []ecs.Entity) {
	if len(a.rehearsers) == 1 || len(npcs) < groupMin {
		return
	}
	if a.group = npcs; len(a.habits) == 0 || a.clock.Now() > a.noted+a.memory {
		return
	}
	a.forecasts = slices.Grow(a.forecasts, len(npcs))[:len(npcs)]
	for _, r := range a.rehearsers {
		r.planner.Reset()
	}
	a.workers.Each(tick.Shares(len(npcs), rehearsalShare), 1, a.rehearseAt)
}

// End implements think.Lookahead.
func (a *lookahead) End() {
	a.group, a.forecasts = nil, a.forecasts[:0]
	a.senses.Consult(nil)
	a.paths.Consult(pathing.Forecast{})
}

// Warm implements think.Lookahead. It fetches what the scripts need even with a forecast.
func (a *lookahead) Warm(first, end int) {
	for i := first; i < min(end, len(a.forecasts)); i++ {
		f, npc := &a.forecasts[i], a.group[i]
		if !f.noticed.IsZero() {
			prefetch.Want(&a.wanted, a.store.Serial.Get(f.noticed))
			prefetch.Want(&a.wanted, a.store.Mobile.Get(f.noticed))
			prefetch.Want(&a.wanted, a.store.Position.Get(f.noticed))
		}
		if at := a.store.Position.Get(npc); f.asked.walk != stays && at != nil {
			a.space.Facet(at.Facet).Grid.WantTile(&a.wanted, f.toward.X, f.toward.Y, a.kinds.Mover(a.store.Mobile.Get(npc)))
			a.wantRoute(&a.wanted, npc)
		}
	}
	a.wanted.Fetch()
}

func (a *lookahead) wantRoute(list *prefetch.List, npc ecs.Entity) {
	if route := a.store.Route.Get(npc); route != nil {
		prefetch.WantAll(list, route.Steps)
	}
}
