package space

import (
	"slices"

	"moonstone/components"
	"moonstone/engine/ecs"
)

// What is the ways in which something has changed.
type What uint8

// The ways.
const (
	Stepped    What = 1 << iota // walked or turned
	Jumped                      // entered the world, left it, or moved without walking
	Restyled                    // body, graphic, hue, name, flags or clothes
	Vitals                      // hits, mana, stamina or another number of the status bar
	Carried                     // moved with what it stands on
	Structural                  // with any of the others: it is a structure, which is seen from farther
)

// Change is all that has happened to one entity since the changes were last cleared.
type Change struct {
	Entity ecs.Entity // may be dead by now
	From   components.Position
	Placed bool // whether it was in the world, at From, to begin with
	What   What // none, if a reserved step came to nothing
}

// Note records a change to e. It must be called before a change of position, and may be called
// before or after any other.
func (s *Space) Note(e ecs.Entity, what What) {
	trace := s.store.Trace.Get(e)
	if !s.traces(trace, e) {
		change := Change{Entity: e}
		if at := s.store.Position.Get(e); at != nil {
			change.From, change.Placed = *at, true
		}
		*trace = components.Trace(len(s.changes))
		s.changes = append(s.changes, change)
	}
	s.changes[*trace].What |= what
}

func (s *Space) traces(trace *components.Trace, e ecs.Entity) bool {
	return int(*trace) < len(s.changes) && s.changes[*trace].Entity == e
}

// ReserveChanges lengthens Changes by n entries, each of which the caller must fill with Settle.
func (s *Space) ReserveChanges(n int) {
	if cap(s.changes)-len(s.changes) < n {
		s.changes = slices.Grow(s.changes, 2*n) // the next tick may have a few more
	}
	s.changes = s.changes[:len(s.changes)+n]
}

// Changes lists the entities that have changed, each once.
func (s *Space) Changes() []Change { return s.changes }

// ChangeOf is the entry of Changes for a living entity, or nil.
func (s *Space) ChangeOf(e ecs.Entity) *Change {
	if trace := s.store.Trace.Get(e); s.traces(trace, e) {
		return &s.changes[*trace]
	}
	return nil
}

// ClearChanges starts a new list, once everyone has seen the old one.
func (s *Space) ClearChanges() { s.changes = s.changes[:0] }
