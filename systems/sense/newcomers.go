package sense

import (
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
)

const (
	// newcomerWorkPerTick is the work that a tick spends on NPCs who are new to a facet: one unit for
	// each mobile that they find in range, and postWork for each hook.
	newcomerWorkPerTick, postWork = 200_000, 8
	// lookWork is what one costs even if it finds nobody.
	lookWork = 8
)

// newcomers holds the NPCs who have come to a facet and have yet to sense or be sensed, oldest first.
// Each is in it at most once, so the population bounds it.
type newcomers struct {
	queue  []ecs.Entity
	bySlot []ecs.Entity
}

func (n *newcomers) has(e ecs.Entity) bool {
	return len(n.queue) > 0 && e.Slot() < len(n.bySlot) && n.bySlot[e.Slot()] == e
}

func (n *newcomers) add(npc ecs.Entity) {
	if !n.has(npc) {
		n.bySlot = append(n.bySlot, make([]ecs.Entity, max(0, npc.Slot()+1-len(n.bySlot)))...)
		n.queue, n.bySlot[npc.Slot()] = append(n.queue, npc), npc
	}
}

func (n *newcomers) take() ecs.Entity {
	npc := n.queue[0]
	if n.has(npc) { // or else it is dead, and another has its slot
		n.bySlot[npc.Slot()] = ecs.Entity{}
	}
	n.queue = n.queue[1:]
	return npc
}

// senseNewcomers deals with the batches' newcomers: the players at once, and the NPCs within the budget.
func (a *Arrivals) senseNewcomers(batches []batch) {
	players := a.players[:0]
	for i := range batches {
		for _, e := range batches[i].leapt {
			if a.store.Mobile.Get(e).IsPlayer() {
				players = append(players, e)
			} else {
				a.newcomers.add(e)
			}
		}
		batches[i].leapt = batches[i].leapt[:0]
	}
	a.players = players
	for _, player := range players {
		a.senseAround(player)
	}
	if a.Behind.Ask(struct{}{}) {
		return
	}
	for left := newcomerWorkPerTick; left > 0 && len(a.newcomers.queue) > 0; {
		left -= lookWork + a.senseAround(a.newcomers.take())
	}
}

// senseAround has a newcomer and all in its range sense each other, and gives the work. Those who are
// still to be welcomed will find it in their turn.
func (a *Arrivals) senseAround(e ecs.Entity) (work int) {
	at, mobile := a.store.Position.Get(e), a.store.Mobile.Get(e)
	if at == nil {
		return 0
	}
	b := &a.welcome
	a.lookUp(b, a.concerns(e, mobile, at.Place()), at.Facet, geo.Around(at.Point(), a.tiles))
	for _, entry := range b.near {
		if other := entry.Entity; other != e && !a.newcomers.has(other) {
			a.notice(b, e, other)
			a.notice(b, other, e)
		}
	}
	work = len(b.near) + len(b.found)*postWork
	a.post(b)
	return work
}
