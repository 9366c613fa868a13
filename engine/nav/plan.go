package nav

import "moonstone/engine/overlay"

// exits is the steps from a stand that end on one pair of storeys: the lowest two, or the next two, and so on.
// Those that end on the lower of the pair are in the low byte. Few stairs, tables or ledges lead to another pair.
type exits uint16

// either is some steps, on whichever storey they end.
func either(steps directions) exits { return exits(steps) * 0x0101 }

func (e exits) steps() directions { return directions(e | e>>8) }

// isIntricate tells a stand that is near a door, or has steps to another pair than its own. Its exits have
// every bit set, so this holds even after some steps have been taken away.
func (e exits) isIntricate() bool { return e&(e>>8) != 0 }

// exitsOnto is those of some steps from stand n that end on a pair of storeys.
func (c *chunk) exitsOnto(n int, steps directions, pair uint8) exits {
	landing := c.stand(n).traits.storey()
	if landing == mixedStoreys {
		return exits(steps&c.stepsOnto(n, 2*pair)) | exits(steps&c.stepsOnto(n, 2*pair+1))<<8
	}
	return exits(steps) << (landing % 2 * 8) * exits(count(landing/2 == pair))
}

// plan is one storey of a chunk as the arena wants it, with nothing left to work out. It holds the complement of
// each stand's exits, so that memory into which no plan has been copied reads as intricate.
type plan [chunkTiles]exits

// plans is a plan for each of a chunk's storeys that the arena has room for.
type plans struct {
	lowest plan
	upper  []plan
}

// openPlans is those of the chunks in which every step can be taken.
var openPlans = func() (p plans) {
	for tile := range p.lowest {
		p.lowest[tile] = ^exits(everyWay)
	}
	return p
}()

// planOf is the plan of a storey that the chunk has. It is drawn when first needed.
func (c *chunk) planOf(storey uint8, m Mover) *plan {
	slot := &c.plans[m/CutsCorners&1]
	p := slot.Load()
	if p == nil {
		p = c.drawPlans(m)
		slot.Store(p)
	}
	return p.storey(storey)
}

func (p *plans) storey(n uint8) *plan {
	if n == 0 {
		return &p.lowest
	}
	return &p.upper[n-1]
}

func (c *chunk) drawPlans(m Mover) *plans {
	if s := c.lowest[0]; c.shared && s.enterable == everyWay && s.traits&^level == exists {
		return &openPlans
	}
	p := &plans{upper: make([]plan, min(c.height, arenaStoreys)-1)}
	for n := range c.stands() {
		s, at, storey := c.stand(n), c.point(n), c.storeyOf(n)
		steps := m.allowed(s.enterable)
		if e := c.exitsOnto(n, steps, storey/2); storey < arenaStoreys && s.traits&nearDoor == 0 && e.steps() == steps {
			p.storey(storey)[overlay.TileIndex(at.X, at.Y)] = ^e
		}
	}
	return p
}

// dropPlans has the plans drawn afresh.
func (c *chunk) dropPlans() {
	for i := range c.plans {
		c.plans[i].Store(nil)
	}
}
