package pathing

import (
	"slices"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/nav"
)

const (
	// homeTries is how many tiles of a home are tried for one that can be reached.
	homeTries = 8
	// houseSideMax is the longest side of a home that has a storey. A larger one is open country, where
	// heights differ by slopes, and looking for storeys would slow every stroll.
	houseSideMax = 64
)

func hasStorey(home components.Home) bool {
	return home.HasZ && max(home.X2-home.X1, home.Y2-home.Y1) < houseSideMax
}

// offStorey reports whether a height is a storey or more from a home's, if the home has one.
func offStorey(home components.Home, z int) bool {
	return hasStorey(home) && max(z-int(home.Z), int(home.Z)-z) >= nav.StoreyHeight
}

// hasHomeStorey reports whether an NPC could stand on its home's storey on the tile where it is. If
// not, it is merely up or down a slope.
func (s *System) hasHomeStorey(npc ecs.Entity, at components.Position, home components.Home) bool {
	var room [8]int
	heights := s.space.Facet(at.Facet).Grid.Heights(int(at.X), int(at.Y), s.kinds.Mover(s.store.Mobile.Get(npc)), room[:0])
	return slices.ContainsFunc(heights, func(z int) bool { return !offStorey(home, z) })
}

// spotIn is the place to stand on a tile of a home that is nearest to the home's height or, if it has
// none, to the NPC's own.
func (s *System) spotIn(npc ecs.Entity, home components.Home, x, y int) geo.Point {
	at := s.store.Position.Get(npc)
	wanted := int(at.Z)
	if hasStorey(home) {
		wanted = int(home.Z)
	}
	heights := s.heightsAt(npc, x, y)
	if len(heights) == 0 {
		return geo.Point{X: x, Y: y, Z: s.space.Facet(at.Facet).Grid.GroundZ(x, y)}
	}
	gap := func(z int) int { return max(z-wanted, wanted-z) }
	return geo.Point{X: x, Y: y, Z: slices.MinFunc(heights, func(a, b int) int { return gap(a) - gap(b) })}
}

// suits reports whether a place is in a home: on its storey, or on ground that slopes away from that.
func (s *System) suits(home components.Home, place geo.Place) bool {
	if !home.Rect().Contains(place.X, place.Y) {
		return false
	}
	return !offStorey(home, place.Z) || s.space.Contains(place) && place.Z == s.space.Facet(place.Facet).Grid.GroundZ(place.X, place.Y)
}

func (s *System) taken(place geo.Place) bool {
	return s.space.Contains(place) && s.movement.Occupied(place)
}

// wayHome picks a free goal in the home: the one already being walked to, or else the nearest tile, or
// failing that some other.
func (s *System) wayHome(npc ecs.Entity, at components.Position, home components.Home) geo.Point {
	if route := s.store.Route.Get(npc); route != nil && route.State != components.RouteNone &&
		route.Goal.Facet == at.Facet && route.Goal.Point != at.Point() && s.suits(home, route.Goal) {
		missed := route.State == components.RouteMissed
		if missed && s.clock.Now() < route.RetryAfter || !missed && !s.taken(route.Goal) {
			return route.Goal.Point
		}
	}
	grid, mover, area := s.space.Facet(at.Facet).Grid, s.kinds.Mover(s.store.Mobile.Get(npc)), home.Rect()
	goal := s.spotIn(npc, home, min(max(int(at.X), area.X1), area.X2), min(max(int(at.Y), area.Y1), area.Y2))
	for try := 0; try < homeTries && area.Width() > 0 && area.Height() > 0; try++ {
		if place := (geo.Place{Point: goal, Facet: at.Facet}); s.suits(home, place) && !s.taken(place) && grid.MayReach(at.Point(), goal, mover) {
			break
		}
		stream := s.store.Random.Get(npc)
		goal = s.spotIn(npc, home, stream.Between(area.X1, area.X2), stream.Between(area.Y1, area.Y2))
	}
	return goal
}
