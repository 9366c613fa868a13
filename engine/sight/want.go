package sight

import (
	"moonstone/engine/geo"
	"moonstone/engine/overlay"
	"moonstone/engine/prefetch"
)

// WantIndex lists the memory that leads to the chunk of a tile of the map.
func (s *Sight) WantIndex(list *prefetch.List, p geo.Point) {
	prefetch.Want(list, s.chunks.At(p.X, p.Y))
}

// WantChunks lists the memory that a line between two tiles of the map needs first.
func (s *Sight) WantChunks(list *prefetch.List, a, b geo.Point) {
	low, high := min(a.Y, b.Y), max(a.Y, b.Y)
	for y := low & -overlay.ChunkSide; y <= high; y += overlay.ChunkSide {
		for x := min(a.X, b.X) & -overlay.ChunkSide; x <= max(a.X, b.X); x += overlay.ChunkSide {
			if c := s.chunks.At(x, y).Load(); c != nil {
				first, last := overlay.TileIndex(0, max(low, y)), overlay.TileIndex(overlay.ChunkSide-1, min(high, y+overlay.ChunkSide-1))
				prefetch.Want(list, c)
				prefetch.WantAll(list, c.tiles[first:int(last)+1])
			}
		}
	}
}

// WantProfiles lists what the line needs next. It waits for what WantChunks listed.
func (s *Sight) WantProfiles(list *prefetch.List, a, b geo.Point) {
	for _, p := range [...]geo.Point{a, {X: (a.X + b.X) / 2, Y: (a.Y + b.Y) / 2}, b} {
		if c := s.chunks.At(p.X, p.Y).Load(); c != nil {
			prefetch.Want(list, c.profileAt(p))
		}
	}
}
