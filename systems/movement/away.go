package movement

import (
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
)

// StepAway has an NPC take the free step that leads most directly away from a point, or at worst
// sideways. Of two that are as good, clockwise says which it takes. It reports false if none is free.
func (s *System) StepAway(npc ecs.Entity, from geo.Point, clockwise, running bool) bool {
	at := *s.store.Position.Get(npc)
	away, apart := from.Toward(at.Point())
	if !apart {
		away = at.Facing
	}
	for _, eighths := range [...]int{0, 1, -1, 2, -2} {
		if !clockwise {
			eighths = -eighths
		}
		d := away.Turned(eighths)
		if to, outcome := s.Check(npc, d); outcome == Moved {
			s.carryOut(npc, to, d, running, outcome)
			return true
		}
	}
	return false
}
