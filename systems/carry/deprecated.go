package carry

import "moonstone/engine/ecs"

// forwardToCallbacks has the deprecated fields hear the events that replaced them.
func (s *System) forwardToCallbacks() {
	s.Lifted = func(ecs.Entity) {}
	s.OnLift.Listen(func(item ecs.Entity) { s.Lifted(item) })
}
