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
	// RingTurn begins a share of the tick for Ring, and gives the test for its end.
	RingTurn() (over func() bool)
	// Broken reports whether e lacks a hook that it may have once the content is repaired.
	Broken(e ecs.Entity, name hook.Name) bool
	// Ring calls on_timer, and done once that has had an effect or has returned: never, if it fails or
	// is cut short before. It may call done more than once.
	Ring(item ecs.Entity, name string, done func()) (waits bool)
}

type poster struct{ hook.Scripts }

func (poster) RingTurn() func() bool             { return func() bool { return false } }
func (poster) Broken(ecs.Entity, hook.Name) bool { return false }

func (p poster) Ring(item ecs.Entity, name string, done func()) bool {
	p.Post(item, hook.Timer, name)
	done()
	return false
}

// debt is a timer that is due and still saved, since its hook has had no effect yet. It is out of
// the queue until Retry.
type debt struct {
	name string
	rung bool // or else its script is broken
}

func (s *System) debtOf(item ecs.Entity, name string) *debt {
	for _, d := range s.debts[item] {
		if d.name == name {
			return d
		}
	}
	return nil
}

func (s *System) forgive(item ecs.Entity, name string) {
	if left := slices.DeleteFunc(s.debts[item], func(d *debt) bool { return d.name == name }); len(left) > 0 {
		s.debts[item] = left
	} else {
		delete(s.debts, item)
	}
}

func (s *System) ring(item ecs.Entity, timer components.Timer) {
	d := &debt{timer.Name, !s.ringer.Broken(item, hook.Timer)}
	s.debts[item] = append(s.debts[item], d)
	waits := d.rung && s.ringer.Ring(item, timer.Name, func() {
		if s.debtOf(item, timer.Name) == d { // the hook has not started it again
			s.StopTimer(item, timer.Name)
		}
	})
	// A hook that rang late and now waits keeps the time that it would have had before the decay.
	if decay := s.store.Decay.Get(item); waits && decay != nil && decay.UnixMilli <= s.now() {
		s.store.Decay.Edit(item).UnixMilli += s.now() - timer.UnixMilli
	}
	s.schedule(item)
}

// Owed is the number of items with a timer that is due, and whose on_timer cannot be run, or waits
// or has failed before any effect.
func (s *System) Owed() int { return len(s.debts) }

// Retry has those timers rung again, for scripts that have just been loaded.
func (s *System) Retry() {
	items := slices.SortedFunc(maps.Keys(s.debts), func(a, b ecs.Entity) int { return cmp.Compare(a.Slot(), b.Slot()) })
	clear(s.debts)
	for _, item := range items {
		s.schedule(item)
	}
}
