package use

import "moonstone/engine/ecs"

// forwardToCallbacks has the deprecated fields hear the events that replaced them.
func (s *System) forwardToCallbacks() {
	s.Ride = func(_, _ ecs.Entity) bool { return false }
	s.UseMobile.Listen(func(c Click) bool { return s.Ride(c.Player, c.On) })
}
