package movement

import (
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
)

// Commit takes a step that Check allowed a moment ago. Since then other mobiles may have moved, but
// not this one, and nothing else has changed.
func (s *System) Commit(npc ecs.Entity, to geo.Place, d geo.Direction) Outcome {
	if s.Occupied(to) {
		return s.Step(npc, d, false)
	}
	return s.carryOut(npc, to.Point, d, false, Moved)
}
