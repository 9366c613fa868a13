package nav

import (
	"slices"

	"moonstone/engine/geo"
	"moonstone/engine/overlay"
	"moonstone/engine/terrain"
)

// Heights appends to buf every height at which m can stand on the tile, from the lowest up.
func (g *Grid) Heights(x, y int, m Mover, buf []int) []int {
	if !g.covers(x, y, m) {
		return buf
	}
	if g.overlay.Moving(x, y) {
		return g.heightsByRules(x, y, m, buf)
	}
	if s := g.lowestAt(x, y, m); s.traits&(exists|under|nearDoor) == exists {
		return append(buf, int(s.z))
	}
	c := g.chunkAt(x, y, m)
	for n := c.bottom(x, y); n != noStand; n = c.above(n) {
		s := c.stand(n)
		if s.traits&nearDoor == 0 || !g.barred(geo.Point{X: x, Y: y, Z: int(s.z)}, m&^OpensDoors) {
			buf = append(buf, int(s.z))
		}
	}
	return buf
}

// StandingZ is the highest place on the tile where m can stand that is no higher than atMost.
func (g *Grid) StandingZ(x, y, atMost int, m Mover) (z int, ok bool) {
	var buf [8]int
	for _, height := range g.Heights(x, y, m, buf[:0]) {
		if height <= atMost {
			z, ok = height, true
		}
	}
	return z, ok
}

// GroundZ is the height of the land in the middle of a tile, whether or not it can be stood on.
func (g *Grid) GroundZ(x, y int) int { return int(g.overlay.Ground(x, y).Middle) }

// IsWater reports whether the land of a tile, or any static or item on it, is wet.
func (g *Grid) IsWater(x, y int) bool {
	var buf thingBuffer
	c := g.column(x, y, 0, &buf)
	return c.Wet && g.terrain.Contains(x, y) ||
		slices.ContainsFunc(c.things, func(thing overlay.Thing) bool { return thing.Flags&terrain.Wet != 0 })
}

// Covered reports whether p is indoors: a static of its tile, or a part of a structure, is more than 10 above it.
func (g *Grid) Covered(p geo.Point) bool {
	const clearance = 10
	return slices.ContainsFunc(g.overlay.Statics(p.X, p.Y), func(static terrain.Static) bool {
		return int(static.Z) > p.Z+clearance
	})
}
