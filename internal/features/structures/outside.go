package structures

import (
	"iter"
	"slices"

	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/nav"
	"moonstone/engine/overlay"
)

const (
	// outsideRange is how far past a structure's bounds a place outside it is sought.
	outsideRange = 16
	// A place from which fewer than openPlaces can be walked to is a trap. At most trapsMax are passed over.
	openPlaces, trapsMax = 64, 32
)

// Outside is the nearest place to near where a mover can stand clear of every structure's bounds, and
// is not shut in. There is none round a boat at sea. The structure must be in the world.
func (s *System) Outside(structure ecs.Entity, near geo.Point, m nav.Mover) (geo.Place, bool) {
	origin := s.Store.Position.Get(structure).Place()
	bounds, stands := s.Footprint(structure)
	if !stands {
		bounds = geo.Around(origin.Point, 0)
	}
	area, grid := bounds.Grown(outsideRange), s.facetOf(structure).Grid
	near.X, near.Y = max(area.X1, min(area.X2, near.X)), max(area.Y1, min(area.Y2, near.Y))
	var room [2]overlay.Structure
	var heights []int
	traps := 0
	for tile := range byDistance(near, area) {
		place := geo.Place{Point: tile, Facet: origin.Facet}
		if len(s.on(room[:0], place)) > 0 {
			continue
		}
		if heights = grid.Heights(tile.X, tile.Y, m, heights[:0]); len(heights) == 0 {
			continue
		}
		rise := func(z int) int { return max(z-origin.Z, origin.Z-z) }
		place.Z = slices.MinFunc(heights, func(a, b int) int { return rise(a) - rise(b) })
		if s.Space.Contains(place) && inTheOpen(grid, place.Point, m) {
			return place, true
		}
		if traps++; traps == trapsMax {
			break
		}
	}
	return geo.Place{}, false
}

// SetDown moves a mobile in the world to the nearest place Outside a structure, and reports whether there is one.
func (s *System) SetDown(mobile, structure ecs.Entity) bool {
	to, ok := s.Outside(structure, s.Store.Position.Get(mobile).Point(), s.Kinds.Mover(s.Store.Mobile.Get(mobile))&^(nav.PassesDoors|nav.OpensDoors))
	return ok && s.Movement.Teleport(mobile, to)
}

// byDistance gives the tiles of an area ring by ring round a point in it, and of a ring the middles of its sides first.
func byDistance(from geo.Point, area geo.Rect) iter.Seq[geo.Point] {
	return func(yield func(geo.Point) bool) {
		for ring := range max(area.Width(), area.Height()) {
			for along := range ring + 1 {
				offsets := [][2]int{{along, ring}, {ring, -along}, {-along, -ring}, {-ring, along}, {-along, ring}, {ring, along}, {along, -ring}, {-ring, -along}}
				if along == 0 || along == ring { // the other four are the same tiles
					offsets = offsets[:4]
				}
				for _, offset := range offsets {
					if x, y := from.X+offset[0], from.Y+offset[1]; area.Contains(x, y) && !yield(geo.Point{X: x, Y: y}) {
						return
					}
				}
			}
		}
	}
}

func inTheOpen(grid *nav.Grid, from geo.Point, m nav.Mover) bool {
	reached := append(make([]geo.Point, 0, openPlaces+geo.Directions), from)
	for i := 0; i < len(reached) && len(reached) < openPlaces; i++ {
		for d := range geo.Direction(geo.Directions) {
			to, ok := reached[i].Moved(d), false
			if to.Z, ok = grid.Step(reached[i], d, m); ok && !slices.Contains(reached, to) {
				reached = append(reached, to)
			}
		}
	}
	return len(reached) >= openPlaces
}
