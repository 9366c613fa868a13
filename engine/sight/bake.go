package sight

import (
	"math/bits"
	"slices"

	"moonstone/engine/geo"
	"moonstone/engine/overlay"
)

// bands is a set of heights, a bit for every eight. It repeats every 256.
type bands uint32

const everyBand = ^bands(0)

func (b bands) has(z int) bool { return b>>(z>>3&31)&1 != 0 }

func bandsBetween(low, high int) bands {
	count := min(32, high>>3-low>>3+1)
	return bands(bits.RotateLeft32(uint32(everyBand>>(32-count)), low>>3))
}

// profile is what stops sight on one tile.
type profile struct {
	bands   bands // outside these, nothing does
	byRules bool  // the spans do not tell all, as on a tile with a door
	count   uint8
	spans   [5]span
}

type span struct{ low, high int8 }

func (p *profile) add(low, high int) {
	p.bands |= bandsBetween(low-1, high)
	if int(p.count) == len(p.spans) || high > geo.MaxZ {
		p.byRules = true
		return
	}
	p.spans[p.count] = span{int8(low), int8(high)}
	p.count++
}

func newProfile(o *overlay.Overlay, x, y int, ground overlay.Ground) (p profile) {
	if !ground.Hole {
		p.add(int(ground.Low), int(ground.High))
	}
	var buf [8]overlay.Thing
	things := o.Fixed(x, y, buf[:0])
	for i := range things {
		if thing := &things[i]; thing.Opaque() || thing.Shut() {
			p.add(int(thing.Z), int(thing.Top))
			p.byRules = p.byRules || thing.Item
		}
	}
	if bareVoid(ground, things) {
		return profile{bands: everyBand, byRules: true}
	}
	return p
}

// chunk is the profiles of a square of tiles. Most tiles are alike, so each takes a byte.
type chunk struct {
	profiles []profile
	any      bands // the union of their bands
	tiles    [overlay.ChunkTiles]uint8
}

func (c *chunk) profileAt(p geo.Point) *profile {
	return &c.profiles[c.tiles[overlay.TileIndex(p.X, p.Y)]]
}

// set gives a tile a profile, and reports whether there was room. For a new chunk there always is.
func (c *chunk) set(x, y int, p profile) bool {
	i := len(c.profiles) - 1
	for i >= 0 && (c.profiles[i].bands != p.bands || c.profiles[i] != p) {
		i--
	}
	if i < 0 {
		if i = len(c.profiles); i == overlay.ChunkTiles {
			return false
		}
		c.profiles = append(c.profiles, p)
		c.any |= p.bands
	}
	c.tiles[overlay.TileIndex(x, y)] = uint8(i)
	return true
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
			c.set(x0+i, y, newProfile(s.overlay, x0+i, y, ground))
		}
	}
	c.profiles = slices.Clone(c.profiles)
	s.chunks.At(x0, y0).Store(c)
	return c
}

func (s *Sight) changed(at overlay.Change) {
	c := s.chunks.At(at.X, at.Y).Load()
	if c == unbaked {
		c = s.parked[[2]int{at.X & -overlay.ChunkSide, at.Y & -overlay.ChunkSide}]
	}
	if c != nil && !c.set(at.X, at.Y, newProfile(s.overlay, at.X, at.Y, s.overlay.Ground(at.X, at.Y))) {
		s.discard(geo.Rect{X1: at.X, Y1: at.Y, X2: at.X, Y2: at.Y})
	}
}

func (s *Sight) discard(area geo.Rect) {
	for x, y := range s.overlay.Chunks(area) {
		if slot := s.chunks.At(x, y); slot.Load() == unbaked {
			delete(s.parked, [2]int{x, y})
		} else {
			slot.Store(nil)
		}
	}
}

// unbaked is the chunk whose every tile is left to the rules. Standing in for those where something moves,
// it spares the lines elsewhere a test.
var unbaked = &chunk{profiles: []profile{{bands: everyBand, byRules: true}}, any: everyBand}

func (s *Sight) motionChanged(m overlay.Motion) {
	slot, corner := s.chunks.At(m.X, m.Y), [2]int{m.X, m.Y}
	if !m.Begins {
		slot.Store(s.parked[corner])
		delete(s.parked, corner)
	} else if baked := slot.Swap(unbaked); baked != nil {
		s.parked[corner] = baked
	}
}
