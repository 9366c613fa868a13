package travel

import "moonstone/engine/geo"

// Nearest is the public destination that is nearest to a place on its facet, other than the place itself.
func (s *System) Nearest(from geo.Place) (nearest geo.Place, found bool) {
	for _, group := range s.groups {
		for _, d := range group.Destinations {
			if d.Place.Facet == from.Facet && d.Place != from && (!found || from.Distance(d.Place.Point) < from.Distance(nearest.Point)) {
				nearest, found = d.Place, true
			}
		}
	}
	return nearest, found
}
