package sight

import (
	"math"

	"moonstone/engine/geo"
	"moonstone/engine/overlay"
	"moonstone/engine/terrain"
)

// line is one question of sight. This file answers it straight from the terrain and the overlay.
type line struct {
	a, b   geo.Point // the ends, ordered by x, then y, then z
	target geo.Point // the end that is looked at
	mutual bool      // both ends are looked at, and every shut door is opaque
}

func newLine(from, to geo.Point, mutual bool) line {
	if from.X > to.X || from.X == to.X && (from.Y > to.Y || from.Y == to.Y && from.Z > to.Z) {
		return line{to, from, to, mutual}
	}
	return line{from, to, to, mutual}
}

// stride is the distance between two samples. The conversions forbid fused multiply-add, which
// would round differently on some processors.
func (l *line) stride() (x, y, z float64) {
	dx, dy, dz := l.b.X-l.a.X, l.b.Y-l.a.Y, l.b.Z-l.a.Z
	length := math.Sqrt(float64(dx*dx + dy*dy))
	if dz != 0 {
		length = math.Sqrt(float64(length*length) + float64(dz*dz))
	}
	return float64(dx) / length, float64(dy) / length, float64(dz) / length
}

// clearByRules tests every sample in full. It is what the baked answer must equal.
func (l *line) clearByRules(o *overlay.Overlay) bool {
	inSpan := func(v float64, a, b int) bool { return v > float64(min(a, b))-0.5 && v < float64(max(a, b))+0.5 }
	round := func(v float64) int { return int(math.RoundToEven(v)) }
	dx, dy, dz := l.stride()
	x, y, z := float64(l.a.X), float64(l.a.Y), float64(l.a.Z)
	for inSpan(x, l.a.X, l.b.X) && inSpan(y, l.a.Y, l.b.Y) && inSpan(z, l.a.Z, l.b.Z) {
		if l.blockedAt(o, geo.Point{X: round(x), Y: round(y), Z: round(z)}) {
			return false
		}
		x, y, z = x+dx, y+dy, z+dz
	}
	return !l.blockedAt(o, l.b)
}

func (l *line) blockedAt(o *overlay.Overlay, sample geo.Point) bool {
	ground := o.Ground(sample.X, sample.Y)
	if !ground.Hole && l.spanBlocks(int(ground.Low), int(ground.High), sample) {
		return true
	}
	var buf [8]overlay.Thing
	things := o.Things(sample.X, sample.Y, buf[:0])
	for i := range things {
		if thing := &things[i]; l.obscures(thing, sample) && l.spanBlocks(int(thing.Z), int(thing.Top), sample) {
			return true
		}
	}
	return bareVoid(ground, things)
}

// obscures reports whether a thing on the sample's tile can stop this line.
func (l *line) obscures(thing *overlay.Thing, sample geo.Point) bool {
	if thing.Item && sample.Distance(l.b) == 0 {
		return false
	}
	if thing.Item && sample.Distance(l.a) == 0 && (thing.Flags&terrain.Door != 0 || thing.Shut()) {
		return false
	}
	return thing.Opaque() || l.mutual && thing.Shut() && !thing.Hidden
}

// spanBlocks reports whether the heights from low to high stop the sample. What encloses the end
// that is looked at does not hide it.
func (l *line) spanBlocks(low, high int, sample geo.Point) bool {
	encloses := func(p geo.Point) bool { return p.X == sample.X && p.Y == sample.Y && low <= p.Z+1 && high >= p.Z }
	if l.mutual {
		return encloses(sample) && !encloses(l.a) && !encloses(l.b)
	}
	return encloses(sample) && !encloses(l.target)
}

func bareVoid(ground overlay.Ground, things []overlay.Thing) bool {
	if !ground.Void {
		return false
	}
	for i := range things {
		if !things[i].Hidden {
			return false
		}
	}
	return true
}
