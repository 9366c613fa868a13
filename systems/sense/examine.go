package sense

import (
	"slices"

	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/prefetch"
	"moonstone/engine/spatial"
	"moonstone/systems/space"
)

// warmEdges is how many edges have their memory fetched at a time.
const warmEdges = 16

// edge is where a move must look for some kinds of mobile.
type edge struct {
	move
	along axis
	who   Who
	facet geo.Facet
	area  geo.Rect
}

// pair is two mobiles that have come into range.
type pair struct{ mover, other ecs.Entity }

// examine finds the arrivals that some changes bring. It goes in stages, so as to ask for the memory of many at once.
func (a *Arrivals) examine(changes []space.Change, b *batch) {
	b.edges = b.edges[:0]
	for i := range changes {
		a.addEdges(&changes[i], b)
	}
	for first := 0; first < len(b.edges) && len(b.found) < foundMax; first += warmEdges {
		edges := b.edges[first:min(first+warmEdges, len(b.edges))]
		for i := range edges {
			a.warm(&edges[i])
		}
		b.pairs = b.pairs[:0]
		for i := range edges {
			a.addPairs(&edges[i], b)
		}
		for _, p := range b.pairs {
			prefetch.At(a.store.Mobile.Get(p.other))
			prefetch.At(a.store.Serial.Get(p.other))
		}
		for _, p := range b.pairs {
			a.notice(b, p.mover, p.other)
			a.notice(b, p.other, p.mover)
		}
	}
}

// addEdges notes where a change must look, if anywhere.
func (a *Arrivals) addEdges(change *space.Change, b *batch) {
	mover := change.Entity
	at, mobile := a.store.Position.Get(mover), a.store.Mobile.Get(mover)
	if at == nil || mobile == nil {
		return
	}
	here := at.Place()
	switch who := a.concerns(mover, mobile, here); {
	case who == 0:
	case leapt(change, here.Facet):
		b.leapt = append(b.leapt, mover)
	case !a.newcomers.has(mover):
		m := move{mover, change.From.Point(), here.Point}
		for _, along := range [...]axis{eastward, southward} {
			if area, moved := m.leadingEdge(along, a.tiles); moved {
				b.edges = append(b.edges, edge{m, along, who, here.Facet, area})
			}
		}
	}
}

// warm asks the processor for the NPCs on an edge.
func (a *Arrivals) warm(e *edge) {
	if e.who&NPCs == 0 {
		return
	}
	facet := a.space.Facet(e.facet)
	for y := e.area.Y1 &^ (spatial.SectorSize - 1); y <= e.area.Y2; y += spatial.SectorSize {
		if facet.Terrain.Contains(e.area.X1, y) {
			facet.NPCs.Warm(geo.Point{X: e.area.X1, Y: y})
		}
	}
}

// addPairs notes those on an edge whom its move has brought into range.
func (a *Arrivals) addPairs(e *edge, b *batch) {
	a.lookUp(b, e.who, e.facet, e.area)
	for _, entry := range b.near {
		other := move{entry.Entity, entry.Point(), entry.Point()}
		if a.changed.mayHold(other.mover) {
			if its := a.space.ChangeOf(other.mover); its != nil {
				if leapt(its, e.facet) {
					continue
				}
				other.from = its.From.Point()
			}
		}
		if e.reaches(other, e.along, a.tiles) && !a.newcomers.has(other.mover) {
			b.pairs = append(b.pairs, pair{e.mover, other.mover})
		}
	}
}

// leapt reports whether a change has brought a mobile to its facet from another, or from outside the world.
func leapt(change *space.Change, now geo.Facet) bool {
	return !change.Placed || change.From.Facet != now
}

// slotSet has a bit for each entity's slot, and so stays in the cache. While it is empty it may hold any.
type slotSet []uint64

func (s *slotSet) fill(changes []space.Change, slots int) {
	words := slots/64 + 1
	*s = slices.Grow((*s)[:0], words)[:words]
	clear(*s)
	for i := range changes {
		slot := uint(changes[i].Entity.Slot())
		(*s)[slot/64] |= 1 << (slot % 64)
	}
}

func (s slotSet) mayHold(e ecs.Entity) bool {
	slot := uint(e.Slot())
	return len(s) == 0 || s[slot/64]>>(slot%64)&1 != 0
}
