package visibility

import "moonstone/engine/ecs"

// forwardToCallbacks has the deprecated fields hear the events that replaced them.
func (s *System) forwardToCallbacks() {
	s.Walking = func(int32, ecs.Entity) {}
	s.OnWalk.Listen(func(w Walk) { s.Walking(w.Change, w.Mobile) })
}
