package movement

import (
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
)

// forwardToCallbacks has the deprecated fields hear the events that replaced them.
func (s *System) forwardToCallbacks() {
	s.Teleported = func(ecs.Entity, geo.Place, geo.Place) {}
	s.OnTeleport.Listen(func(j Jump) {
		if s.Teleported != nil {
			s.Teleported(j.Mobile, j.From, j.To)
		}
	})
}
