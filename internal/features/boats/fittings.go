package boats

import (
	"slices"

	"moonstone/engine/ecs"
	"moonstone/systems/inventory"
)

// holdPolicy keeps the cargo for those aboard, whatever their reach.
func (s *System) holdPolicy() inventory.Policy {
	return inventory.Policy{
		Governs: s.fittings.Has,
		Refuses: func(access inventory.Access) (granted inventory.Refusal) {
			switch hull := s.Store.Find(s.fittings.Get(access.Container).Boat); {
			case access.Act == inventory.See || s.Reach.IsStaff(access.Player):
			case !s.isAboard(hull, access.Player):
				return inventory.Refusal{Text: "You must be aboard to get at the hold."}
			case s.underWay(hull):
				return inventory.Refusal{Text: "The hold stays shut while the ship is under way."}
			}
			return granted
		},
	}
}

// hullPolicy keeps everyone from the deed.
func (s *System) hullPolicy() inventory.Policy {
	return inventory.Policy{
		Governs: s.boats.Has,
		Sealed:  true,
		Refuses: func(access inventory.Access) (granted inventory.Refusal) {
			if access.Act == inventory.See {
				return granted
			}
			return inventory.NotYours
		},
	}
}

// setPlank reports false for what is no plank, and for a plank that cannot be drawn in from under someone or something.
func (s *System) setPlank(plank ecs.Entity, open bool) bool {
	p, afloat := s.poseOf(s.Of(plank))
	f := s.fittings.Get(plank)
	if !afloat || f == nil || !f.Role.isPlank() || !s.Store.Position.Has(plank) {
		return false
	}
	berth := p.berth(f.Role)
	if !open && slices.ContainsFunc(s.riders(nil, &p), func(e ecs.Entity) bool { return s.Store.Position.Get(e).Place().Within(berth, 0) }) {
		return false
	}
	s.fittings.Edit(plank).Open = open
	s.fit(plank, &p)
	return true
}
