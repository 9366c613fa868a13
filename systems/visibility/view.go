package visibility

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/spatial"
	"moonstone/systems/space"
)

// View is what one player has been shown.
type View struct {
	system *System
	player ecs.Entity
	viewer Viewer

	centre  geo.Place
	tiles   int
	known   map[ecs.Entity]sighting
	changes []int // places in this tick's list of changes

	stale   bool // everything must be looked at again
	opening bool // the client has just been told about the player itself
}

// sighting is how the client last heard of something.
type sighting struct {
	serial components.Serial
	at     components.Position
}

// SetRange narrows or widens the view as far as the shard allows, and returns the range in force.
func (v *View) SetRange(tiles int) int {
	if tiles = min(tiles, v.system.rangeMax); tiles != v.tiles {
		v.tiles, v.stale = tiles, true
	}
	return tiles
}

// Knows reports whether the client has e: the player, or something that it was shown and still sees.
func (v *View) Knows(e ecs.Entity) bool {
	_, known := v.known[e]
	return known || e == v.player
}

// Reset has everything in view shown again, for a client that has lost track.
func (v *View) Reset() {
	for e, seen := range v.known {
		v.known[e] = sighting{serial: seen.serial, at: components.Position{Facet: geo.Facets}}
	}
	v.stale = true
}

func (v *View) update(near *[]spatial.Entry) {
	s, before := v.system, v.centre
	v.centre = s.store.Position.Get(v.player).Place()
	if own := s.space.ChangeOf(v.player); own != nil && !v.opening {
		v.updatePlayer(own.What)
	}
	if v.centre.Facet != before.Facet {
		clear(v.known) // as the client does
	}
	for _, i := range v.changes {
		change := s.space.Changes()[i]
		v.look(change.Entity, change.What)
	}
	switch {
	case v.stale || !v.centre.Within(before, 1):
		for e := range v.known {
			v.look(e, 0)
		}
		for _, entry := range v.around(near, v.tiles) {
			v.look(entry.Entity, 0)
		}
	case v.centre.Distance(before.Point) == 1:
		// After one step, only the rims of the old and the new view differ.
		for _, entry := range v.around(near, v.tiles+1) {
			if p := entry.Point(); (p.Distance(before.Point) <= v.tiles) != (p.Distance(v.centre.Point) <= v.tiles) {
				v.look(entry.Entity, 0)
			}
		}
	}
	v.changes, v.stale, v.opening = v.changes[:0], false, false
}

func (v *View) updatePlayer(what space.What) {
	if what&space.Jumped != 0 {
		v.viewer.Place()
	}
	if what&space.Restyled != 0 {
		v.viewer.Show(v.player)
		v.stale = true // a new role or state may reveal or hide others
	}
	if what&space.Vitals != 0 {
		v.viewer.Vitals(v.player)
	}
}

func (v *View) around(near *[]spatial.Entry, tiles int) []spatial.Entry {
	facet := v.system.space.Facet(v.centre.Facet)
	*near = facet.Items.Near(facet.MobilesNear((*near)[:0], v.centre.Point, tiles), v.centre.Point, tiles)
	return *near
}

// look brings the client up to date on one entity.
func (v *View) look(e ecs.Entity, what space.What) {
	if e == v.player {
		return
	}
	store := v.system.store
	seen, known := v.known[e]
	at := store.Position.Get(e)
	if at == nil || !v.centre.Within(at.Place(), v.tiles) || !v.system.kinds.Shows(v.player, e) {
		if known {
			delete(v.known, e)
			v.viewer.Hide(seen.serial)
		}
		return
	}
	// A client drops by itself what it believes to be out of range, and ignores it from then on.
	dropped := !v.centre.Within(seen.at.Place(), v.tiles)
	switch {
	case !known || dropped || what&(space.Jumped|space.Restyled) != 0:
		v.known[e] = sighting{store.SerialOf(e), *at}
		v.viewer.Show(e)
	case *at != seen.at:
		v.known[e] = sighting{seen.serial, *at}
		v.viewer.Move(e)
	}
	if known && what&space.Vitals != 0 {
		v.viewer.Vitals(e)
	}
}
