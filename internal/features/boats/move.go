package boats

import (
	"time"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
)

// move is a boat's going one tile, with its riders and fittings. Clients have been told nothing of it.
type move struct {
	hull    ecs.Entity
	to      pose
	heading geo.Direction
	pace    time.Duration
	carried []ecs.Entity // lent
}

// prepare says why a boat cannot take a pose, or else leaves its riders in s.moving.
func (s *System) prepare(hull ecs.Entity, from, to *pose) cause {
	if s.boats.Get(hull).Anchored {
		return byAnchor
	}
	if why := s.obstacleTo(hull, to, from); why != none {
		return why
	}
	if s.moving = s.riders(s.moving[:0], from); len(s.moving) > s.Rules.Boats.RidersMax {
		return byLoad
	}
	return none
}

// shift moves a boat one tile. The hull goes first, so that what lies on it never counts as a lasting obstacle.
func (s *System) shift(hull ecs.Entity, from *pose, heading geo.Direction, pace time.Duration) cause {
	to := *from
	to.Point = from.Moved(heading)
	if why := s.prepare(hull, from, &to); why != none {
		return why
	}
	s.Space.Carry(hull, to.Point)
	for _, e := range s.moving {
		s.Space.Carry(e, s.Store.Position.Get(e).Point().Moved(heading))
		s.keepFooting(e, from, &to)
	}
	for r := range roles {
		if item := s.fitting(hull, r); s.Store.Position.Has(item) && s.Store.Position.Get(item).Facet == to.Facet {
			s.Space.Carry(item, to.berth(r).Point)
			s.moving = append(s.moving, item)
		}
	}
	s.moveSleepers(hull, from, func(at components.Position) components.Position { return to.follow(from, at) })
	s.onMove.Emit(move{hull, to, heading, pace, s.moving})
	return none
}

// turn swings a boat round its mast. To clients all of it jumps.
func (s *System) turn(hull ecs.Entity, from *pose, facing geo.Direction) cause {
	to := s.poseAt(from.Place, from.plan, facing)
	if why := s.prepare(hull, from, &to); why != none {
		return why
	}
	s.boats.Edit(hull).Facing = facing
	s.Space.Reshape(hull, components.Structure{Multi: to.multi(), Moving: true})
	for _, e := range s.moving {
		s.Space.Put(e, to.follow(from, *s.Store.Position.Get(e)))
		s.keepFooting(e, from, &to)
	}
	for r := range roles {
		if item := s.fitting(hull, r); s.Store.Position.Has(item) {
			s.fit(item, &to)
		}
	}
	s.moveSleepers(hull, from, func(at components.Position) components.Position { return to.follow(from, at) })
	return none
}

// fit gives a fitting its place and its look.
func (s *System) fit(item ecs.Entity, p *pose) {
	f := *s.fittings.Get(item)
	s.Store.Item.Edit(item).Graphic = p.graphic(f)
	s.Space.Put(item, components.PositionAt(p.berth(f.Role), geo.North))
}

// keepFooting does what a player needs beyond being moved.
func (s *System) keepFooting(e ecs.Entity, from, to *pose) {
	player := s.Store.Player.Get(e)
	if player == nil {
		return
	}
	// A client that is moved cuts its step short, and may take the next at once.
	player.StepDue = 0
	// What was lifted from the deck must not fall back into the wake.
	item := s.Inventory.InHand(e)
	if held := s.Store.Held.Get(item); held != nil && held.From.Parent == 0 && from.carries(held.At.Place()) {
		s.Store.Held.Edit(item).At = to.follow(from, held.At)
	}
}
