package think

import "moonstone/engine/ecs"

// Observe tells a function of each batch of NPCs that has thought. It must not keep the batch.
func (s *System) Observe(thought func(npcs []ecs.Entity)) {
	natives := s.natives
	s.natives = func(npcs []ecs.Entity) {
		natives(npcs)
		thought(npcs)
	}
}
