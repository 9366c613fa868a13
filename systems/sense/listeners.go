package sense

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/spatial"
	"moonstone/systems/hook"
	"moonstone/systems/space"
)

// listenersPerChange is how many listeners can be followed in the time that one mover takes to look about.
const listenersPerChange = 4

// revised is scripts that can tell when an NPC may have gained a hook.
type revised interface{ Revision(name hook.Name) uint64 }

// listeners knows the sectors that are in range of an NPC with on_mobile_in_range, so that a move anywhere
// else costs nothing.
type listeners struct {
	store   *components.Store
	space   *space.Space
	scripts hook.Scripts
	tiles   int

	any    bool // some script has the hook
	mapped bool // the sectors are up to date

	revision uint64
	stop     func()       // ends the watch for new NPCs; nil if there is none
	born     []ecs.Entity // since the last tick
	all      []listener
	alive    int // how many were, when last followed
	sectors  [geo.Facets]*spatial.Watch
}

type listener struct {
	npc    ecs.Entity
	at     components.Position // as the sectors have it
	placed bool
}

// near reports whether a listener may have a place in range.
func (l *listeners) near(place geo.Place) bool {
	if !l.mapped {
		return l.any
	}
	sectors := l.sectors[place.Facet]
	return sectors != nil && sectors.Watched(place.Point)
}

// update readies near for a tick of so many changes.
func (l *listeners) update(changes int) {
	l.any, l.mapped = l.scripts.Any(hook.MobileInRange), false
	scripts, tells := l.scripts.(revised)
	if l.stop != nil && (!l.any || scripts.Revision(hook.MobileInRange) != l.revision) {
		l.stop()
		l.stop, l.born, l.all, l.alive, l.sectors = nil, nil, nil, 0, [geo.Facets]*spatial.Watch{}
	}
	if !l.any || !tells {
		return
	}
	if l.stop == nil {
		l.revision, l.born = scripts.Revision(hook.MobileInRange), l.store.World.Query(l.store.Mind).Entities()
		l.stop = l.store.World.Observe(l.store.Mind, func(npc ecs.Entity, added bool) {
			if added {
				l.born = append(l.born, npc)
			}
		})
	}
	for _, npc := range l.born {
		if l.scripts.Has(npc, hook.MobileInRange) {
			l.all = append(l.all, listener{npc: npc})
		}
	}
	l.born = nil
	if len(l.all) <= changes*listenersPerChange || len(l.all) > 2*l.alive {
		l.follow()
	}
}

// follow brings the sectors up to date, and forgets the listeners that are gone.
func (l *listeners) follow() {
	kept := l.all[:0]
	for _, one := range l.all {
		at := l.store.Position.Get(one.npc)
		if one.placed && (at == nil || at.Place() != one.at.Place()) {
			l.sectors[one.at.Facet].RemoveArea(geo.Around(one.at.Point(), l.tiles))
			one.placed = false
		}
		if at != nil && !one.placed {
			if l.sectors[at.Facet] == nil {
				l.sectors[at.Facet] = spatial.NewWatch(l.space.Facet(at.Facet).Terrain.Size())
			}
			l.sectors[at.Facet].AddArea(geo.Around(at.Point(), l.tiles), func(geo.Point) {})
			one.at, one.placed = *at, true
		}
		if one.placed || l.store.World.Alive(one.npc) {
			kept = append(kept, one)
		}
	}
	l.all, l.alive, l.mapped = kept, len(kept), true
}
