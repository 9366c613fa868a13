package expiry

import (
	"cmp"
	"maps"
	"slices"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/systems/hook"
)

// Ringer is scripts that run on_timer at once. With others the hook is posted, and its timer ends
// there and then.
type Ringer interface {
	// BeginTurn begins a share of the tick for Ring, and gives the test for its end.
	BeginTurn() (over func() bool)
	// Broken reports whether e lacks a hook that it may have once the content is repaired.
	Broken(e ecs.Entity, name hook.Name) bool
	// Ring calls on_timer, and done once that has had an effect or has returned: never, if it fails or
	// is cut short before. It may call done more than once.
	Ring(e ecs.Entity, name string, done func()) (waits bool)
}

// Due is a timer that has fallen due.
type Due struct {
	Entity ecs.Entity
	Name   string
	// Done ends the timer. A listener that takes it calls Done in the tick in which it has an effect.
	// Until then the timer stays saved, and is offered again after a reload or a restart.
	Done func()
}

// Outcome is what a listener has made of a Due. The zero Outcome leaves it to the next.
type Outcome struct {
	// Rung means that its handler was called, and Waits that the call has paused.
	Rung, Waits bool
	// Broken means that it has no handler until the content is repaired.
	Broken bool
	// Absent is a mobile that must come back to the world first.
	Absent ecs.Entity
}

type poster struct{ hook.Scripts }

func (poster) BeginTurn() func() bool            { return func() bool { return false } }
func (poster) Broken(ecs.Entity, hook.Name) bool { return false }

func (p poster) Ring(e ecs.Entity, name string, done func()) bool {
	p.Post(e, hook.Timer, name)
	done()
	return false
}

// owedTimer is a timer that is due and still saved, since its hook has had no effect yet. It is out of
// the queue until Retry.
type owedTimer struct {
	name string
	rung bool // or else its script is broken
}

func (s *System) owedTimerOf(e ecs.Entity, name string) *owedTimer {
	for _, d := range s.owed[e] {
		if d.name == name {
			return d
		}
	}
	return nil
}

func (s *System) dropOwed(e ecs.Entity, name string) {
	if left := slices.DeleteFunc(s.owed[e], func(d *owedTimer) bool { return d.name == name }); len(left) > 0 {
		s.owed[e] = left
	} else {
		delete(s.owed, e)
	}
}

func (s *System) ring(e ecs.Entity, timer components.Timer) {
	d := &owedTimer{timer.Name, true}
	s.owed[e] = append(s.owed[e], d)
	outcome := s.offer(Due{e, timer.Name, func() {
		if s.owedTimerOf(e, timer.Name) == d { // the hook has not started it again
			s.StopTimer(e, timer.Name)
		}
	}})
	if d.rung = outcome.Rung; !outcome.Absent.IsZero() {
		s.dropOwed(e, timer.Name)
		s.away[outcome.Absent] = append(s.away[outcome.Absent], e)
		return
	}
	// A hook that rang late and now waits keeps the time that it would have had before the decay.
	if decay := s.store.Decay.Get(e); outcome.Waits && decay != nil && decay.UnixMilli <= s.now() {
		s.store.Decay.Edit(e).UnixMilli += s.now() - timer.UnixMilli
	}
	s.schedule(e)
}

func (s *System) offer(due Due) Outcome {
	switch outcome := s.OnDue.Ask(due); {
	case outcome != Outcome{}:
		return outcome
	case s.ringer.Broken(due.Entity, hook.Timer):
		return Outcome{Broken: true}
	}
	return Outcome{Rung: true, Waits: s.ringer.Ring(due.Entity, due.Name, due.Done)}
}

// Owed is the number of entities with a timer that is due, and whose on_timer cannot be run, or waits
// or has failed before any effect.
func (s *System) Owed() int { return len(s.owed) }

// Retry has those timers rung again, for scripts that have just been loaded.
func (s *System) Retry() {
	owing := slices.SortedFunc(maps.Keys(s.owed), func(a, b ecs.Entity) int { return cmp.Compare(a.Slot(), b.Slot()) })
	clear(s.owed)
	for _, e := range owing {
		s.schedule(e)
	}
}
