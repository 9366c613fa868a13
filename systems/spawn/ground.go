package spawn

import (
	"moonstone/engine/geo"
	"moonstone/engine/nav"
	"moonstone/engine/spatial"
)

// What spawning may do in a tick, and what its parts count for. A large fill takes many ticks.
const (
	workPerTick          = 1024
	unwatchedWorkPerTick = 4 * workPerTick
	tileWork             = 1
	reachWork            = 8
	makeWork             = 8
	// bakeWork is for the first look at a sector, which bakes its terrain and dwarfs all the rest.
	bakeWork = 128
)

// sector is a part of a facet, as one kind of mover knows it.
type sector struct {
	column, row int16
	facet       geo.Facet
	mover       nav.Mover
}

// bake pays for the sector of a tile the first time that a spawn looks at it. Others may have baked it
// already, but counting on that would make the world depend on them.
func (s *System) bake(facet geo.Facet, x, y int, mover nav.Mover) {
	key := sector{int16(x / spatial.SectorSize), int16(y / spatial.SectorSize), facet, mover}
	if f := s.space.Facet(facet); f.Terrain.Contains(x, y) && !s.baked[key] {
		s.baked[key] = true
		s.workLeft -= bakeWork
		f.Grid.StandingZ(x, y, geo.MaxZ, mover)
	}
}

// bakeAround bakes an area and the sectors beside it, which is what a search within it looks at. It
// reports false if the tick's work ran out first.
func (s *System) bakeAround(facet geo.Facet, area geo.Rect, mover nav.Mover) bool {
	const side = spatial.SectorSize
	for row := area.Y1/side - 1; row <= area.Y2/side+1; row++ {
		for column := area.X1/side - 1; column <= area.X2/side+1; column++ {
			if s.workLeft <= 0 {
				return false
			}
			s.bake(facet, column*side, row*side, mover)
		}
	}
	return true
}

// openRange is how far one must be able to walk from a spot for it to lie in the open. A house is narrower.
const openRange = 24

// inTheOpen reports whether a mover can walk openRange tiles away from a spot and back, with no door
// to open. It cannot from a sealed room, a roof or an islet.
func (s *System) inTheOpen(facet geo.Facet, from geo.Point, mover nav.Mover) bool {
	var seen [2*openRange + 1][2*openRange + 1]bool
	grid := s.space.Facet(facet).Grid
	// Depth first, so that on open ground it goes straight out.
	for s.trail = append(s.trail[:0], from); len(s.trail) > 0; {
		p := s.trail[len(s.trail)-1]
		if p.Distance(from) == openRange {
			return true
		}
		s.workLeft -= tileWork
		s.bake(facet, p.X, p.Y, mover)
		onward := false
		for d := geo.North; d < geo.Directions && !onward; d++ {
			next := p.Moved(d)
			visited := &seen[next.Y-from.Y+openRange][next.X-from.X+openRange]
			if *visited {
				continue
			}
			if next.Z, onward = grid.Step(p, d, mover); onward {
				_, onward = grid.Step(next, d.Turned(geo.Directions/2), mover)
			}
			if onward {
				*visited, s.trail = true, append(s.trail, next)
			}
		}
		if !onward {
			s.trail = s.trail[:len(s.trail)-1]
		}
	}
	return false
}
