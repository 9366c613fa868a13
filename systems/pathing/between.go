package pathing

import (
	"moonstone/engine/geo"
	"moonstone/engine/nav"
)

// Between is Find for a walker that is not there, from a place in the world.
func (s *System) Between(from geo.Place, goal geo.Point, partial bool) nav.Result {
	defer func(left int) { s.left = left }(s.left)
	return s.search(from.Facet, nav.Request{From: from.Point, To: goal, Mover: nav.Walks, Partial: partial})
}
