package spawn

import (
	"slices"

	"moonstone/content/template"
	"moonstone/engine/geo"
	"moonstone/engine/nav"
	"moonstone/engine/random"
	"moonstone/systems/kind"
)

const (
	// tries is how many random tiles are tried for one spawn.
	tries = 100
	// lattice is how many tiles across and down are sampled to find an area's anchor.
	lattice = 5
	// anchoredSideMax is the longest side of an area that has an anchor. In a larger one, proving the
	// way to it would bake all the country between, so a spot need only lie in the open.
	anchoredSideMax = 64
)

// An anchor is the spot that stands for an area. Spawns must be able to walk to it and back, which
// keeps them out of sealed rooms, off roofs and on the right side of walls.
type anchor struct {
	geo.Point
	found    bool
	upstairs bool // there is another floor below it
	houses   int  // the fixed structures that reached into the area when it was sought
}

type anchorKey struct {
	area  geo.Rect
	mover nav.Mover
}

// hunt is the search for the place of one spawn. It may take several ticks.
type hunt struct {
	mobile    *template.Mobile // nil for an item
	mover     nav.Mover
	triesLeft int

	found bool
	point geo.Point
	area  geo.Rect
}

func newHunt(r *region) hunt {
	h := hunt{mobile: r.PickMobile(&r.stream), mover: nav.Walks, triesLeft: tries}
	if h.mobile != nil {
		h.mover = kind.MoverOf(h.mobile) &^ nav.OpensDoors
	}
	return h
}

// try looks at one tile of one of the region's areas. The hunt ends at a free one, and otherwise
// settles for one that is taken.
func (s *System) try(r *region) {
	h, area := &r.hunt, random.Pick(&r.stream, r.Areas)
	if r.Home.Set && !h.found && h.triesLeft <= tries/2 { // the area may be one tile, with a table on it
		area = r.Home.Value
	}
	anchored := max(area.Width(), area.Height()) <= anchoredSideMax
	a, known := r.anchors[anchorKey{area, h.mover}]
	if anchored && (!known || s.outdated(r, area, a)) {
		if !s.bakeAround(r.Facet, area, h.mover) {
			return
		}
		a = s.findAnchor(r, area, h.mover)
		a.houses = s.housesIn(r, area)
		r.anchors[anchorKey{area, h.mover}] = a
	}
	h.triesLeft--
	p, ok := s.standing(r, area, r.stream.Between(area.X1, area.X2), r.stream.Between(area.Y1, area.Y2), h.mover)
	switch {
	case ok && (anchored && s.belongs(r, p, a, h.mover) || !anchored && s.inTheOpen(r.Facet, p, h.mover)):
		h.found, h.point, h.area = true, p, area
		if !s.movement.Occupied(geo.Place{Point: p, Facet: r.Facet}) {
			h.triesLeft = 0
		}
	case a.found && !h.found: // a cramped area must not keep failing
		h.found, h.point, h.area = true, a.Point, area
	}
}

// standing is where on a tile the region would put a mover, if anywhere.
func (s *System) standing(r *region, area geo.Rect, x, y int, mover nav.Mover) (geo.Point, bool) {
	s.workLeft -= tileWork
	facet := s.space.Facet(r.Facet)
	if !facet.Terrain.Contains(x, y) || r.Excludes(x, y) || s.builtOver(r, area, x, y) {
		return geo.Point{}, false
	}
	s.bake(r.Facet, x, y, mover)
	z, ok := facet.Grid.StandingZ(x, y, min(geo.MaxZ, r.Ceiling(facet.Grid.GroundZ(x, y))), mover)
	p := geo.Point{X: x, Y: y, Z: z}
	return p, ok && (!r.OnlyOutside || !facet.Grid.Covered(p))
}

func (s *System) belongs(r *region, p geo.Point, a anchor, mover nav.Mover) bool {
	const floorUnevenness = 4
	if !a.found || a.upstairs && r.Z.Set && p.Z < a.Z-floorUnevenness {
		return false
	}
	return s.connected(r, p, a.Point, mover)
}

// connected takes any door that is not locked for open, since someone may open it.
func (s *System) connected(r *region, p, q geo.Point, mover nav.Mover) bool {
	s.workLeft -= reachWork
	grid := s.space.Facet(r.Facet).Grid
	return grid.MayReach(p, q, mover|nav.OpensDoors) && grid.MayReach(q, p, mover|nav.OpensDoors)
}

// findAnchor is the sampled spot nearest the middle of the area that is joined to at least a quarter
// of the samples, or failing that to the most.
func (s *System) findAnchor(r *region, area geo.Rect, mover nav.Mover) (best anchor) {
	samples := s.sample(r, area, mover, lattice, lattice)
	if len(samples) == 0 {
		samples = s.sample(r, area, mover, area.Width(), area.Height())
	}
	middle := geo.Point{X: (area.X1 + area.X2) / 2, Y: (area.Y1 + area.Y2) / 2}
	slices.SortStableFunc(samples, func(p, q geo.Point) int { return p.Distance(middle) - q.Distance(middle) })
	samples = samples[:min(len(samples), lattice*lattice)]
	most := 0
	for _, candidate := range samples {
		joined := 0
		for i := 0; i < len(samples) && 4*joined < len(samples); i++ {
			if s.connected(r, candidate, samples[i], mover) {
				joined++
			}
		}
		if joined > most {
			_, upstairs := s.space.Facet(r.Facet).Grid.StandingZ(candidate.X, candidate.Y, candidate.Z-1, mover)
			best, most = anchor{Point: candidate, found: true, upstairs: upstairs}, joined
		}
		if 4*joined >= len(samples) {
			break
		}
	}
	return best
}

// sample is the places to stand at the middles of so many columns and rows of an area.
func (s *System) sample(r *region, area geo.Rect, mover nav.Mover, columns, rows int) (spots []geo.Point) {
	columns, rows = min(columns, area.Width()), min(rows, area.Height())
	for row := range rows {
		for column := range columns {
			x, y := area.X1+area.Width()*(2*column+1)/(2*columns), area.Y1+area.Height()*(2*row+1)/(2*rows)
			if p, ok := s.standing(r, area, x, y, mover); ok {
				spots = append(spots, p)
			}
		}
	}
	return spots
}
