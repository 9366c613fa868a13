package boats

import (
	"slices"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
)

// At is the boat that a place is aboard of, or the zero Entity.
func (s *System) At(place geo.Place) ecs.Entity {
	if !s.Space.Contains(place) {
		return ecs.Entity{}
	}
	// A plank may lie just outside its shape.
	s.structures = s.Space.Facet(place.Facet).StructuresIn(s.structures[:0], geo.Around(place.Point, 1))
	for _, structure := range s.structures {
		hull := s.Store.Find(components.Serial(structure.ID))
		if p, ok := s.poseOf(hull); ok && p.carries(place) {
			return hull
		}
	}
	return ecs.Entity{}
}

// Of is the boat that e is, is a fitting of, or rides on.
func (s *System) Of(e ecs.Entity) ecs.Entity {
	switch f, at := s.fittings.Get(e), s.Store.Position.Get(e); {
	case s.boats.Has(e):
		return e
	case f != nil:
		return s.Store.Find(f.Boat)
	case at != nil:
		return s.At(at.Place())
	}
	return ecs.Entity{}
}

// isAboard changes nothing, so workers may ask.
func (s *System) isAboard(hull, e ecs.Entity) bool {
	p, ok := s.poseOf(hull)
	at := s.Store.Position.Get(e)
	return ok && at != nil && p.carries(at.Place())
}

func (s *System) isFittingOf(hull, item ecs.Entity) bool {
	f := s.fittings.Get(item)
	return f != nil && f.Boat == s.Store.SerialOf(hull)
}

// fitting is the zero Entity for one that has been deleted.
func (s *System) fitting(hull ecs.Entity, r role) ecs.Entity {
	return s.Store.Find(s.boats.Get(hull).Fittings[r])
}

// riders appends the mobiles aboard, and then the items on deck.
func (s *System) riders(found []ecs.Entity, p *pose) []ecs.Entity {
	facet, area := s.Space.Facet(p.Facet), p.bounds()
	s.near = facet.Items.Inside(facet.NPCs.Inside(facet.Players.Inside(s.near[:0], area), area), area)
	for _, entry := range s.near {
		if p.carries(geo.Place{Point: entry.Point(), Facet: p.Facet}) && !s.fittings.Has(entry.Entity) && !s.Store.Structure.Has(entry.Entity) {
			found = append(found, entry.Entity)
		}
	}
	return found
}

func (s *System) doze(e ecs.Entity) { s.dozing = append(s.dozing, e) }

// restoreSleepers needs nothing saved of its own: a sleeper's place moves with the boat, in the same checkpoint.
func (s *System) restoreSleepers() {
	if world := s.Store.World; world.Query(s.boats).Count() > 0 {
		s.dozing = slices.Concat(world.Query(s.Store.Player).Entities(), world.Query(s.Store.Away).Entities())
	}
}

// berthSleepers finds the boats of those who have just left the world. It must come before any boat moves.
func (s *System) berthSleepers() {
	for _, e := range s.dozing {
		if at, asleep := s.leftAt(e); asleep {
			if hull := s.At(at.Place()); !hull.IsZero() && !slices.Contains(s.sleepers[hull], e) {
				s.sleepers[hull] = append(s.sleepers[hull], e)
			}
		}
	}
	s.dozing = s.dozing[:0]
}

// leftAt is where a character or a pet that is out of the world will come back.
func (s *System) leftAt(e ecs.Entity) (components.Position, bool) {
	if away := s.Store.Away.Get(e); away != nil {
		return away.LeftAt, true
	}
	if player := s.Store.Player.Get(e); player != nil && !s.Store.Position.Has(e) {
		return player.LeftAt, true
	}
	return components.Position{}, false
}

// moveSleepers gives each who is still asleep aboard a new place, and forgets the others.
func (s *System) moveSleepers(hull ecs.Entity, from *pose, to func(components.Position) components.Position) {
	sleepers, has := s.sleepers[hull]
	if !has {
		return
	}
	sleepers = slices.DeleteFunc(sleepers, func(e ecs.Entity) bool {
		switch at, asleep := s.leftAt(e); {
		case !asleep || !from.carries(at.Place()):
			return true
		case s.Store.Away.Has(e):
			s.Store.Away.Edit(e).LeftAt = to(at)
		default:
			s.Store.Player.Edit(e).LeftAt = to(at)
		}
		return false
	})
	if s.sleepers[hull] = sleepers; len(sleepers) == 0 {
		delete(s.sleepers, hull)
	}
}
