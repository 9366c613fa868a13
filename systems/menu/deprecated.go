package menu

import "moonstone/engine/ecs"

// forwardToCallbacks has the deprecated fields hear the events that replaced them.
func (s *System) forwardToCallbacks() {
	if s.IsMount == nil {
		s.IsMount = func(ecs.Entity) bool { return false }
	}
	s.Rideable.Listen(func(npc ecs.Entity) bool { return s.IsMount(npc) })
}
