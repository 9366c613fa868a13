// Package effects runs the states that end by themselves: bonuses and curses, paralysis, disguises, night
// sight, and those that scripts declare. See docs/effects.md.
//
// An effect's end is a saved time of the calendar, and the queue here is only an index of those times.
// Ending one needs no script, so no fault in the content can make it permanent.
package effects

import (
	"slices"
	"time"

	"github.com/rs/zerolog"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/event"
	"moonstone/engine/tick"
	"moonstone/systems/combat"
	"moonstone/systems/condition"
	"moonstone/systems/expiry"
	"moonstone/systems/factory"
	"moonstone/systems/inventory"
	"moonstone/systems/kind"
	"moonstone/systems/pet"
	"moonstone/systems/report"
)

// endsPerTickMax is how many entities a tick ends the effects of. The rest wait for the next.
const endsPerTickMax = 1024

// Reason is why an effect has ended.
type Reason string

// The reasons.
const (
	Expired Reason = "expired"
	Removed Reason = "removed"
	Damaged Reason = "damage"
	Died    Reason = "death"
	Deleted Reason = "deleted"
)

// Change is the start of an effect or, with a reason, its end.
type Change struct {
	Entity ecs.Entity
	Effect string
	Reason Reason
}

// Config is what the system works with.
type Config struct {
	Store     *components.Store
	Kinds     *kind.Registry
	Clock     *tick.Clock
	Outbox    *report.Outbox
	Inventory *inventory.Inventory
	Factory   *factory.Factory
	Expiry    *expiry.System
	Condition *condition.System
	Combat    *combat.System
	Pets      *pet.System
	Log       zerolog.Logger
}

// System starts and ends effects.
type System struct {
	Config
	// OnStart and OnEnd follow each start and end but those of poison and bleeding, which are Combat's.
	OnStart, OnEnd event.Signal[Change]

	stored
	scripted
	display

	queue   tick.Timers[ecs.Entity] // by Unix milliseconds
	queued  map[ecs.Entity]*tick.Timer[ecs.Entity]
	arrived []ecs.Entity // they have gained effects since the last tick, perhaps by being loaded or copied
}

// New makes the system, and declares its components.
func New(config Config) *System {
	s := &System{
		Config: config, stored: declareComponents(config.Store), queued: map[ecs.Entity]*tick.Timer[ecs.Entity]{},
		scripted: scripted{declared: map[string]*Declared{}, tickets: map[subject]ecs.Entity{}, missed: map[string]bool{}},
		display:  display{stale: map[ecs.Entity]struct{}{}, shown: map[ecs.Entity]shown{}},
	}
	s.Store.World.Observe(s.running, func(e ecs.Entity, added bool) {
		if added {
			s.arrived = append(s.arrived, e)
		}
	})
	return s
}

func (s *System) now() int64 { return s.Clock.Time().UnixMilli() }

func (s *System) after(lasts time.Duration) int64 { return s.now() + max(1, lasts.Milliseconds()) }

func (s *System) runningOn(e ecs.Entity) running { return components.ValueOf(s.running, e) }

func (list running) index(name string) int {
	return slices.IndexFunc(list, func(effect Effect) bool { return effect.Name == name })
}

// All is e's effects, oldest first, and then its poison and its bleeding.
func (s *System) All(e ecs.Entity) []Effect {
	all := slices.Clone(s.runningOn(e))
	poisonEnds, bleedingEnds := s.Combat.AilmentsEnd(e)
	if level := s.Store.Poison.Get(e); level != nil {
		all = append(all, Effect{poison, poisonEnds, int32(level.Level)})
	}
	if bleedingEnds != 0 {
		all = append(all, Effect{Name: bleeding, Until: bleedingEnds})
	}
	return all
}

// Get is e's effect of that name, if it has one.
func (s *System) Get(e ecs.Entity, name string) (Effect, bool) {
	list := s.runningOn(e)
	if name == poison || name == bleeding {
		list = s.All(e)
	}
	if i := list.index(name); i >= 0 {
		return list[i], true
	}
	return Effect{}, false
}

// Has reports whether e has an effect.
func (s *System) Has(e ecs.Entity, name string) bool {
	_, has := s.Get(e, name)
	return has
}

// Left is how long an effect has yet to run.
func (s *System) Left(effect Effect) time.Duration {
	return time.Duration(max(0, effect.Until-s.now())) * time.Millisecond
}

// start lists an effect that e does not have.
func (s *System) start(e ecs.Entity, name string, level int32, lasts time.Duration) {
	s.set(e, append(s.runningOn(e), Effect{name, s.after(lasts), level}))
	s.OnStart.Emit(Change{Entity: e, Effect: name})
}

// Renew has an effect end so long from now. It reports false if e lacks it, and for poison and bleeding.
func (s *System) Renew(e ecs.Entity, name string, lasts time.Duration) bool {
	list := s.runningOn(e)
	i := list.index(name)
	if i >= 0 {
		list[i].Until = s.after(lasts)
		s.set(e, list)
	}
	return i >= 0
}

// End ends an effect, and reports whether e had it.
func (s *System) End(e ecs.Entity, name string, why Reason) bool {
	switch name {
	case poison:
		return s.Combat.Cure(e)
	case bleeding:
		return s.Combat.Staunch(e)
	}
	list := s.runningOn(e)
	i := list.index(name)
	if i < 0 {
		return false
	}
	s.set(e, slices.Delete(slices.Clone(list), i, i+1))
	if own, isBuiltIn := builtIn[name]; isBuiltIn {
		own.undo(s, e)
	} else {
		s.endScripted(e, name, why)
	}
	s.OnEnd.Emit(Change{e, name, why})
	return true
}

// endEach ends those of e's effects that it picks.
func (s *System) endEach(e ecs.Entity, why Reason, picks func(Effect) bool) {
	for _, effect := range s.runningOn(e) {
		if picks(effect) {
			s.End(e, effect.Name, why)
		}
	}
}

// die spares only a player's effects, since an NPC's entity is about to end.
func (s *System) die(victim ecs.Entity) {
	s.changed(victim)
	s.endEach(victim, Died, func(effect Effect) bool { return !s.outlivesDeath(victim, effect.Name) })
}

func (s *System) forget(e ecs.Entity) { s.endEach(e, Deleted, func(Effect) bool { return true }) }

func (s *System) set(e ecs.Entity, list running) {
	if len(list) > 0 {
		s.running.Set(e, list)
	} else {
		s.running.Remove(e)
	}
	s.schedule(e)
	s.changed(e)
}

func (s *System) schedule(e ecs.Entity) {
	s.queue.Cancel(s.queued[e])
	delete(s.queued, e)
	if list := s.runningOn(e); len(list) > 0 {
		soonest := slices.MinFunc(list, func(a, b Effect) int { return int(a.Until - b.Until) })
		s.queued[e] = s.queue.Add(tick.Count(soonest.Until), e)
	}
}

// Tick ends the effects whose time is up, wherever their entities are.
func (s *System) Tick() {
	for _, e := range s.arrived {
		if s.queued[e] == nil {
			s.schedule(e)
		}
	}
	if s.arrived = nil; s.queue.Len() == 0 {
		return
	}
	now := s.now()
	for range endsPerTickMax {
		e, due := s.queue.Pop(tick.Count(now))
		if !due {
			return
		}
		s.endEach(e, Expired, func(effect Effect) bool { return effect.Until <= now })
		s.schedule(e)
	}
}
