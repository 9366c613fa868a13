package pathing

import (
	"moonstone/components"
	"moonstone/engine/geo"
	"moonstone/engine/nav"
)

const (
	// crowdRange is how far around it a blocked NPC looks for mobiles to go round, and crowdMax how many it minds.
	crowdRange, crowdMax = 2, 32
	// rejoinAfter is how many steps on a detour meets a long route again, so that it stays a quick search.
	rejoinAfter = 16
)

// detour repairs a route whose next tile is taken with a way round the mobiles nearby. Where there
// is none, as in a corridor, the NPC keeps its route and waits a while before it looks again.
func (s *System) detour(route *components.Route, facet geo.Facet, r nav.Request) bool {
	if !s.mayDetour(route, r) || !s.affordsQuickSearch() {
		return false
	}
	r, onward := s.wayRound(route, facet, r)
	result := s.search(facet, r)
	if result.Outcome != nav.Found {
		route.RetryAfter = s.clock.After(rest)
		return false
	}
	if onward == nil {
		route.Goal.Point, route.Within = r.To, r.Within
	}
	result.Steps = append(result.Steps, onward...)
	s.adopt(route, r.From, result)
	// Keep to the detour: a fresh search for a moving goal would lead back into the crowd.
	route.RestUntil = s.clock.After(rest)
	return true
}

func (s *System) mayDetour(route *components.Route, r nav.Request) bool {
	goalTaken := r.Within == 0 && len(route.Steps)-route.Next == 1
	return !goalTaken && route.State != components.RouteQueued && s.clock.Now() >= route.RetryAfter
}

// wayRound is the request for a detour, and the steps of the route that are to follow it.
func (s *System) wayRound(route *components.Route, facet geo.Facet, r nav.Request) (_ nav.Request, onward []geo.Direction) {
	s.near, s.avoid = s.space.Facet(facet).MobilesNear(s.near[:0], r.From, crowdRange), s.avoid[:0]
	for _, other := range s.near[:min(len(s.near), crowdMax)] {
		if other.Point() != r.From {
			s.avoid = append(s.avoid, other.Point())
		}
	}
	r.Avoid, r.MaxWork = s.avoid, quickWork
	if ahead := route.Steps[route.Next:]; len(ahead) > rejoinAfter {
		r.To, r.Within, onward = s.endOf(facet, r, ahead[:rejoinAfter]), 0, ahead[rejoinAfter:]
	}
	return r, onward
}

// endOf is where some steps of a route lead. Where one can no longer be taken, the height stays.
func (s *System) endOf(facet geo.Facet, r nav.Request, steps []geo.Direction) geo.Point {
	p, grid := r.From, s.space.Facet(facet).Grid
	for _, d := range steps {
		z, ok := grid.Step(p, d, r.Mover|nav.PassesDoors)
		if p = p.Moved(d); ok {
			p.Z = z
		}
	}
	return p
}

// meetsHeadOn reports whether all who are on the tile ahead are about to step the other way. With no
// way round, each would wait for the other for ever.
func (s *System) meetsHeadOn(facet geo.Facet, from geo.Point, d geo.Direction) bool {
	s.near = s.space.Facet(facet).MobilesNear(s.near[:0], from.Moved(d), 0)
	for _, other := range s.near {
		route := s.store.Route.Get(other.Entity)
		if route == nil || !leadsOn(route, other.Point()) || route.Steps[route.Next] != d.Turned(geo.Directions/2) {
			return false
		}
	}
	return true
}
