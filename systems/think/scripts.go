package think

import (
	"slices"

	"moonstone/engine/ecs"
)

const (
	// aheadGroup is how many NPCs have their questions worked out before their scripts run. A greater group
	// wakes the workers less often, but more of it is wasted when a door opens or the budget ends.
	aheadGroup = 2048
	// warmGroup is how many NPCs have their surroundings fetched from memory before their scripts run.
	warmGroup = 128
)

// Lookahead prepares for the scripts of a group of NPCs. It must change nothing that they can tell.
type Lookahead interface {
	// Begin comes before the first of them runs, and End after the last. Some may have left the world.
	Begin(npcs []ecs.Entity)
	End()
	// Warm comes just before those of the group from first up to end run.
	Warm(first, end int)
}

// LookAhead has the scripts' thinks prepared for.
func (s *System) LookAhead(ahead Lookahead) { s.ahead = ahead }

// runScripts runs on_think for as many of the NPCs as the scripts' budget allows.
func (s *System) runScripts(npcs []ecs.Entity) (done int) {
	for group := range slices.Chunk(npcs, aheadGroup) {
		ran := s.runGroup(group)
		if done += ran; ran < len(group) {
			break
		}
	}
	return done
}

func (s *System) runGroup(npcs []ecs.Entity) (done int) {
	if s.ahead != nil {
		s.ahead.Begin(npcs)
		defer s.ahead.End()
	}
	for group := range slices.Chunk(npcs, warmGroup) {
		s.store.Warm(group)
		if s.manyMoved {
			s.space.Warm(group)
		}
		if s.ahead != nil {
			s.ahead.Warm(done, done+len(group))
		}
		changes := len(s.space.Changes())
		ran := s.scripts.Think(group)
		s.manyMoved = 3*(len(s.space.Changes())-changes) > len(group)
		if done += ran; ran < len(group) {
			break
		}
	}
	return done
}
