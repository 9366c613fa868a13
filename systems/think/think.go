// Package think decides which NPCs think in each tick. An awake NPC thinks once per interval, and
// costs nothing while it sleeps.
//
// Thinks wait in one queue, in the order they fall due. A tick takes from its head until a budget is
// spent, so under overload every NPC thinks less often, and none is passed over.
package think

import (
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
	// burst is how many thinks a tick takes without regard to spreading them.
	burst = 256
)

// Stats is what the system has done.
type Stats struct {
	Awake    int    // NPCs with a think coming
	Thinks   uint64 // in all
	Deferred uint64 // thinks that a budget put off past their tick, in all
}

// System runs thinks.
type System struct {
	store   *components.Store
	space   *space.Space
	clock   *tick.Clock
	scripts hook.Scripts
	natives func(npcs []ecs.Entity)

	interval tick.Count
	budget   int
	queue    queue
	starved  bool // a budget cut the last tick short
	stats    Stats
}

// New makes a system whose NPCs think every interval, at most budget of them in a tick. A think is the
// NPC's on_think and then its native behaviours, which natives runs for a batch.
func New(store *components.Store, space *space.Space, clock *tick.Clock, scripts hook.Scripts, natives func([]ecs.Entity),
	interval time.Duration, budget int,
) *System {
	return &System{
		store: store, space: space, clock: clock, scripts: scripts, natives: natives,
		interval: clock.Ticks(interval), budget: budget, queue: queue{head: clock.Now()},
	}
}

// Stats is what the system has done so far.
func (s *System) Stats() Stats { return s.stats }

// Tick runs the thinks that are due.
func (s *System) Tick() {
	s.wake()
	// A crowd that woke together is due together. Taking little more than an even share of it each
	// tick spreads it over the interval for good.
	share := max(burst, s.stats.Awake/int(s.interval)*21/20)
	left, wasStarved := min(share, s.budget), s.starved
	s.starved = false
	for now := s.clock.Now(); ; {
		due, late := s.queue.due(now)
		if len(due) == 0 {
			return
		}
		if left == 0 {
			s.starved = s.budget < share || wasStarved
			return
		}
		batch := s.dropSleepers(due[:min(left, len(due))])
		done := len(batch)
		if s.scripts.Any(hook.Think) {
			done = s.scripts.Think(batch)
		}
		s.natives(batch[:done])
		s.queue.add(now+s.interval, batch[:done]...)
		s.queue.skip(done)
		left -= done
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
	for _, npc := range s.space.TakeWoken() {
		if mind := s.store.Mind.Get(npc); mind != nil && !mind.Awake {
			mind.Awake = true
			s.stats.Awake++
			delay := time.Duration(s.store.Random.Get(npc).IntN(wakeDelayMax+1)) * time.Millisecond
			s.queue.add(s.clock.After(delay), npc)
		}
	}
}

// dropSleepers takes the NPCs that are gone or asleep out of the head of the queue, and returns the rest.
func (s *System) dropSleepers(head []ecs.Entity) []ecs.Entity {
	kept := len(head)
	for i := len(head) - 1; i >= 0; i-- {
		npc := head[i]
		if at := s.store.Position.Get(npc); at != nil && s.space.Awake(at.Place()) {
			kept--
			head[kept] = npc
			continue
		}
		s.stats.Awake--
		if mind := s.store.Mind.Get(npc); mind != nil {
			mind.Awake = false
		}
	}
	s.queue.skip(kept)
	return head[kept:]
}
