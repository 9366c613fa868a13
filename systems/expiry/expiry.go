// Package expiry keeps items' appointments: their decay on the ground, and their scripts' timers.
// The deadlines are components, in calendar time, and the queue here is only an index of them.
package expiry

import (
	"math"
	"slices"
	"time"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/tick"
	"moonstone/systems/factory"
	"moonstone/systems/hook"
	"moonstone/systems/inventory"
	"moonstone/systems/kind"
	"moonstone/systems/space"
)

// itemsPerTickMax is how many items' deadlines a tick meets. The rest wait for the next.
const itemsPerTickMax = 256

// System meets the deadlines.
type System struct {
	store     *components.Store
	kinds     *kind.Registry
	space     *space.Space
	clock     *tick.Clock
	inventory *inventory.Inventory
	factory   *factory.Factory
	scripts   hook.Scripts

	queue  tick.Timers[ecs.Entity]
	queued map[ecs.Entity]*tick.Timer[ecs.Entity] // each item once, for its soonest deadline
	away   map[ecs.Entity][]ecs.Entity            // overdue items, by the absent character that has them
}

// New makes the system.
func New(store *components.Store, kinds *kind.Registry, space *space.Space, clock *tick.Clock, inventory *inventory.Inventory,
	factory *factory.Factory, scripts hook.Scripts,
) *System {
	return &System{
		store: store, kinds: kinds, space: space, clock: clock, inventory: inventory, factory: factory, scripts: scripts,
		queued: map[ecs.Entity]*tick.Timer[ecs.Entity]{}, away: map[ecs.Entity][]ecs.Entity{},
	}
}

func (s *System) now() int64 { return s.clock.Time().UnixMilli() }

// Restore queues the deadlines of a loaded world.
func (s *System) Restore() {
	clear(s.away)
	world := s.store.World
	for _, item := range slices.Concat(world.Query(s.store.Decay).Entities(), world.Query(s.store.Timers).Entities()) {
		s.schedule(item)
	}
}

// Forget drops an entity from the queue.
func (s *System) Forget(e ecs.Entity) {
	s.queue.Cancel(s.queued[e])
	delete(s.queued, e)
	delete(s.away, e)
}

func (s *System) schedule(item ecs.Entity) {
	s.Forget(item)
	soonest := int64(math.MaxInt64)
	if decay := s.store.Decay.Get(item); decay != nil {
		soonest = decay.UnixMilli
	}
	if timers := s.timersOf(item); len(timers) > 0 {
		soonest = min(soonest, timers[0].UnixMilli)
	}
	if soonest != math.MaxInt64 {
		s.queued[item] = s.queue.Add(s.clock.After(time.Duration(soonest-s.now())*time.Millisecond), item)
	}
}

// Settle starts the decay of what came to the ground in this tick, and wakes the timers of
// characters who came back.
func (s *System) Settle() {
	for _, change := range s.space.Changes() {
		e := change.Entity
		if change.What&space.Jumped == 0 || !s.store.Position.Has(e) {
			continue
		}
		for _, item := range s.away[e] {
			s.schedule(item)
		}
		delete(s.away, e)
		if t := s.kinds.Item(e); t != nil && !s.store.Decay.Has(e) {
			if minutes, decays := t.DecayAfter(s.kinds.Traits(e).Movable); decays {
				s.store.Decay.Set(e, components.Decay{UnixMilli: s.now() + int64(minutes)*time.Minute.Milliseconds()})
				s.schedule(e)
			}
		}
	}
}

// Tick deletes the items that have decayed, with what they hold, and posts the timers that are due.
func (s *System) Tick() {
	for range itemsPerTickMax {
		item, due := s.queue.Pop(s.clock.Now())
		if !due {
			return
		}
		delete(s.queued, item)
		switch decay, holder := s.store.Decay.Get(item), s.inventory.Holder(item); {
		case !s.store.Position.Has(holder):
			s.away[holder] = append(s.away[holder], item)
		case decay != nil && decay.UnixMilli <= s.now():
			s.factory.Delete(item)
		default:
			s.ring(item)
		}
	}
}
