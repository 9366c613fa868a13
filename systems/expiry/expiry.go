// Package expiry keeps appointments: items' decay on the ground, and the saved timers of any entity.
// The deadlines are components, in calendar time, and the queue here is only an index of them. A timer
// stays in its component until its hook has had an effect, or has returned.
package expiry

import (
	"slices"
	"time"

	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/engine/ecs"
	"moonstone/engine/event"
	"moonstone/engine/tick"
	"moonstone/systems/factory"
	"moonstone/systems/hook"
	"moonstone/systems/inventory"
	"moonstone/systems/kind"
	"moonstone/systems/space"
)

// deadlinesPerTickMax is how many deadlines a tick meets. The rest wait for the next.
const deadlinesPerTickMax = 256

// System meets the deadlines.
type System struct {
	// Rules is the default ones until it is set.
	Rules *settings.Rules

	// OnDue offers each timer that falls due. One that no listener takes goes to its entity's on_timer.
	OnDue event.Question[Due, Outcome]
	// Preserves keeps an item that has come to the ground from starting to decay, by an answer of true.
	Preserves event.Question[ecs.Entity, bool]

	store     *components.Store
	kinds     *kind.Registry
	space     *space.Space
	clock     *tick.Clock
	inventory *inventory.Inventory
	factory   *factory.Factory
	ringer    Ringer

	queue  tick.Timers[ecs.Entity] // by Unix milliseconds
	owed   map[ecs.Entity][]*owedTimer
	queued map[ecs.Entity]*tick.Timer[ecs.Entity] // each entity once, for its soonest deadline
	away   map[ecs.Entity][]ecs.Entity            // what is overdue, by the absent mobile that it waits for
}

// New makes the system.
func New(store *components.Store, kinds *kind.Registry, space *space.Space, clock *tick.Clock, inventory *inventory.Inventory,
	factory *factory.Factory, scripts hook.Scripts,
) *System {
	ringer, ok := scripts.(Ringer)
	if !ok {
		ringer = poster{scripts}
	}
	return &System{
		Rules: settings.DefaultRules(),
		store: store, kinds: kinds, space: space, clock: clock, inventory: inventory, factory: factory, ringer: ringer,
		owed:   map[ecs.Entity][]*owedTimer{},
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
	s.wake(e)
	s.unqueue(e)
	delete(s.owed, e)
}

// wake queues what has waited for a mobile.
func (s *System) wake(mobile ecs.Entity) {
	for _, e := range s.away[mobile] {
		s.schedule(e)
	}
	delete(s.away, mobile)
}

func (s *System) unqueue(item ecs.Entity) {
	s.queue.Cancel(s.queued[item])
	delete(s.queued, item)
}

// soonest is an item's next deadline, which is its decay if it has no name.
func (s *System) soonest(item ecs.Entity) (next components.Timer, ok bool) {
	for _, timer := range s.timersOf(item) {
		if s.owedTimerOf(item, timer.Name) == nil {
			next, ok = timer, true
			break
		}
	}
	// An item outlasts the timers that wait for its script.
	decay, waits := s.store.Decay.Get(item), slices.ContainsFunc(s.owed[item], func(d *owedTimer) bool { return !d.rung })
	if decay != nil && !waits && (!ok || decay.UnixMilli < next.UnixMilli) {
		return components.Timer{UnixMilli: decay.UnixMilli}, true
	}
	return next, ok
}

func (s *System) schedule(item ecs.Entity) {
	s.unqueue(item)
	if next, ok := s.soonest(item); ok {
		s.queued[item] = s.queue.Add(tick.Count(next.UnixMilli), item)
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
		s.wake(e)
		if s.store.Timers.Has(e) && s.queued[e] == nil { // a bonded pet has risen with copies of its timers
			s.schedule(e)
		}
		if t := s.kinds.Item(e); t != nil && !s.store.Decay.Has(e) {
			if t.DecaysAtAll(s.kinds.Traits(e).Movable) && !s.Preserves.Ask(e) {
				minutes := t.DecayMinutes.Or(int(s.Rules.Items.DecayMinutes))
				s.store.Decay.Set(e, components.Decay{UnixMilli: s.now() + int64(minutes)*time.Minute.Milliseconds()})
				s.schedule(e)
			}
		}
	}
}

// Tick deletes the items that have decayed, with what they hold, and rings the timers that are due,
// all in the order of their deadlines.
func (s *System) Tick() {
	now := s.now()
	var over func() bool
	for met := 0; met < deadlinesPerTickMax && (met == 0 || !over()); met++ {
		item, due := s.queue.Pop(tick.Count(now))
		if !due {
			return
		}
		if met == 0 { // not before, since it allocates
			over = s.ringer.BeginTurn()
		}
		delete(s.queued, item)
		next, ok := s.soonest(item)
		switch holder := s.inventory.Holder(item); {
		case !ok || next.UnixMilli > now: // it was picked up before it could decay
			s.schedule(item)
		case !s.store.Position.Has(holder) && !s.store.SerialOf(holder).IsRecord():
			s.away[holder] = append(s.away[holder], item)
		case next.Name == "":
			s.factory.Delete(item)
		default:
			s.ring(item, next)
		}
	}
}
