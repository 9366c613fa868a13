package nav

import (
	"slices"
	"sync"

	"moonstone/engine/geo"
	"moonstone/engine/overlay"
)

// apronSide is the side of a chunk with the ring of tiles round it.
const apronSide = chunkSide + 2

// baker is the scratch memory for baking one chunk.
type baker struct {
	tiles      [apronSide * apronSide]bakerTile
	things     []overlay.Thing
	heights    []int
	lowest     floor
	upper      []stand
	upperTiles []uint8
	seconds    [chunkTiles]int32
	landings   [][geo.Directions]uint8
}

type bakerTile struct {
	column
	heights []int
}

var bakers = sync.Pool{New: func() any { return new(baker) }}

// bake makes the chunk that holds the tile. If several goroutines do so at once, all get the first.
func (g *Grid) bake(x, y int, gait Mover) *chunk {
	o := bakers.Get().(*baker)
	defer bakers.Put(o)
	c := &chunk{x: x & -chunkSide, y: y & -chunkSide, height: 1}
	barriers := o.load(g, c.x-1, c.y-1, gait)
	o.fill(c, gait)
	c.lowest, c.shared = g.floorLike(&o.lowest)
	if barriers {
		for tile := range chunkTiles {
			g.markDoors(c, c.x+tile%chunkSide, c.y+tile/chunkSide)
		}
	}
	slot := g.chunks[gait].At(x, y)
	if slot.CompareAndSwap(nil, c) {
		g.offerFloor(c, gait)
	}
	return slot.Load()
}

// floorLike is a copy of a floor. Those of open sea and level plain are all alike, and share one.
func (g *Grid) floorLike(f *floor) (_ *floor, shared bool) {
	if !slices.Equal(f[1:], f[:chunkTiles-1]) {
		return new(*f), false
	}
	known, ok := g.evenFloors.Load(f[0])
	if !ok {
		known, _ = g.evenFloors.LoadOrStore(f[0], new(*f))
	}
	return known.(*floor), true
}

// load reads the square from x0, y0 without its barriers, and reports whether it had any.
func (o *baker) load(g *Grid, x0, y0 int, gait Mover) (barriers bool) {
	o.things, o.heights = o.things[:0], o.heights[:0]
	var row [apronSide]overlay.Ground
	for dy := range apronSide {
		g.overlay.GroundRow(x0, y0+dy, row[:])
		for dx, ground := range row {
			ground.Hole = ground.Hole || !g.terrain.Contains(x0+dx, y0+dy)
			firstThing, firstHeight := len(o.things), len(o.heights)
			o.things = g.overlay.Fixed(x0+dx, y0+dy, o.things)
			tile := &o.tiles[dy*apronSide+dx]
			tile.column = column{ground, PassesDoors.meets(o.things[firstThing:])}
			barriers = barriers || len(tile.things) < len(o.things)-firstThing
			o.heights = tile.column.heights(gait, o.heights)
			tile.heights = o.heights[firstHeight:]
		}
	}
	return barriers
}

func (o *baker) fill(c *chunk, gait Mover) {
	o.upper, o.upperTiles = o.upper[:0], o.upperTiles[:0]
	o.landings = slices.Grow(o.landings[:0], chunkTiles)[:chunkTiles]
	o.lowest = floor{}
	var all traits
	for tile := range chunkTiles {
		at := (tile/chunkSide+1)*apronSide + tile%chunkSide + 1
		o.seconds[tile] = int32(chunkTiles + len(o.upper))
		c.height = max(c.height, int32(len(o.tiles[at].heights)))
		for storey := range o.tiles[at].heights {
			if storey == 0 {
				o.lowest[tile] = o.stand(at, storey, gait, &o.landings[tile])
				all |= o.lowest[tile].traits
				continue
			}
			o.landings = append(o.landings, [geo.Directions]uint8{})
			o.upper = append(o.upper, o.stand(at, storey, gait, &o.landings[len(o.landings)-1]))
			o.upperTiles = append(o.upperTiles, uint8(tile))
		}
	}
	if all&under != 0 || all.storey() != 0 {
		c.storeys = storeys{slices.Clone(o.upper), new(o.seconds), slices.Clone(o.landings), slices.Clone(o.upperTiles)}
	}
}

// apronSteps is how far each step moves among the baker's tiles.
var apronSteps = stepsAcross(apronSide)

// stepsAcross is how far each step moves in a table whose rows are so wide.
func stepsAcross(width int) (steps [geo.Directions]int) {
	for d := range steps {
		dx, dy := geo.Direction(d).Offset()
		steps[d] = dy*width + dx
	}
	return steps
}

// stand tries the eight steps from one of the heights of the baker's tile at.
func (o *baker) stand(at, storey int, gait Mover, landings *[geo.Directions]uint8) stand {
	z := o.tiles[at].heights[storey]
	s := stand{z: int16(z), traits: exists | level}
	if storey < len(o.tiles[at].heights)-1 {
		s.traits |= under
	}
	f := o.tiles[at].footing(z, gait)
	var common uint8 // the storey of every landing so far
	for d, offset := range &apronSteps {
		next := &o.tiles[at+offset]
		if len(next.heights) == 0 {
			continue
		}
		// Bare land, the common case, offers one height if it is low enough.
		landing, ok := next.heights[0], int(next.Low) <= f.reach+stepHeight
		if len(next.things) > 0 {
			landing, ok = next.enter(f, gait)
		}
		if !ok {
			continue
		}
		landings[d] = uint8(slices.Index(next.heights, landing))
		if s.enterable != 0 && landings[d] != common {
			common = mixedStoreys
		} else {
			common = min(landings[d], mixedStoreys)
		}
		s.enterable |= 1 << d
		if landing != z {
			s.traits &^= level
		}
	}
	s.traits |= traits(common) << storeyShift
	return s
}

// changed follows the overlay's items. A barrier only moves marks.
func (g *Grid) changed(at overlay.Change) {
	if at.Lasting {
		g.discard(geo.Rect{X1: at.X, Y1: at.Y, X2: at.X, Y2: at.Y})
		return
	}
	for gait := Walks; gait <= Walks|Swims; gait++ {
		for i := range 9 {
			x, y := at.X+i%3-1, at.Y+i/3-1
			if c := g.baked(x, y, gait); c != nil {
				g.markDoors(c, x, y)
				g.offerFloor(c, gait)
			}
		}
	}
}

// discard drops the chunks whose steps a change to an area can alter, and the links of their neighbours.
// Searches must pay for those chunks again.
func (g *Grid) discard(area geo.Rect) {
	for x, y := range g.overlay.Chunks(area.Grown(1)) {
		*g.charted.At(x, y) = 0
		for gait := Walks; gait <= Walks|Swims; gait++ {
			if g.baked(x, y, gait) == nil {
				continue
			}
			g.floors[gait].At(x, y).Store(nil)
			g.chunks[gait].At(x, y).Store(nil)
			for j := range 9 {
				if neighbour := g.baked(x+(j%3-1)*chunkSide, y+(j/3-1)*chunkSide, gait); neighbour != nil {
					neighbour.unlink()
				}
			}
		}
	}
}

// baked is the chunk that holds the tile, or nil if there is none yet.
func (g *Grid) baked(x, y int, gait Mover) *chunk {
	if !g.terrain.Contains(x, y) {
		return nil
	}
	return g.chunks[gait].At(x, y).Load()
}
