package sight

import (
	"moonstone/engine/geo"
	"moonstone/engine/overlay"
)

// bands is a set of heights, a bit for every eight. The first and the last bit also stand for all
// that is below and above.
type bands uint32

const everyBand = ^bands(0)

func band(z int) uint { return uint(max(geo.MinZ, min(geo.MaxZ, z))-geo.MinZ) >> 3 & 31 }

func bandsBetween(low, high int) bands {
	return everyBand << band(low) & (everyBand >> (31 - band(high)))
}

// chunk says at which heights each tile may stop a sample. Only there are the rules consulted.
type chunk struct {
	tiles [overlay.ChunkTiles]bands
	any   bands // at least the union of the tiles
}

func (c *chunk) bakeTile(o *overlay.Overlay, x, y int, ground overlay.Ground) {
	var blocked bands
	if !ground.Hole {
		blocked = bandsBetween(int(ground.Low)-1, int(ground.High))
	}
	var buf [8]overlay.Thing
	things := o.Things(x, y, buf[:0])
	for i := range things {
		if thing := &things[i]; thing.Opaque() || thing.Shut() {
			blocked |= bandsBetween(int(thing.Z)-1, int(thing.Top))
		}
	}
	if bareVoid(ground, things) {
		blocked = everyBand
	}
	c.tiles[overlay.TileIndex(x, y)] = blocked
	c.any |= blocked
}

func (s *Sight) chunkAt(x, y int) *chunk {
	if c := s.chunks.At(x, y).Load(); c != nil {
		return c
	}
	return s.bake(x&-overlay.ChunkSide, y&-overlay.ChunkSide)
}

// bake may run on several goroutines for one chunk; they all make the same thing.
func (s *Sight) bake(x0, y0 int) *chunk {
	c := new(chunk)
	var row [overlay.ChunkSide]overlay.Ground
	for y := y0; y < y0+overlay.ChunkSide; y++ {
		s.overlay.GroundRow(x0, y, row[:])
		for i, ground := range row {
			c.bakeTile(s.overlay, x0+i, y, ground)
		}
	}
	s.chunks.At(x0, y0).Store(c)
	return c
}

func (s *Sight) changed(at overlay.Change) {
	if c := s.chunks.At(at.X, at.Y).Load(); c != nil {
		c.bakeTile(s.overlay, at.X, at.Y, s.overlay.Ground(at.X, at.Y))
	}
}
