package nav

import (
	"sync"
	"sync/atomic"

	"moonstone/engine/geo"
	"moonstone/engine/overlay"
	"moonstone/engine/terrain"
)

// Grid answers for one facet. It is safe for concurrent use while the overlay stays still.
type Grid struct {
	terrain       *terrain.Map
	overlay       *overlay.Overlay
	width, height int
	chunks        [Walks | Swims + 1]overlay.Table[atomic.Pointer[chunk]] // by gait; none for no gait
	floors        [Walks | Swims + 1]overlay.Table[atomic.Pointer[floor]] // of the chunks, which a step need not then fetch; nil where something moves
	evenFloors    sync.Map                                                // by their one stand
	charted       overlay.Table[uint8]                                    // see Fresh
}

// NewGrid is the grid of m with the items of o, which it follows from now on.
func NewGrid(m *terrain.Map, o *overlay.Overlay) *Grid {
	g := &Grid{terrain: m, overlay: o, charted: overlay.NewTable[uint8](m)}
	g.width, g.height = m.Size()
	for gait := Walks; gait <= Walks|Swims; gait++ {
		g.chunks[gait].Fit(m)
		g.floors[gait].Fit(m)
	}
	o.Watch(g.changed)
	o.WatchStructures(g.discard)
	o.WatchMotion(g.motionChanged)
	return g
}

func (g *Grid) bounds() geo.Rect { return geo.Rect{X2: g.width - 1, Y2: g.height - 1} }

// covers reports whether there is a chunk for the tile and the mover.
func (g *Grid) covers(x, y int, m Mover) bool {
	return uint(x) < uint(g.width) && uint(y) < uint(g.height) && m.gait() != 0
}

// chunkAt is the chunk for a tile and a mover that the grid covers.
func (g *Grid) chunkAt(x, y int, m Mover) *chunk {
	if c := g.chunks[m.gait()].At(x, y).Load(); c != nil {
		return c
	}
	return g.bake(x, y, m.gait())
}

// lowestAt is the lowest stand of a tile that the grid covers.
func (g *Grid) lowestAt(x, y int, m Mover) stand {
	f := g.floors[m.gait()].At(x, y).Load()
	if f == nil {
		f = g.chunkAt(x, y, m).lowest
	}
	return f[overlay.TileIndex(x, y)]
}
