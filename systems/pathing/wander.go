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
		if progress := s.WalkTo(npc, s.wayHome(npc, at, s.store.Home.Get(npc).Rect()), 0, false); progress != NoPath {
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

// Astray reports whether an NPC has a home and is outside it.
func (s *System) Astray(npc ecs.Entity, at components.Position) bool {
	home := s.store.Home.Get(npc)
	return home != nil && !home.Rect().Contains(int(at.X), int(at.Y))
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

// homeTries is how many tiles of a home are tried for one that can be reached.
const homeTries = 8

func (s *System) taken(place geo.Place) bool {
	return s.space.Contains(place) && s.movement.Occupied(place)
}

// wayHome picks a free goal in the home: the one already being walked to, or else the nearest tile, or
// failing that some other.
func (s *System) wayHome(npc ecs.Entity, at components.Position, home geo.Rect) geo.Point {
	if route := s.store.Route.Get(npc); route != nil && route.State != components.RouteNone &&
		route.Goal.Facet == at.Facet && home.Contains(route.Goal.X, route.Goal.Y) {
		missed := route.State == components.RouteMissed
		if missed && s.clock.Now() < route.RetryAfter || !missed && !s.taken(route.Goal) {
			return route.Goal.Point
		}
	}
	grid, mover := s.space.Facet(at.Facet).Grid, s.kinds.Mover(s.store.Mobile.Get(npc))
	goal := s.GoalAt(npc, min(max(int(at.X), home.X1), home.X2), min(max(int(at.Y), home.Y1), home.Y2))
	for try := 0; try < homeTries && home.Width() > 0 && home.Height() > 0; try++ {
		if !s.taken(geo.Place{Point: goal, Facet: at.Facet}) && grid.MayReach(at.Point(), goal, mover) {
			break
		}
		stream := s.store.Random.Get(npc)
		goal = s.GoalAt(npc, stream.Between(home.X1, home.X2), stream.Between(home.Y1, home.Y2))
	}
	return goal
}
