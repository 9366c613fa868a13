package pathing

import (
	"moonstone/engine/geo"
	"moonstone/engine/nav"
)

// Between is Find for a walker that is not there, from a place in the world.
func (s *System) Between(from geo.Place, goal geo.Point, partial bool) nav.Result {
	return s.explore(from.Facet, nav.Request{From: from.Point, To: goal, Mover: nav.Walks, Partial: partial})
}

func (s *System) explore(facet geo.Facet, r nav.Request) nav.Result {
	result, bakes := s.searchers[0].Explore(s.space.Facet(facet).Grid, r, s.steps)
	if cap(result.Steps) > cap(s.steps) {
		s.steps = result.Steps
	}
	s.stats.Searches, s.stats.Work, s.bakes = s.stats.Searches+1, s.stats.Work+uint64(result.Work+searchOverhead), s.bakes+bakes
	return result
}

// TakeBakes is what new land has cost Find and Between since the last call, in bakes of a chunk.
func (s *System) TakeBakes() int {
	bakes := s.bakes
	s.bakes = 0
	return bakes
}
