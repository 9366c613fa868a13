package space

import "moonstone/engine/ecs"

// Reenter has a mobile in the world count as having entered it in this tick, unless it has moved in it.
func (s *Space) Reenter(e ecs.Entity) {
	s.Note(e, Jumped|Restyled)
	if change := s.ChangeOf(e); change.From == *s.store.Position.Get(e) {
		change.Placed = false
	}
}
