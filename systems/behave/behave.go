// Package behave runs the native behaviours: flee, chase, follow, patrol and wander. At each think,
// the first of them that an NPC has and that has something to do acts.
//
// Workers decide for a batch of NPCs against a world that stands still. They take the plain strolls
// too, as a [movement.March]. What may need a route is then done in the order of the batch, so the
// result does not depend on the workers. Lua is called only when something happens, through on_behaviour.
//
// It also spends the thinks of NPCs that rest, in place of their on_think.
package behave

import (
	"slices"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/event"
	"moonstone/engine/tick"
	"moonstone/systems/hook"
	"moonstone/systems/movement"
	"moonstone/systems/pathing"
	"moonstone/systems/sense"
	"moonstone/systems/space"
)

const (
	// npcsPerShare is how many NPCs a worker decides for at a time.
	npcsPerShare = 1024
	// purposeCost is how many plain thinks one costs that may look around and follow a route.
	purposeCost = 40
)

// System runs behaviours.
type System struct {
	// OnIdleSound tells of each resting NPC that makes its idle sound with a player near.
	OnIdleSound event.Signal[ecs.Entity]

	store    *components.Store
	space    *space.Space
	workers  *tick.Workers
	senses   []*sense.Senses // for each worker
	movement *movement.System
	march    *movement.March
	pathing  *pathing.System
	scripts  hook.Scripts

	nonWandering     []*ecs.Query // a query for each behaviour but wander
	wanderers, minds *ecs.Query
	anyPurpose       bool
	anyRest          bool // one has rested since all were last roused

	npcs      []ecs.Entity
	plans     []*movement.Plan // for each share
	proposals [][]proposal     // for each share
	decideAt  func(worker, share int)
}

// proposal is what a worker leaves for the world's goroutine to do for one NPC.
type proposal struct {
	npc          ecs.Entity
	does         deed
	chance       uint8             // of a stroll, if its purposes leave it the think
	threat, prey components.Serial // what its senses found, if anything
}

type deed uint8

const (
	pursues deed = iota
	wanders      // it has no other behaviour, and has chosen to
	sounds
)

// New makes the system.
func New(store *components.Store, space *space.Space, workers *tick.Workers, senses *sense.Senses,
	movement *movement.System, pathing *pathing.System, scripts hook.Scripts,
) *System {
	s := &System{store: store, space: space, workers: workers, movement: movement, march: movement.NewMarch(workers), pathing: pathing, scripts: scripts}
	for range workers.Count() {
		s.senses = append(s.senses, senses.Twin())
	}
	s.wanderers, s.minds = store.World.Query(store.Wander), store.World.Query(store.Mind)
	for _, behaviour := range []ecs.Component{store.Flee, store.Chase, store.Follow, store.Patrol} {
		s.nonWandering = append(s.nonWandering, store.World.Query(behaviour))
	}
	s.decideAt = s.decideShare
	return s
}

// Afford is how many of the NPCs a budget of thinks covers, and how much of it they take. The last
// may overdraw it.
func (s *System) Afford(npcs []ecs.Entity, budget int) (count, cost int) {
	if s.notePurposes(); !s.anyPurpose {
		return min(len(npcs), budget), min(len(npcs), budget)
	}
	for ; count < len(npcs) && cost < budget; count++ {
		if cost++; s.hasPurpose(npcs[count]) {
			cost += purposeCost - 1
		}
	}
	return count, cost
}

func (s *System) notePurposes() {
	s.anyPurpose = slices.ContainsFunc(s.nonWandering, func(q *ecs.Query) bool { return q.Count() > 0 })
}

func (s *System) hasPurpose(npc ecs.Entity) bool {
	return s.store.Flee.Has(npc) || s.store.Chase.Has(npc) || s.store.Follow.Has(npc) || s.store.Patrol.Has(npc)
}

// Run gives each of the NPCs one think's worth of its behaviours.
func (s *System) Run(npcs []ecs.Entity) {
	if s.notePurposes(); !s.anyPurpose && !s.anyRest && s.wanderers.Count() == 0 {
		return
	}
	shares := tick.Shares(len(npcs), npcsPerShare)
	for len(s.plans) < shares {
		s.plans, s.proposals = append(s.plans, movement.NewPlan(npcsPerShare)), append(s.proposals, make([]proposal, 0, npcsPerShare))
	}
	s.npcs = npcs
	s.workers.Each(shares, 1, s.decideAt)
	s.march.Take(s.plans[:shares])
	for _, proposals := range s.proposals[:shares] {
		for _, p := range proposals {
			s.carryOut(p)
		}
	}
}

func (s *System) decideShare(worker, share int) {
	store, plan, proposals := s.store, s.plans[share], s.proposals[share][:0]
	for _, npc := range tick.Share(s.npcs, npcsPerShare, share) {
		at := store.Position.Get(npc)
		if at == nil { // its on_think has just taken it out of the world
			continue
		}
		var chance uint8
		if wander := store.Wander.Get(npc); wander != nil {
			chance = wander.Chance
		}
		if s.anyRest {
			restChance, soundOneIn := s.spendRest(npc)
			if chance = max(chance, restChance); soundOneIn > 0 && s.space.Watched(at.Place()) && s.roll(npc, 1, soundOneIn) {
				proposals = append(proposals, proposal{npc: npc, does: sounds})
			}
		}
		switch {
		case s.anyPurpose && s.hasPurpose(npc):
			p := s.perceive(npc, s.senses[worker])
			p.chance = chance
			proposals = append(proposals, p)
		case !s.roll(npc, int(chance), 100):
		case s.pathing.Astray(npc, *at) || !s.march.Admits(npc):
			proposals = append(proposals, proposal{npc: npc, does: wanders})
		default:
			d, steps := s.pathing.Stroll(npc, *at)
			plan.Wish(npc, *at, d, steps)
		}
	}
	s.march.Finish(plan)
	s.proposals[share] = proposals
}

// roll is true so many times in so many.
func (s *System) roll(npc ecs.Entity, times, in int) bool {
	return times > 0 && s.store.Random.Get(npc).IntN(in) < times
}

func (s *System) carryOut(p proposal) {
	switch {
	case p.does == sounds:
		s.OnIdleSound.Emit(p.npc)
	case p.does == wanders, !s.pursue(p) && s.roll(p.npc, int(p.chance), 100):
		s.pathing.Wander(p.npc)
	}
}

// pursue runs the behaviours but wander, until one of them has something to do.
func (s *System) pursue(p proposal) (acted bool) {
	acted = s.flee(p.npc, p.threat)
	if !acted {
		acted = s.chase(p.npc, p.prey)
	}
	if !acted {
		acted = s.follow(p.npc)
	}
	if !acted {
		acted = s.patrol(p.npc)
	}
	return acted
}
