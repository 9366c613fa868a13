package movement

import (
	"slices"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/spatial"
	"moonstone/engine/tick"
)

// The map is cut into bands of whole rows of sectors, which are dealt out to lanes. Strides in
// different lanes cannot meet, so each lane is a job for a worker. The numbers are fixed, so that the
// outcome does not depend on how many workers there are.
const (
	bandHeight = 4 * spatial.SectorSize
	lanes      = 32
	// crossing is the lane of the strides that leave their band, which are taken last.
	crossing = lanes
	// turning is the lane of the strides that stay on their tile.
	turning = crossing + 1
	// parallelStrides is the fewest strides that are worth waking a worker for.
	parallelStrides = 256
	// warmPlans is how many plans ahead a lane has its memory fetched.
	warmPlans = 3
)

// stride is a turn, or a step to the next tile.
type stride struct {
	npc      ecs.Entity
	from, to components.Position
}

func (s *stride) steps() bool { return (s.from.X^s.to.X)|(s.from.Y^s.to.Y) != 0 }

func (s *stride) halt() { s.to.X, s.to.Y, s.to.Z = s.from.X, s.from.Y, s.from.Z }

func (s *stride) lane() int {
	band := uint(s.from.Y) / bandHeight
	switch {
	case !s.steps():
		return turning
	case band != uint(s.to.Y)/bandHeight:
		return crossing
	}
	return int(band % lanes)
}

// Plan is the strides of some NPCs, which one worker makes while the world stands still.
type Plan struct {
	wishes []stride
	byLane []stride
	starts [turning + 2]int // of each lane in byLane

	firstChange int    // where its entries begin in the space's changes
	steps       uint64 // taken
}

func (p *Plan) lane(lane int) []stride { return p.byLane[p.starts[lane]:p.starts[lane+1]] }

// NewPlan makes a plan with room for so many NPCs.
func NewPlan(npcs int) *Plan {
	return &Plan{wishes: make([]stride, 0, npcs), byLane: make([]stride, 0, npcs)}
}

// March takes the turns and the walking steps of a great many awake NPCs at once, on all the workers.
// Each NPC may be in one plan, once.
type March struct {
	*System
	workers *tick.Workers

	plans            []*Plan
	takeAt, settleAt func(worker, item int)
}

// NewMarch makes a march by the system's rules.
func (s *System) NewMarch(workers *tick.Workers) *March {
	m := &March{System: s, workers: workers}
	m.takeAt, m.settleAt = m.takeLane, m.settle
	return m
}

// Admits reports whether an NPC can be in a plan. Any other must use [System.Step].
func (m *March) Admits(npc ecs.Entity) bool {
	return m.space.ChangeOf(npc) == nil && !m.passesMobiles(npc, m.store.Mobile.Get(npc))
}

// Wish adds to a plan that an NPC turns, and perhaps steps.
func (p *Plan) Wish(npc ecs.Entity, at components.Position, d geo.Direction, steps bool) {
	to := at
	to.Facing, to.Running = d, false
	if steps {
		dx, dy := d.Offset()
		to.X, to.Y = at.X+int16(dx), at.Y+int16(dy)
	}
	p.wishes = append(p.wishes, stride{npc, at, to})
}

// Finish tries a plan's wishes against the terrain, and readies it for Take.
func (m *March) Finish(p *Plan) {
	for i := range p.wishes {
		wish := &p.wishes[i]
		m.space.Facet(wish.from.Facet).Grid.Warm(wish.from.Point(), wish.to.Facing, m.kinds.Mover(m.store.Mobile.Get(wish.npc)))
	}
	var next [turning + 2]int
	strides := p.wishes[:0]
	for _, wish := range p.wishes {
		mobile := m.store.Mobile.Get(wish.npc)
		if wish.steps() {
			to, _ := m.overTerrain(&wish.from, mobile, wish.to.Facing)
			wish.to.X, wish.to.Y, wish.to.Z = int16(to.X), int16(to.Y), int8(to.Z)
		}
		if !mobile.Is(components.Frozen) && (wish.steps() || wish.to.Facing != wish.from.Facing) {
			strides = append(strides, wish)
			next[wish.lane()+1]++
		}
	}
	for lane := range turning + 1 {
		next[lane+1] += next[lane]
	}
	p.starts, p.wishes, p.byLane = next, p.wishes[:0], slices.Grow(p.byLane[:0], len(strides))[:len(strides)]
	for i := range strides {
		lane := strides[i].lane()
		p.byLane[next[lane]] = strides[i]
		next[lane]++
	}
}

// Take carries out finished plans, before anything else changes. Of two NPCs that make for one tile,
// the second only turns.
func (m *March) Take(plans []*Plan) {
	total := 0
	for _, p := range plans {
		p.firstChange = len(m.space.Changes()) + total
		total += len(p.byLane)
	}
	m.space.ReserveChanges(total)
	m.plans = plans
	lanesEach := 1
	if total < parallelStrides {
		lanesEach = lanes
	}
	m.workers.Each(lanes, lanesEach, m.takeAt)
	m.takeLane(0, crossing)
	m.workers.Each(len(plans), 1, m.settleAt)
	for _, p := range plans {
		m.Steps += p.steps
	}
}

// takeLane moves the NPCs of one lane in the index.
func (m *March) takeLane(_, lane int) {
	warmed := 0
	for i, p := range m.plans {
		for ; warmed < min(i+warmPlans, len(m.plans)); warmed++ {
			for _, s := range m.plans[warmed].lane(lane) {
				m.space.Facet(s.to.Facet).NPCs.Warm(s.to.Point())
			}
		}
		strides := p.lane(lane)
		for j := range strides {
			if s := &strides[j]; m.Occupied(s.to.Place()) {
				s.halt()
			} else {
				m.space.Reindex(s.npc, s.from, s.to)
			}
		}
	}
}

func (m *March) settle(_, plan int) {
	p, steps := m.plans[plan], uint64(0)
	for i := range p.byLane {
		s := &p.byLane[i]
		if m.space.Settle(p.firstChange+i, s.npc, s.to); s.steps() {
			steps++
		}
	}
	p.steps = steps
}
