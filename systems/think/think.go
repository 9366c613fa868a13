// Package think decides which NPCs think in each tick. An awake NPC thinks once per interval, and
// costs nothing while it sleeps.
//
// Thinks wait in one queue, in the order they fall due. A tick takes from its head until a budget is
// spent, so under overload every NPC thinks less often, and none is passed over.
package think

import (
	"slices"
	"time"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/tick"
	"moonstone/systems/hook"
	"moonstone/systems/space"
)

const (
	// wakeDelayMax is the latest that a woken NPC first thinks, in milliseconds.
	wakeDelayMax = 255
	// burst is how many thinks a tick takes when they are due, however few NPCs are awake.
	burst = 256
	// evenMin is how many thinks may share a tick for good.
	evenMin = 8
	// wakeRuns is how many delays are drawn for the NPCs that wake in one tick. A greater crowd shares
	// them in runs, so that those who lie together in memory think together.
	wakeRuns = 512
)

// Stats is what the system has done.
type Stats struct {
	Awake    int    // NPCs with a think coming
	Thinks   uint64 // in all
	Deferred uint64 // thinks that a budget put off past their tick, in all
}

// Natives runs the native behaviours.
type Natives interface {
	// Afford is how many of the NPCs a budget of thinks covers, and how much of it they take.
	Afford(npcs []ecs.Entity, budget int) (count, cost int)
	// Run gives each of them one think's worth.
	Run(npcs []ecs.Entity)
}

// resters is natives that may take the place of on_think.
type resters interface {
	// Resting reports whether an NPC in the world has no use for its on_think now. Workers may ask, each of its own NPCs.
	Resting(npc ecs.Entity, at *components.Position) bool
}

// System runs thinks.
type System struct {
	store    *components.Store
	space    *space.Space
	clock    *tick.Clock
	workers  *tick.Workers
	scripts  hook.Scripts
	natives  Natives
	observer func(npcs []ecs.Entity)
	ahead    Lookahead // may be nil

	interval  tick.Count
	budget    int
	queue     queue
	triage    triage
	starved   bool // a budget cut the last tick short
	manyMoved bool // enough of the last group moved to repay warming the next
	stats     Stats
}

// New makes a system whose NPCs think every interval, at most budget of them in a tick. A think is the
// NPC's on_think and then its native behaviours.
func New(store *components.Store, space *space.Space, clock *tick.Clock, workers *tick.Workers, scripts hook.Scripts,
	natives Natives, interval time.Duration, budget int,
) *System {
	s := &System{
		store: store, space: space, clock: clock, workers: workers, scripts: scripts, natives: natives,
		interval: clock.Ticks(interval), budget: budget, queue: queue{head: clock.Now()},
	}
	s.triage.lookAt = s.lookAtShare
	s.triage.resters, _ = natives.(resters)
	return s
}

// Stats is what the system has done so far.
func (s *System) Stats() Stats { return s.stats }

// Observe has a function told of each batch of NPCs that has just thought. It must not keep the list.
func (s *System) Observe(thought func(npcs []ecs.Entity)) { s.observer = thought }

// Tick runs the thinks that are due.
func (s *System) Tick() {
	s.wake()
	// A crowd that woke together is due together. Queueing little more than an even share of it for each
	// tick spreads it over the interval for good.
	even := max(evenMin, s.stats.Awake*21/20/int(s.interval)+1)
	share := max(burst, even)
	budget, wasStarved := s.budget, s.starved
	s.starved = false
	for now := s.clock.Now(); ; {
		due, late := s.queue.due(now)
		if len(due) == 0 {
			return
		}
		if share == 0 || budget <= 0 {
			s.starved = share > 0 || wasStarved
			return
		}
		count, cost := s.natives.Afford(due[:min(share, len(due))], budget)
		batch := due[:count]
		scripted, sleepers := s.look(batch)
		if sleepers {
			batch = s.dropSleepers(batch)
		}
		done := len(batch)
		if len(scripted) > 0 {
			if ran := s.runScripts(scripted); ran < len(scripted) {
				done = slices.Index(batch, scripted[ran])
			}
		}
		s.natives.Run(batch[:done])
		if s.observer != nil {
			s.observer(batch[:done])
		}
		s.queue.spread(now+s.interval, even, batch[:done])
		s.queue.skip(done)
		share, budget = share-done, budget-cost
		s.stats.Thinks += uint64(done)
		if late && wasStarved {
			s.stats.Deferred += uint64(done)
		}
		if done < len(batch) {
			s.starved = true
			return
		}
	}
}

func (s *System) wake() {
	woken := s.space.TakeWoken()
	var due tick.Count
	for i, run, left := 0, 1+len(woken)/wakeRuns, 0; i < len(woken); i++ {
		npc := woken[i]
		if mind := s.store.Mind.Get(npc); mind != nil && !mind.Awake {
			mind.Awake = true
			s.stats.Awake++
			if left == 0 {
				due, left = s.clock.After(time.Duration(s.store.Random.Get(npc).IntN(wakeDelayMax+1))*time.Millisecond), run
			}
			left--
			s.queue.add(due, npc)
		}
	}
}
