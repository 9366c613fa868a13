// Package sight decides what can be seen from where.
package sight

import (
	"math"
	"sync/atomic"

	"moonstone/engine/geo"
	"moonstone/engine/overlay"
	"moonstone/engine/terrain"
)

const (
	// MaxDistance is how many tiles sight carries.
	MaxDistance = 25
	// EyeHeight is how far a mobile's eyes are above its feet.
	EyeHeight = 14
	// maxRise bounds the samples on a line. Nothing in the world is so far above anything else.
	maxRise = 1024
)

// Sight answers for one facet. It is safe for concurrent use while the overlay stays still.
type Sight struct {
	terrain *terrain.Map
	overlay *overlay.Overlay
	chunks  overlay.Table[atomic.Pointer[chunk]]
	// parked is the bakes of the chunks where something moves, whose place unbaked has taken.
	parked map[[2]int]*chunk
}

// New is the sight on m with the items of o, which it follows from now on.
func New(m *terrain.Map, o *overlay.Overlay) *Sight {
	s := &Sight{terrain: m, overlay: o, chunks: overlay.NewTable[atomic.Pointer[chunk]](m), parked: map[[2]int]*chunk{}}
	o.Watch(s.changed)
	o.WatchStructures(s.discard)
	o.WatchMotion(s.motionChanged)
	return s
}

// Clear reports whether the point to is visible from the point from. What encloses to does not
// hide it, but what encloses from does, so the answer may differ the other way round.
func (s *Sight) Clear(from, to geo.Point) bool { return s.clear(newLine(from, to, false)) }

// Between reports whether two mobiles, with their feet at a and b, see each other. The order of
// the two makes no difference, and a shut door between them always blocks.
func (s *Sight) Between(a, b geo.Point) bool {
	return s.clear(newLine(a.Raised(EyeHeight), b.Raised(EyeHeight), true))
}

func (s *Sight) clear(l line) bool {
	switch {
	case l.a.Distance(l.b) > MaxDistance || max(l.a.Z-l.b.Z, l.b.Z-l.a.Z) > maxRise:
		return false
	case l.a == l.b:
		return true
	case !s.terrain.Contains(l.a.X, l.a.Y) || !s.terrain.Contains(l.b.X, l.b.Y):
		return l.clearByRules(s.overlay)
	}
	return s.nothingNear(&l) || s.trace(&l)
}

// nothingNear reports whether no chunk round the line has a blocker at any of its heights.
func (s *Sight) nothingNear(l *line) bool {
	crossed := bandsBetween(min(l.a.Z, l.b.Z), max(l.a.Z, l.b.Z))
	for y := min(l.a.Y, l.b.Y) & -overlay.ChunkSide; y <= max(l.a.Y, l.b.Y); y += overlay.ChunkSide {
		for x := l.a.X & -overlay.ChunkSide; x <= l.b.X; x += overlay.ChunkSide {
			if s.chunkAt(x, y).any&crossed != 0 {
				return false
			}
		}
	}
	return true
}

// trace takes the same samples as clearByRules, but answers them from the bake.
func (s *Sight) trace(l *line) bool {
	dx, dy, dz := l.stride()
	x, y, z := float64(l.a.X), float64(l.a.Y), float64(l.a.Z)
	// Each coordinate moves one way only, so it can leave its span only past b.
	pastX, pastY, pastZ := reachOf(l.a.X, l.b.X), reachOf(l.a.Y, l.b.Y), reachOf(l.a.Z, l.b.Z)
	signY, signZ := math.Copysign(1, dy), math.Copysign(1, dz)

	var c *chunk
	chunkX, chunkY := -overlay.ChunkSide, 0
	for x < pastX && y*signY < pastY && z*signZ < pastZ {
		sample := geo.Point{X: round(x), Y: round(y), Z: round(z)}
		if uint((sample.X-chunkX)|(sample.Y-chunkY)) >= overlay.ChunkSide {
			c, chunkX, chunkY = s.chunkAt(sample.X, sample.Y), sample.X&-overlay.ChunkSide, sample.Y&-overlay.ChunkSide
		}
		if p := c.profileAt(sample); p.bands.has(sample.Z) && s.blocked(l, p, sample) {
			return false
		}
		x, y, z = x+dx, y+dy, z+dz
	}
	return !s.blocked(l, s.chunkAt(l.b.X, l.b.Y).profileAt(l.b), l.b)
}

// reachOf is the far end of the span from a to b, negated if the span runs downward.
func reachOf(a, b int) float64 {
	if b < a {
		return 0.5 - float64(b)
	}
	return 0.5 + float64(b)
}

// round rounds half to even: adding 1.5 * 2^52 leaves the whole part in the low bits.
func round(v float64) int { return int(int32(math.Float64bits(v + 3<<51))) }

func (s *Sight) blocked(l *line, p *profile, sample geo.Point) bool {
	if p.byRules {
		return l.blockedAt(s.overlay, sample)
	}
	for _, span := range p.spans[:p.count] {
		if l.spanBlocks(int(span.low), int(span.high), sample) {
			return true
		}
	}
	return false
}
