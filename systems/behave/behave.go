// Package behave runs the native behaviours: flee, chase, follow, patrol and wander. At each think,
// the first of them that an NPC has and that has something to do acts.
//
// Workers decide for a batch of NPCs against a world that stands still. Their proposals are then
// carried out in sector order, so the result does not depend on the workers. Lua is called only when
// something happens, through on_behaviour.
package behave

import (
	"slices"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/spatial"
	"moonstone/engine/tick"
	"moonstone/systems/hook"
	"moonstone/systems/movement"
	"moonstone/systems/pathing"
	"moonstone/systems/sense"
	"moonstone/systems/space"
)

// npcsPerShare is how many NPCs a worker decides for at a time.
const npcsPerShare = 512

// System runs behaviours.
type System struct {
	store    *components.Store
	space    *space.Space
	workers  *tick.Workers
	senses   []*sense.Senses // for each worker
	movement *movement.System
	pathing  *pathing.System
	scripts  hook.Scripts

	purposeful []*ecs.Query // a query for each behaviour but wander
	wanderers  *ecs.Query
	anyPurpose bool

	npcs     []ecs.Entity
	shares   [][]proposal
	order    []uint64
	decideAt func(worker, share int)
}

// proposal is what a worker decided for one NPC.
type proposal struct {
	npc  ecs.Entity
	to   components.Position // where a step ends; otherwise where the NPC is. With the way to face
	kind proposalKind
	// For deliberate, the mobiles that the NPC's senses found, if any.
	threat, prey components.Serial
}

type proposalKind uint8

const (
	turn proposalKind = iota
	step
	goHome
	deliberate // it has a behaviour besides wander, which may need a route
)

// New makes the system.
func New(store *components.Store, space *space.Space, workers *tick.Workers, senses *sense.Senses,
	movement *movement.System, pathing *pathing.System, scripts hook.Scripts,
) *System {
	s := &System{store: store, space: space, workers: workers, movement: movement, pathing: pathing, scripts: scripts}
	for range workers.Count() {
		s.senses = append(s.senses, senses.Twin())
	}
	s.wanderers = store.World.Query(store.Wander)
	for _, behaviour := range []ecs.Component{store.Flee, store.Chase, store.Follow, store.Patrol} {
		s.purposeful = append(s.purposeful, store.World.Query(behaviour))
	}
	s.decideAt = s.decideShare
	return s
}

// Run gives each of the NPCs one think's worth of its behaviours.
func (s *System) Run(npcs []ecs.Entity) {
	s.anyPurpose = slices.ContainsFunc(s.purposeful, func(q *ecs.Query) bool { return q.Count() > 0 })
	if !s.anyPurpose && s.wanderers.Count() == 0 {
		return
	}
	shares := (len(npcs) + npcsPerShare - 1) / npcsPerShare
	for len(s.shares) < shares {
		s.shares = append(s.shares, make([]proposal, 0, npcsPerShare))
	}
	s.npcs = npcs
	s.workers.Each(shares, 1, s.decideAt)

	s.order = s.order[:0]
	for share, proposals := range s.shares[:shares] {
		for i := range proposals {
			to := &proposals[i].to
			s.order = append(s.order, uint64(to.Facet)<<60|uint64(spatial.SectorOrder(to.Point()))<<32|uint64(share*npcsPerShare+i))
		}
	}
	slices.Sort(s.order)
	for _, key := range s.order {
		s.carryOut(&s.shares[uint32(key)/npcsPerShare][key%npcsPerShare])
	}
}

func (s *System) decideShare(worker, share int) {
	store, proposals := s.store, s.shares[share][:0]
	npcs := s.npcs[share*npcsPerShare:]
	for _, npc := range npcs[:min(len(npcs), npcsPerShare)] {
		switch {
		case !store.Position.Has(npc): // its on_think has just taken it out of the world
		case s.anyPurpose && (store.Flee.Has(npc) || store.Chase.Has(npc) || store.Follow.Has(npc) || store.Patrol.Has(npc)):
			proposals = append(proposals, s.perceive(npc, s.senses[worker]))
		case s.feelsLikeWandering(npc):
			proposals = append(proposals, s.proposeStroll(npc))
		}
	}
	s.shares[share] = proposals
}

func (s *System) feelsLikeWandering(npc ecs.Entity) bool {
	wander := s.store.Wander.Get(npc)
	return wander != nil && s.store.Random.Get(npc).IntN(100) < int(wander.Chance)
}

func (s *System) proposeStroll(npc ecs.Entity) proposal {
	p := proposal{npc: npc, to: *s.store.Position.Get(npc), kind: turn}
	if s.pathing.Astray(npc, p.to) {
		p.kind = goHome
		return p
	}
	d, steps := s.pathing.Stroll(npc, p.to)
	if p.to.Facing = d; steps {
		if to, outcome := s.movement.Check(npc, d); outcome == movement.Moved {
			p.to, p.kind = components.PositionAt(geo.Place{Point: to, Facet: p.to.Facet}, d), step
		}
	}
	return p
}

func (s *System) carryOut(p *proposal) {
	switch p.kind {
	case turn:
		s.movement.Turn(p.npc, p.to.Facing)
	case step:
		s.movement.Commit(p.npc, p.to.Place(), p.to.Facing)
	case goHome:
		s.pathing.Wander(p.npc)
	case deliberate:
		if !s.flee(p.npc, p.threat) && !s.chase(p.npc, p.prey) && !s.follow(p.npc) && !s.patrol(p.npc) && s.feelsLikeWandering(p.npc) {
			s.pathing.Wander(p.npc)
		}
	}
}
