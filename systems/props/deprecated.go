package props

import "moonstone/engine/ecs"

// forwardToCallbacks has the deprecated fields hear the events that replaced them.
func (s *System) forwardToCallbacks() {
	s.Changed = func(ecs.Entity, string) {}
	s.OnChange.Listen(func(c Change) {
		if s.Changed != nil {
			s.Changed(c.Entity, c.Key)
		}
	})
}
