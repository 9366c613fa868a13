package nav

import (
	"moonstone/engine/geo"
	"moonstone/engine/overlay"
	"moonstone/engine/prefetch"
)

// Step is the height at which a step ends, if it can be taken. Other mobiles are not considered.
func (g *Grid) Step(from geo.Point, d geo.Direction, m Mover) (z int, ok bool) {
	if !g.covers(from.X, from.Y, m) {
		return g.stepByRules(from, d, m&^OpensDoors)
	}
	floors := &g.floors[m.gait()]
	if here := floors.At(from.X, from.Y).Load(); here != nil {
		// Most steps go from one tile's lowest stand to another's. A refused or level one looks at its
		// own tile again, so that nothing here branches on the answer.
		if s := here[overlay.TileIndex(from.X, from.Y)]; int(s.z) == from.Z && s.traits.plain() {
			allowed := int(m.allowed(s.enterable) >> (d & 7) & 1)
			moves := allowed &^ int(s.traits/level)
			dx, dy := d.Offset()
			x, y := from.X+dx*moves, from.Y+dy*moves
			if next := floors.At(x, y).Load(); next != nil {
				return int(next[overlay.TileIndex(x, y)].z) * allowed, allowed != 0
			}
		}
	}
	return g.stepAmongStoreys(from, d, m&^OpensDoors)
}

func (g *Grid) stepAmongStoreys(from geo.Point, d geo.Direction, m Mover) (z int, ok bool) {
	if g.overlay.Moving(from.X, from.Y) {
		return g.stepByRules(from, d, m)
	}
	n, s := int(overlay.TileIndex(from.X, from.Y)), g.lowestAt(from.X, from.Y, m)
	if int(s.z) != from.Z || s.traits&exists == 0 {
		if s.traits&under == 0 {
			return g.stepAdrift(from, d, m)
		}
		c := g.chunkAt(from.X, from.Y, m)
		if n = c.find(from); n == noStand {
			return g.stepAdrift(from, d, m)
		}
		s = *c.stand(n)
	}
	switch {
	case !m.allowed(s.enterable).has(d):
		return 0, false
	case s.traits&nearDoor != 0:
		return g.stepByRules(from, d, m)
	case s.traits&level != 0:
		return from.Z, true
	}
	to := from.Moved(d)
	next := g.chunkAt(to.X, to.Y, m)
	return int(next.stand(g.chunkAt(from.X, from.Y, m).landing(n, d, next, to.X, to.Y)).z), true
}

// stepAdrift is a step from a height that is no stand. The bake can still refuse it.
func (g *Grid) stepAdrift(from geo.Point, d geo.Direction, m Mover) (z int, ok bool) {
	if to := from.Moved(d); !g.covers(to.X, to.Y, m) || g.lowestAt(to.X, to.Y, m).traits&exists == 0 {
		return 0, false
	}
	return g.stepByRules(from, d, m)
}

// Warm asks the processor to fetch what a step from p will soon need.
func (g *Grid) Warm(p geo.Point, d geo.Direction, m Mover) {
	to := p.Moved(d)
	g.warm(p.X, p.Y, m)
	g.warm(to.X, to.Y, m)
}

func (g *Grid) warm(x, y int, m Mover) {
	if g.covers(x, y, m) {
		if f := g.floors[m.gait()].At(x, y).Load(); f != nil {
			prefetch.At(&f[overlay.TileIndex(x, y)])
		}
	}
}
