package nav

import (
	"math"
	"slices"

	"moonstone/engine/geo"
	"moonstone/engine/overlay"
	"moonstone/engine/terrain"
)

// This file is the rules of movement, worked straight from the terrain and the overlay. The bake
// is made with them and tested against them, and they answer whatever it does not hold.

const (
	bodyHeight = 16
	stepHeight = 2
)

// column is a tile as one mover meets it.
type column struct {
	overlay.Ground
	things []overlay.Thing
}

// footing is how a mover stands on the tile it is leaving.
type footing struct {
	z     int // its own height
	base  int // the bottom of what it stands on
	reach int // the top of it
}

// thingBuffer is room for the things of nearly any tile.
type thingBuffer [8]overlay.Thing

func (g *Grid) column(x, y int, m Mover, buf *thingBuffer) column {
	return column{g.overlay.Ground(x, y), m.meets(g.overlay.Things(x, y, buf[:0]))}
}

// meets drops the barriers that m passes. Here OpensDoors passes closed doors, as on a route.
func (m Mover) meets(things []overlay.Thing) []overlay.Thing {
	kept := 0
	for i := range things {
		if !m.passes(things[i].Barrier) {
			things[kept] = things[i]
			kept++
		}
	}
	return things[:kept]
}

func (m Mover) passes(b overlay.Barrier) bool {
	return b != overlay.NoBarrier && (m&PassesDoors != 0 || m&OpensDoors != 0 && b == overlay.Closed)
}

func (g *Grid) stepByRules(from geo.Point, d geo.Direction, m Mover) (z int, ok bool) {
	if to := from.Moved(d); !g.terrain.Contains(to.X, to.Y) {
		return 0, false
	}
	var buf thingBuffer
	left := g.column(from.X, from.Y, m, &buf)
	f := left.footing(from.Z, m)
	if z, ok = g.enter(from.Moved(d), f, m, &buf); !ok || !d.Diagonal() {
		return z, ok
	}
	// One free side settles it for a mover that cuts corners, and one blocked side for any other.
	if _, ok = g.enter(from.Moved(d.Turned(-1)), f, m, &buf); ok != (m&CutsCorners != 0) {
		_, ok = g.enter(from.Moved(d.Turned(1)), f, m, &buf)
	}
	return z, ok
}

func (g *Grid) enter(tile geo.Point, f footing, m Mover, buf *thingBuffer) (z int, ok bool) {
	entered := g.column(tile.X, tile.Y, m, buf)
	return entered.enter(f, m)
}

func (c *column) landUsable(m Mover) bool {
	if c.Impassable {
		return !c.Hole && c.Wet && m&Swims != 0
	}
	return !c.Hole && m&Walks != 0
}

func (c *column) footing(z int, m Mover) footing {
	base, level, reach, found := z, 0, z, false
	if c.landUsable(m) && int(c.Middle) <= z {
		base, level, reach, found = int(c.Low), int(c.Middle), int(c.High), true
	}
	for i := range c.things {
		thing := &c.things[i]
		top := int(thing.Top)
		if m.restsOn(thing, thing.Flags&terrain.Surface != 0) && top <= z && (!found || top >= level) {
			base, level, reach, found = int(thing.Z), top, max(reach, int(thing.Crown)), true
		}
	}
	return footing{z, base, max(reach, z)}
}

func (m Mover) restsOn(thing *overlay.Thing, surface bool) bool {
	wet := thing.Flags&terrain.Wet != 0
	return (surface || wet && m&Swims != 0) && (wet || m&Walks != 0)
}

// enter is the height at which a mover comes to stand: the nearest on offer, the lower of two.
func (c *column) enter(f footing, m Mover) (z int, ok bool) {
	if c.landOffers(f, m) {
		z, ok = int(c.Middle), true
	}
	for i := range c.things {
		top := int(c.things[i].Top)
		nearer := !ok || abs(top-f.z) < abs(z-f.z) || abs(top-f.z) == abs(z-f.z) && top < z
		if nearer && c.thingOffers(&c.things[i], f, m) {
			z, ok = top, true
		}
	}
	return z, ok
}

// heights appends every height that entering the tile can give, from the lowest up.
func (c *column) heights(m Mover, buf []int) []int {
	anywhere := footing{base: math.MinInt16, reach: math.MaxInt16}
	start := len(buf)
	if c.landOffers(anywhere, m) {
		buf = append(buf, int(c.Middle))
	}
	for i := range c.things {
		if top := int(c.things[i].Top); c.thingOffers(&c.things[i], anywhere, m) {
			if at, known := slices.BinarySearch(buf[start:], top); !known {
				buf = slices.Insert(buf, start+at, top)
			}
		}
	}
	return buf
}

func (c *column) landOffers(f footing, m Mover) bool {
	return c.landUsable(m) && int(c.Low) <= f.reach+stepHeight && c.roomAt(int(c.Middle), f)
}

func (c *column) thingOffers(thing *overlay.Thing, f footing, m Mover) bool {
	if thing.Movable || !m.restsOn(thing, thing.Flags&(terrain.Surface|terrain.Impassable) == terrain.Surface) {
		return false
	}
	edge, top, land := int(thing.Crown), int(thing.Top), int(c.Middle)
	if thing.Flags&terrain.Bridge != 0 {
		edge = int(thing.Z)
	}
	buried := !c.Hole && int(min(thing.Crown, thing.Z+stepHeight)) < land && top < land && f.head(top) > int(c.Low)
	return edge <= f.reach+stepHeight && !buried && c.roomAt(top, f)
}

// head is how high the mover needs room in order to step to height z.
func (f footing) head(z int) int { return max(z, f.base) + bodyHeight }

func (c *column) roomAt(z int, f footing) bool {
	for i := range c.things {
		if obstructs(&c.things[i], z, f.head(z)) {
			return false
		}
	}
	return true
}

func obstructs(thing *overlay.Thing, feet, head int) bool {
	return thing.Solid() && int(thing.Top) > feet && int(thing.Z) < head
}
