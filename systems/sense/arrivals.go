package sense

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/event"
	"moonstone/engine/geo"
	"moonstone/engine/spatial"
	"moonstone/engine/tick"
	"moonstone/systems/hook"
	"moonstone/systems/space"
)

const (
	// changesPerBatch is how many of the tick's changes a worker examines at a time.
	changesPerBatch = 256
	// foundMax is the arrivals past which a batch looks no further. It is more than the scripts will
	// queue, so they report the loss.
	foundMax = 1 << 17
)

// Arrivals tells NPCs, through on_mobile_in_range and on_player_in_range, of each mobile that was out of
// their range when the tick began and is within it now, whichever of the two moved. An NPC that is new to
// its facet may have to wait its turn, and until then it is as if it were not there.
type Arrivals struct {
	// Behind asks whether there are so many arrivals still to get through that new NPCs should wait.
	Behind event.Question[struct{}, bool]

	store   *components.Store
	space   *space.Space
	workers *tick.Workers
	scripts hook.Scripts
	tiles   int

	batches   []batch
	examineAt func(worker, batch int)
	newcomers newcomers
	listeners listeners
	changed   slotSet

	welcome batch // scratch
	players []ecs.Entity
}

// batch is the scratch space and the findings for one run of changes. Findings are posted batch by
// batch, so their order does not depend on the workers.
type batch struct {
	edges []edge
	near  []spatial.Entry
	pairs []pair
	found []arrival
	leapt []ecs.Entity
}

type arrival struct {
	npc   ecs.Entity
	other components.Serial
	hook  hook.Name
}

// NewArrivals makes the system, for NPCs that sense so many tiles around them.
func NewArrivals(store *components.Store, space *space.Space, workers *tick.Workers, scripts hook.Scripts, tiles int) *Arrivals {
	a := &Arrivals{store: store, space: space, workers: workers, scripts: scripts, tiles: tiles}
	a.listeners = listeners{store: store, space: space, scripts: scripts, tiles: tiles}
	a.examineAt = func(_, i int) { a.examine(tick.Share(space.Changes(), changesPerBatch, i), &a.batches[i]) }
	return a
}

// Tick posts the hooks for this tick's arrivals.
func (a *Arrivals) Tick() {
	a.listeners.update(len(a.space.Changes()))
	if !a.listeners.any && !a.scripts.Any(hook.PlayerInRange) {
		a.newcomers = newcomers{}
		return
	}
	count := tick.Shares(len(a.space.Changes()), changesPerBatch)
	for len(a.batches) < count {
		a.batches = append(a.batches, batch{})
	}
	if a.listeners.any {
		a.changed.fill(a.space.Changes(), a.store.World.Slots())
	}
	a.workers.Each(count, 1, a.examineAt)
	a.changed = a.changed[:0]
	for i := range count {
		a.post(&a.batches[i])
	}
	a.senseNewcomers(a.batches[:count])
}

// post has the scripts hear of what a batch has found.
func (a *Arrivals) post(b *batch) {
	args := make([]any, len(b.found))
	for i, found := range b.found {
		args[i] = found.other
		a.scripts.Post(found.npc, found.hook, args[i:i+1:i+1]...)
	}
	b.found = b.found[:0]
}

// concerns is whom a mobile at a place may sense, or be sensed by.
func (a *Arrivals) concerns(e ecs.Entity, mobile *components.Mobile, here geo.Place) (who Who) {
	if mobile.IsPlayer() {
		return NPCs
	}
	heard := a.listeners.near(here) // as any is by itself
	if heard {
		who = NPCs
	}
	if a.space.Watched(here) && (heard && a.scripts.Has(e, hook.MobileInRange) || a.scripts.Has(e, hook.PlayerInRange)) {
		who |= Players
	}
	return who
}

// lookUp lists in b.near some of the mobiles in an area.
func (a *Arrivals) lookUp(b *batch, who Who, facet geo.Facet, area geo.Rect) {
	b.near = b.near[:0]
	if who&NPCs != 0 {
		b.near = a.space.Facet(facet).NPCs.Inside(b.near, area)
	}
	if who&Players != 0 {
		b.near = a.space.Facet(facet).Players.Inside(b.near, area)
	}
}

// notice notes the hooks, if any, by which one mobile hears that another has come.
func (a *Arrivals) notice(b *batch, npc, other ecs.Entity) {
	mobile := a.store.Mobile.Get(other)
	if mobile.Is(components.Hidden) {
		return
	}
	if a.scripts.Has(npc, hook.MobileInRange) {
		b.found = append(b.found, arrival{npc, a.store.SerialOf(other), hook.MobileInRange})
	}
	if mobile.IsPlayer() && a.scripts.Has(npc, hook.PlayerInRange) {
		b.found = append(b.found, arrival{npc, a.store.SerialOf(other), hook.PlayerInRange})
	}
}
