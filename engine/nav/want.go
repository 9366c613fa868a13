package nav

import (
	"moonstone/engine/geo"
	"moonstone/engine/overlay"
	"moonstone/engine/prefetch"
)

// WantIndex lists the memory that the other Want methods read, near p.
func (g *Grid) WantIndex(list *prefetch.List, p geo.Point, m Mover) {
	if g.covers(p.X, p.Y, m) {
		prefetch.Want(list, g.floors[m.gait()].At(p.X, p.Y))
	}
}

// WantStep lists the memory that a step from p needs, if it stays in its chunk.
func (g *Grid) WantStep(list *prefetch.List, p geo.Point, m Mover) {
	if !g.covers(p.X, p.Y, m) {
		return
	}
	if f := g.floors[m.gait()].At(p.X, p.Y).Load(); f != nil {
		tile := int(overlay.TileIndex(p.X, p.Y))
		prefetch.Want(list, &f[max(tile-chunkSide, 0)])
		prefetch.Want(list, &f[tile])
		prefetch.Want(list, &f[min(tile+chunkSide, chunkTiles-1)])
	}
}

// WantTile lists the memory that has the places to stand on a tile.
func (g *Grid) WantTile(list *prefetch.List, x, y int, m Mover) {
	if g.covers(x, y, m) {
		if f := g.floors[m.gait()].At(x, y).Load(); f != nil {
			prefetch.Want(list, &f[overlay.TileIndex(x, y)])
		}
	}
}

// WantRoute lists the memory that a short search is likely to need.
func (g *Grid) WantRoute(list *prefetch.List, from, to geo.Point, m Mover) {
	if !g.covers(from.X, from.Y, m) || from.Distance(to) > nearby {
		return
	}
	if c := g.chunks[m.gait()].At(from.X, from.Y).Load(); c != nil {
		prefetch.Want(list, c)
		prefetch.Want(list, &c.lowest)
	}
	g.WantStep(list, from, m)
	// A row of a chunk is one line of the cache.
	for x, y := from.X, from.Y; y != to.Y; {
		x, y = x+max(-1, min(1, to.X-x)), y+max(-1, min(1, to.Y-y))
		g.WantTile(list, x, y, m)
	}
	g.WantTile(list, to.X, to.Y, m)
}
