package spawn

import (
	"slices"

	"moonstone/engine/geo"
	"moonstone/engine/nav"
	"moonstone/engine/random"
)

const (
	// tries is how many random tiles are tried for one spawn.
	tries = 100
	// lattice is how many tiles across and down are sampled to find an area's anchor.
	lattice = 5
	// wholeSearchMax is the largest area that is searched tile by tile when the lattice finds nothing.
	wholeSearchMax = 64 * 64
)

// An anchor is the spot that stands for an area. Spawns must be able to walk to it and back, which
// keeps them out of sealed rooms, off roofs and on the right side of walls.
type anchor struct {
	geo.Point
	found    bool
	upstairs bool // there is another floor below it
}

type anchorKey struct {
	area  geo.Rect
	mover nav.Mover
}

// findSpot picks a place in one of the region's areas, and says which area. It prefers a free tile.
func (s *System) findSpot(r *region, mover nav.Mover) (place geo.Place, area geo.Rect, found bool) {
	for range tries {
		tried := random.Pick(&r.stream, r.Areas)
		anchor := s.anchorOf(r, tried, mover)
		p, ok := s.standing(r, r.stream.Between(tried.X1, tried.X2), r.stream.Between(tried.Y1, tried.Y2), mover)
		if ok && (!anchor.found || s.belongs(r, p, anchor, mover)) {
			place, area, found = geo.Place{Point: p, Facet: r.Facet}, tried, true
			if !s.movement.Occupied(place) {
				break
			}
		} else if anchor.found && !found { // a cramped area must not keep failing
			place, area, found = geo.Place{Point: anchor.Point, Facet: r.Facet}, tried, true
		}
	}
	return place, area, found
}

// standing is where on a tile the region would put a mover, if anywhere.
func (s *System) standing(r *region, x, y int, mover nav.Mover) (geo.Point, bool) {
	s.tilesLeft--
	facet := s.space.Facet(r.Facet)
	if !facet.Terrain.Contains(x, y) || r.Excludes(x, y) {
		return geo.Point{}, false
	}
	z, ok := facet.Grid.StandingZ(x, y, min(geo.MaxZ, r.Ceiling(facet.Grid.GroundZ(x, y))), mover)
	p := geo.Point{X: x, Y: y, Z: z}
	return p, ok && (!r.OnlyOutside || !facet.Grid.Covered(p))
}

func (s *System) belongs(r *region, p geo.Point, a anchor, mover nav.Mover) bool {
	const floorUnevenness = 4
	if a.upstairs && r.Z.Set && p.Z < a.Z-floorUnevenness {
		return false
	}
	return s.connected(r, p, a.Point, mover)
}

func (s *System) connected(r *region, p, q geo.Point, mover nav.Mover) bool {
	grid := s.space.Facet(r.Facet).Grid
	return grid.MayReach(p, q, mover) && grid.MayReach(q, p, mover)
}

// anchorOf is the sampled spot nearest the middle of the area that is joined to at least a quarter
// of the samples, or failing that to the most.
func (s *System) anchorOf(r *region, area geo.Rect, mover nav.Mover) anchor {
	best, known := r.anchors[anchorKey{area, mover}]
	if known {
		return best
	}
	samples := s.sample(r, area, mover, lattice, lattice)
	if len(samples) == 0 && area.Width()*area.Height() <= wholeSearchMax {
		samples = s.sample(r, area, mover, area.Width(), area.Height())
	}
	middle := geo.Point{X: (area.X1 + area.X2) / 2, Y: (area.Y1 + area.Y2) / 2}
	slices.SortStableFunc(samples, func(p, q geo.Point) int { return p.Distance(middle) - q.Distance(middle) })
	samples = samples[:min(len(samples), lattice*lattice)]
	most := 0
	for _, candidate := range samples {
		joined := 0
		for _, other := range samples {
			if s.tilesLeft--; s.connected(r, candidate, other, mover) {
				joined++
			}
			if 4*joined >= len(samples) {
				break
			}
		}
		if joined > most {
			_, upstairs := s.space.Facet(r.Facet).Grid.StandingZ(candidate.X, candidate.Y, candidate.Z-1, mover)
			best, most = anchor{candidate, true, upstairs}, joined
		}
		if 4*joined >= len(samples) {
			break
		}
	}
	r.anchors[anchorKey{area, mover}] = best
	return best
}

// sample is the places to stand at the middles of so many columns and rows of an area.
func (s *System) sample(r *region, area geo.Rect, mover nav.Mover, columns, rows int) (spots []geo.Point) {
	columns, rows = min(columns, area.Width()), min(rows, area.Height())
	for row := range rows {
		for column := range columns {
			x, y := area.X1+area.Width()*(2*column+1)/(2*columns), area.Y1+area.Height()*(2*row+1)/(2*rows)
			if p, ok := s.standing(r, x, y, mover); ok {
				spots = append(spots, p)
			}
		}
	}
	return spots
}
