package pathing

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/systems/movement"
)

// Wander takes one step of a stroll, and reports whether the NPC moved. It goes straight on two
// times in three. An NPC with a home keeps to it, and walks back if it is outside.
func (s *System) Wander(npc ecs.Entity) bool {
	at := *s.store.Position.Get(npc)
	if s.Astray(npc, at) {
		if progress := s.WalkTo(npc, s.wayHome(npc, at, *s.store.Home.Get(npc)), 0, false); progress != NoPath {
			return progress == Moving && s.store.Position.Get(npc).Point() != at.Point()
		}
	}
	d, steps := s.Stroll(npc, at)
	if !steps {
		s.movement.Turn(npc, d)
		return false
	}
	return s.movement.Step(npc, d, false) == movement.Moved
}

// Astray reports whether an NPC has a home and is outside it, or on another storey. Workers may ask.
func (s *System) Astray(npc ecs.Entity, at components.Position) bool {
	home := s.store.Home.Get(npc)
	switch {
	case home == nil:
		return false
	case offStorey(*home, int(at.Z)):
		return !s.suits(*home, at.Place()) || s.hasHomeStorey(npc, at, *home)
	}
	return !home.Rect().Contains(int(at.X), int(at.Y))
}

// Stroll picks the way that a wandering NPC turns, and whether it tries a step. It changes only the
// NPC's random stream, so workers may call it.
func (s *System) Stroll(npc ecs.Entity, at components.Position) (d geo.Direction, steps bool) {
	var home geo.Rect
	homebound := false
	if h := s.store.Home.Get(npc); h != nil {
		home = h.Rect()
		if homebound = home.Contains(int(at.X), int(at.Y)); homebound && home.Width()*home.Height() == 1 {
			return at.Facing, false
		}
	}
	d, stream := at.Facing, s.store.Random.Get(npc)
	if stream.IntN(3) == 0 {
		d = d.Turned(stream.Between(1, geo.Directions-1))
	}
	ahead := geo.Place{Point: at.Point().Moved(d), Facet: at.Facet}
	if homebound && !home.Contains(ahead.X, ahead.Y) || s.space.Contains(ahead) && !s.space.Awake(ahead) && s.space.Awake(at.Place()) {
		// It turns about at the edge of its home, and of the sleeping sectors, where it would freeze.
		// Merely stopping there would still gather a row of NPCs along the edge.
		return d.Turned(geo.Directions / 2), false
	}
	return d, true
}
