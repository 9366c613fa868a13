package nav

import (
	"slices"
	"sync"
	"sync/atomic"

	"moonstone/engine/geo"
	"moonstone/engine/overlay"
	"moonstone/engine/prefetch"
	"moonstone/engine/terrain"
)

// Grid answers for one facet. It is safe for concurrent use while the overlay stays still.
type Grid struct {
	terrain       *terrain.Map
	overlay       *overlay.Overlay
	width, height int
	chunks        [Walks | Swims + 1]overlay.Table[atomic.Pointer[chunk]] // by gait; none for no gait
	floors        [Walks | Swims + 1]overlay.Table[atomic.Pointer[floor]] // of the chunks, which a step need not then fetch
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
	return g
}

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

// stepAdrift is a step from a height that is no stand. The bake can still refuse it.
func (g *Grid) stepAdrift(from geo.Point, d geo.Direction, m Mover) (z int, ok bool) {
	if to := from.Moved(d); !g.covers(to.X, to.Y, m) || g.lowestAt(to.X, to.Y, m).traits&exists == 0 {
		return 0, false
	}
	return g.stepByRules(from, d, m)
}

// DoorAhead is the closed, unlocked door on the tile that a step enters, at the height of someone
// who stands at from.
func (g *Grid) DoorAhead(from geo.Point, d geo.Direction) (id uint32, ok bool) {
	to := from.Moved(d)
	z, ok := 0, false
	for _, item := range g.overlay.Items(to.X, to.Y) {
		if item.Barrier != overlay.Closed {
			continue
		}
		if z, ok = g.Step(from, d, Walks|CutsCorners|PassesDoors); !ok {
			z = from.Z
		}
		if obstructs(&item, z, max(z, from.Z)+bodyHeight) {
			return item.ID, true
		}
	}
	return 0, false
}

// Heights appends to buf every height at which m can stand on the tile, from the lowest up.
func (g *Grid) Heights(x, y int, m Mover, buf []int) []int {
	if !g.covers(x, y, m) {
		return buf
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

// Covered reports whether p is indoors: a static of its tile is more than 10 above it.
func (g *Grid) Covered(p geo.Point) bool {
	const clearance = 10
	return slices.ContainsFunc(g.terrain.Statics(p.X, p.Y), func(static terrain.Static) bool {
		return int(static.Z) > p.Z+clearance
	})
}

// barred reports whether a barrier that m does not pass takes up the room at p.
func (g *Grid) barred(p geo.Point, m Mover) bool {
	for _, item := range g.overlay.Items(p.X, p.Y) {
		if isBarrier(item) && !m.passes(item.Barrier) && obstructs(&item, p.Z, p.Z+bodyHeight) {
			return true
		}
	}
	return false
}

// routeSteps is the steps that a route may take from a stand.
func (g *Grid) routeSteps(c *chunk, n int, m Mover) directions {
	s := c.stand(n)
	if s.traits&nearDoor == 0 {
		return m.allowed(s.enterable)
	}
	return g.stepsPastDoors(c.point(n), m.allowed(s.enterable), m)
}

// stepsPastDoors keeps those of the steps that barriers neither stop nor send to another height.
// A door that has yet to be opened is entered and left straight, clear of where it will swing.
func (g *Grid) stepsPastDoors(from geo.Point, steps directions, m Mover) directions {
	if m&PassesDoors != 0 {
		return steps
	}
	if m&OpensDoors != 0 && g.barred(from, m&^OpensDoors) {
		steps &= straights
	}
	var buf thingBuffer
	left := g.column(from.X, from.Y, m, &buf)
	f := left.footing(from.Z, m)
	var enterable, unopened directions
	for d := range geo.Direction(geo.Directions) {
		to := from.Moved(d)
		z, ok := g.enter(to, f, m|PassesDoors, &buf)
		if !ok {
			continue
		}
		enterable |= 1 << d
		for _, item := range g.overlay.Items(to.X, to.Y) {
			if isBarrier(item) && obstructs(&item, z, f.head(z)) {
				unopened |= 1 << d
				if !m.passes(item.Barrier) {
					steps &^= 1 << d
				}
			}
		}
	}
	return steps & (straights | m.allowed(enterable&^unopened))
}

// routeStepFromAnywhere is a route's first step from a height that need not be a stand.
func (g *Grid) routeStepFromAnywhere(from geo.Point, d geo.Direction, m Mover) (to geo.Point, ok bool) {
	if d.Diagonal() {
		m &^= OpensDoors
	}
	to = from.Moved(d)
	to.Z, ok = g.stepByRules(from, d, m)
	return to, ok
}

func (g *Grid) bounds() geo.Rect { return geo.Rect{X2: g.width - 1, Y2: g.height - 1} }

func overlap(a, b geo.Rect) geo.Rect {
	return geo.Rect{X1: max(a.X1, b.X1), Y1: max(a.Y1, b.Y1), X2: min(a.X2, b.X2), Y2: min(a.Y2, b.Y2)}
}
