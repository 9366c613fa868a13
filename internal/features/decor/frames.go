package decor

import (
	"slices"

	"moonstone/content/template"
	"moonstone/engine/geo"
	"moonstone/engine/nav"
	"moonstone/engine/overlay"
	"moonstone/engine/terrain"
	"moonstone/engine/tick"
	"moonstone/internal/fixture"
)

// wall is one of the two ways in which a wall with a doorway can run.
type wall struct {
	along, across geo.Direction
	before, after sides // the frames on either side of the gap
	single        fixture.Hanging
	pair          [2]fixture.Hanging
}

var walls = [...]wall{
	{geo.East, geo.South, west, east, fixture.WestCW, [2]fixture.Hanging{fixture.WestCW, fixture.EastCCW}},
	{geo.South, geo.East, north, south, fixture.SouthCW, [2]fixture.Hanging{fixture.NorthCCW, fixture.SouthCW}},
}

// FindDoors searches every map for gaps of one or two tiles between door frames.
func FindDoors(atlas *terrain.Atlas, workers *tick.Workers) (doors []MapDoor) {
	found := map[*terrain.Map][]MapDoor{} // two facets may share a map
	for facet := range geo.Facet(geo.Facets) {
		m := atlas.Map(facet)
		if m == nil {
			continue
		}
		if _, searched := found[m]; !searched {
			found[m] = searchMap(m, workers)
		}
		for _, d := range found[m] {
			if d.Place.Facet = facet; !isArchway(m, d.Place) {
				doors = append(doors, d)
			}
		}
	}
	return doors
}

func searchMap(m *terrain.Map, workers *tick.Workers) []MapDoor {
	const size = terrain.BlockSize
	width, height := m.Size()
	f := finder{m, overlay.New(m)}
	columns := make([][]MapDoor, tick.Shares(width, size))
	workers.Each(len(columns), 1, func(_, bx int) {
		for by := range tick.Shares(height, size) {
			for _, static := range m.ScanStatics(bx, by) {
				frame := geo.Point{X: bx*size + int(static.X), Y: by*size + int(static.Y), Z: int(static.Z)}
				for i := range walls {
					if frameSides(static.Graphic)&walls[i].before != 0 {
						columns[bx] = f.appendDoors(columns[bx], frame, &walls[i])
					}
				}
			}
		}
	})
	return slices.Concat(columns...)
}

// finder looks at the terrain alone, so that it finds the same doors whatever lies in the world.
type finder struct {
	terrain *terrain.Map
	bare    *overlay.Overlay
}

func (f finder) appendDoors(doors []MapDoor, frame geo.Point, w *wall) []MapDoor {
	gap, z := f.gapAfter(frame, w)
	if gap == 0 {
		return doors
	}
	first := geo.Point{X: frame.X, Y: frame.Y, Z: z}.Moved(w.along)
	if !f.fits(first) || gap == 2 && !f.fits(first.Moved(w.along)) || f.isPassage(frame, w, gap) {
		return doors
	}
	hangings := w.pair[:]
	if gap == 1 {
		hangings = []fixture.Hanging{w.single}
	}
	for _, hanging := range hangings {
		doors = append(doors, MapDoor{geo.Place{Point: first}, fixture.DarkWoodDoor.Shut(hanging), template.DecorationDoorID})
		first = first.Moved(w.along)
	}
	return doors
}

// gapAfter is how many tiles lie between a frame and its fellow, or 0, and the height of the lower.
func (f finder) gapAfter(frame geo.Point, w *wall) (tiles, z int) {
	other := frame.Moved(w.along)
	for tiles := 1; tiles <= 2; tiles++ {
		other = other.Moved(w.along)
		if z, found := f.frameAt(other, w.after); found {
			return tiles, min(z, frame.Z)
		}
	}
	return 0, 0
}

func (f finder) frameAt(p geo.Point, side sides) (z int, found bool) {
	for _, static := range f.terrain.Statics(p.X, p.Y) {
		if frameSides(static.Graphic)&side != 0 && abs(int(static.Z)-p.Z) <= 1 {
			return int(static.Z), true
		}
	}
	return 0, false
}

// isPassage reports whether the same gap goes on beside this one, as between the walls of a corridor.
func (f finder) isPassage(frame geo.Point, w *wall, gap int) bool {
	for _, beside := range []geo.Point{frame.Moved(w.across), frame.Moved(w.across.Turned(geo.Directions / 2))} {
		if _, found := f.frameAt(beside, w.before); found {
			if other, z := f.gapAfter(beside, w); other == gap && f.fits(geo.Point{X: beside.X, Y: beside.Y, Z: z}.Moved(w.along)) {
				return true
			}
		}
	}
	return false
}

// fits reports whether there is a floor at exactly p, with room for a body on it.
func (f finder) fits(p geo.Point) bool {
	ground, head := f.bare.Ground(p.X, p.Y), p.Z+nav.StoreyHeight
	if ground.Impassable && int(ground.Middle) > p.Z && head > int(ground.Low) {
		return false
	}
	floored := !ground.Impassable && !ground.Hole && int(ground.Middle) == p.Z
	var buf [8]overlay.Thing
	for _, thing := range f.bare.Things(p.X, p.Y, buf[:0]) {
		if thing.Solid() && int(thing.Top) > p.Z && head > int(thing.Z) {
			return false
		}
		floored = floored || thing.Flags&(terrain.Surface|terrain.Impassable) == terrain.Surface && int(thing.Top) == p.Z
	}
	return floored
}
