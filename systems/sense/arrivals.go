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

// Arrivals tells NPCs, through on_mobile_in_range, of each mobile that was out of their range when
// the tick began and is within it now, whichever of the two moved. An NPC that is new to its facet
// may have to wait its turn, and until then it is as if it were not there.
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

	near    []spatial.Entry // scratch
	players []ecs.Entity
}

// batch is the scratch space and the findings for one run of changes. Findings are posted batch by
// batch, so their order does not depend on the workers.
type batch struct {
	near  []spatial.Entry
	found []arrival
	leapt []ecs.Entity
}

type arrival struct{ npc, other ecs.Entity }

// NewArrivals makes the system, for NPCs that sense so many tiles around them.
func NewArrivals(store *components.Store, space *space.Space, workers *tick.Workers, scripts hook.Scripts, tiles int) *Arrivals {
	a := &Arrivals{store: store, space: space, workers: workers, scripts: scripts, tiles: tiles}
	a.examineAt = func(_, i int) {
		changes := tick.Share(space.Changes(), changesPerBatch, i)
		for j := range changes {
			a.examine(&changes[j], &a.batches[i])
		}
	}
	return a
}

// Tick posts the hook for this tick's arrivals.
func (a *Arrivals) Tick() {
	if !a.scripts.Any(hook.MobileInRange) {
		a.newcomers = newcomers{}
		return
	}
	count := tick.Shares(len(a.space.Changes()), changesPerBatch)
	for len(a.batches) < count {
		a.batches = append(a.batches, batch{})
	}
	a.workers.Each(count, 1, a.examineAt)
	for i := range count {
		b := &a.batches[i]
		for _, found := range b.found {
			a.scripts.Post(found.npc, hook.MobileInRange, a.store.SerialOf(found.other))
		}
		b.found = b.found[:0]
	}
	a.senseNewcomers(a.batches[:count])
}

// examine finds the arrivals that one change brings. A pair is left to whichever moved farther, so
// only those who were nearly out of range of this one's old place need be looked up.
func (a *Arrivals) examine(change *space.Change, b *batch) {
	mover := change.Entity
	at, mobile := a.store.Position.Get(mover), a.store.Mobile.Get(mover)
	if at == nil || mobile == nil {
		return
	}
	here := at.Place()
	stride := strideOf(change, here)
	if stride == leap {
		b.leapt = append(b.leapt, mover)
		return
	}
	if stride == 0 || len(b.found) >= foundMax || a.newcomers.has(mover) {
		return
	}
	senses, facet := a.scripts.Has(mover, hook.MobileInRange), a.space.Facet(at.Facet)
	b.near = facet.NPCs.Near(b.near[:0], here.Point, a.tiles)
	if senses {
		b.near = facet.Players.Near(b.near, here.Point, a.tiles)
	}
	for _, entry := range b.near {
		other := entry.Entity
		if entry.Point().Distance(change.From.Point()) <= a.tiles-stride || other == mover {
			continue
		}
		now := geo.Place{Point: entry.Point(), Facet: at.Facet}
		was := now
		if its := a.space.ChangeOf(other); its != nil {
			if far := strideOf(its, now); far > stride || far == stride && other.Slot() < mover.Slot() {
				continue
			}
			was = its.From.Place()
		}
		if change.From.Place().Within(was, a.tiles) || a.newcomers.has(other) {
			continue
		}
		if senses && !a.store.Mobile.Get(other).Is(components.Hidden) {
			b.found = append(b.found, arrival{mover, other})
		}
		if !mobile.Is(components.Hidden) && a.scripts.Has(other, hook.MobileInRange) {
			b.found = append(b.found, arrival{other, mover})
		}
	}
}

// leap is the stride of one who has come from another facet, or from outside the world.
const leap = 1 << 20

// strideOf is how many tiles a change has taken a mobile.
func strideOf(change *space.Change, now geo.Place) int {
	if !change.Placed || change.From.Facet != now.Facet {
		return leap
	}
	return change.From.Point().Distance(now.Point)
}
