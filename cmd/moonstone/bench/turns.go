package bench

import (
	"math"
	"time"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/shard"
)

// turns watches how the budgets share thinks and searches among the NPCs that are there at the start.
type turns struct {
	world   *shard.Shard
	npcs    []ecs.Entity
	bySlot  []served
	thought []ecs.Entity // in this tick, to be counted once it has been timed
	waiting bool         // some search was queued after the last tick
	waitMax int32
}

type served struct {
	thinks int32
	waited int32 // the ticks for which its present search has been queued
}

func newTurns(world *shard.Shard) *turns {
	entities := world.Store.World
	t := &turns{world: world, npcs: entities.Query(world.Store.Mind).Entities(), bySlot: make([]served, entities.Slots())}
	t.thought = make([]ecs.Entity, 0, len(t.npcs))
	world.Thinks.Observe(func(npcs []ecs.Entity) { t.thought = append(t.thought, npcs...) })
	return t
}

func (t *turns) afterTick() {
	for _, npc := range t.thought {
		if npc.Slot() < len(t.bySlot) {
			t.bySlot[npc.Slot()].thinks++
		}
	}
	t.thought = t.thought[:0]

	waited := t.waiting
	if t.waiting = t.world.Pathing.Stats().Queued > 0; !t.waiting && !waited {
		return
	}
	for _, npc := range t.npcs {
		s := &t.bySlot[npc.Slot()]
		if route := t.world.Store.Route.Get(npc); route == nil || route.State != components.RouteQueued {
			s.waited = 0
			continue
		}
		s.waited++
		t.waitMax = max(t.waitMax, s.waited)
	}
}

// fairness ends the watch, and lets go of its memory.
func (t *turns) fairness() *Fairness {
	f := &Fairness{ThinksLeast: math.MaxInt, SearchWaitMaxMS: milliseconds(time.Duration(t.waitMax) * t.world.Clock.Interval())}
	for _, npc := range t.npcs {
		if thinks := int(t.bySlot[npc.Slot()].thinks); t.world.Store.World.Alive(npc) {
			f.ThinksLeast, f.ThinksMost = min(f.ThinksLeast, thinks), max(f.ThinksMost, thinks)
		}
	}
	f.ThinksLeast = min(f.ThinksLeast, f.ThinksMost) // if none lived through
	*t = turns{}
	return f
}
