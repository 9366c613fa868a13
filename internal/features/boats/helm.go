package boats

import (
	"slices"

	"moonstone/engine/ecs"
	"moonstone/engine/geo"
)

// helm is a player who steers a boat with the mouse. In an event, a zero hull says that the player has let go.
type helm struct{ pilot, hull ecs.Entity }

// steered is the hull whose helm a player has, or the zero Entity. Workers may ask.
func (s *System) steered(player ecs.Entity) ecs.Entity {
	if i := slices.IndexFunc(s.helms, func(h helm) bool { return h.pilot == player }); i >= 0 {
		return s.helms[i].hull
	}
	return ecs.Entity{}
}

func (s *System) pilotOf(hull ecs.Entity) ecs.Entity {
	if i := slices.IndexFunc(s.helms, func(h helm) bool { return h.hull == hull }); i >= 0 {
		return s.helms[i].pilot
	}
	return ecs.Entity{}
}

// fitToSteer leaves out a rider, since clients take the helm for a mount.
func (s *System) fitToSteer(h helm) bool {
	return s.Store.Playing(h.pilot) && !s.Store.IsDead(h.pilot) && !s.Movement.Rides(h.pilot) && s.isAboard(h.hull, h.pilot)
}

// takeHelm relieves whoever has it, and reports false for a player who is not fit to steer.
func (s *System) takeHelm(h helm) bool {
	if !s.fitToSteer(h) {
		return false
	}
	s.leaveHelm(h.pilot)
	s.leaveHelm(s.pilotOf(h.hull))
	s.helms = append(s.helms, h)
	s.onHelm.Emit(h)
	return true
}

// leaveHelm ends any course that was set with the mouse, and reports whether the player had a helm.
func (s *System) leaveHelm(player ecs.Entity) bool {
	hull := s.steered(player)
	if hull.IsZero() {
		return false
	}
	s.helms = slices.DeleteFunc(s.helms, func(h helm) bool { return h.pilot == player })
	if v := s.voyageOf[hull]; v != nil && v.compass {
		s.stop(hull)
	}
	s.onHelm.Emit(helm{pilot: player})
	return true
}

func (s *System) checkHelms() {
	for i := len(s.helms) - 1; i >= 0; i-- {
		if h := s.helms[i]; !s.fitToSteer(h) {
			s.leaveHelm(h.pilot)
		}
	}
}

func (s *System) steer(hull ecs.Entity, heading geo.Direction, slow bool) {
	s.setCourse(hull, course{way: heading, compass: true, slow: slow, tiles: endless})
}
