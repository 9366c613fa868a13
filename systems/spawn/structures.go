package spawn

import (
	"slices"

	"moonstone/engine/geo"
	"moonstone/engine/overlay"
)

// builtOver reports whether a structure keeps an area's spawns off a tile. Nothing wild appears in a house or
// on a deck, but an area that lies wholly within a structure was meant for it.
func (s *System) builtOver(r *region, area geo.Rect, x, y int) bool {
	var room [2]overlay.Structure
	there := s.space.Facet(r.Facet).StructuresIn(room[:0], geo.Rect{X1: x, Y1: y, X2: x, Y2: y})
	return slices.ContainsFunc(there, func(structure overlay.Structure) bool {
		return structure.Covers(x, y) && structure.Bounds().Overlap(area) != area
	})
}

// outdated reports whether structures have come or gone since an area's anchor was sought.
func (s *System) outdated(r *region, area geo.Rect, a anchor) bool {
	return a.houses != s.housesIn(r, area) || a.found && s.builtOver(r, area, a.X, a.Y)
}

func (s *System) housesIn(r *region, area geo.Rect) (count int) {
	var room [8]overlay.Structure
	for _, structure := range s.space.Facet(r.Facet).StructuresIn(room[:0], area) {
		if !structure.Moving {
			count++
		}
	}
	return count
}
