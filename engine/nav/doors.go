package nav

import (
	"slices"

	"moonstone/engine/geo"
	"moonstone/engine/overlay"
)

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

// markDoors brings the nearDoor trait of a tile's stands up to date.
func (g *Grid) markDoors(c *chunk, x, y int) {
	var near traits
	for i := range 9 {
		if slices.ContainsFunc(g.overlay.Items(x+i%3-1, y+i/3-1), isFixedBarrier) {
			near = nearDoor
		}
	}
	c.dropPlans()
	if c.shared {
		c.lowest, c.shared = new(*c.lowest), false
	}
	for n := c.bottom(x, y); n != noStand; n = c.above(n) {
		s := c.stand(n)
		s.traits = s.traits&^nearDoor | near
	}
}

func isBarrier(item overlay.Thing) bool { return item.Barrier != overlay.NoBarrier }

func isFixedBarrier(item overlay.Thing) bool { return isBarrier(item) && !item.Moving }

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
