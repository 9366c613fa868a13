package visibility

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/spatial"
	"moonstone/systems/space"
)

// View is what one player has been shown. After each tick that is all that the player may see within
// range, where it then stands, so a view keeps no positions. Only a crowded view leaves some out.
type View struct {
	system *System
	player ecs.Entity
	viewer Viewer
	warmer Warmer // the viewer, if it is one

	centre  geo.Place
	tiles   int
	known   map[ecs.Entity]components.Serial
	changes []int32 // places in this tick's list of changes

	stale   bool // everything must be looked at again
	lost    bool // and shown again
	opening bool // the client has just been told where the player is

	crowded   bool // there may be more in range than is shown
	unthinned int  // ticks since the first change after it chose what to show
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
func (v *View) Reset() { v.stale, v.lost = true, true }

func (v *View) update(room *scratch) {
	s, before := v.system, v.centre
	v.centre = s.store.Position.Get(v.player).Place()
	if own := s.space.ChangeOf(v.player); own != nil {
		what := own.What
		if v.opening && v.centre == before { // entering is a jump, but a script may have made another since
			what &^= space.Jumped
		}
		v.updatePlayer(what)
	}
	if v.centre.Facet != before.Facet {
		clear(v.known) // as the client does
	}
	v.stale = v.stale || !v.centre.Within(before, 1)
	if v.stale {
		v.hideUnseen()
	}
	if v.crowded {
		v.updateCrowded(v.centre != before, room)
	} else if v.updateAll(before, room); v.crowded {
		v.thin(room)
	}
	v.changes, v.stale, v.lost, v.opening = nil, false, false, false
}

// updateAll is the rest of update where all in range is shown. It stops at finding the view crowded.
func (v *View) updateAll(before geo.Place, room *scratch) {
	v.followChanges(before, room)
	if v.stale || v.centre != before { // first, as a client wants a floor before what stands on it
		for _, structure := range v.structuresAround(room, v.tiles+1) {
			v.look(structure)
		}
	}
	switch {
	case v.stale:
		for _, entry := range v.around(&room.near, v.tiles) {
			v.look(entry.Entity)
		}
	case v.centre.Distance(before.Point) == 1:
		// After one step, only the rims of the old and the new view differ.
		was, now := v.rangeFrom(before), v.rangeFrom(v.centre)
		for _, entry := range v.around(&room.near, v.tiles+1) {
			if x, y := int(entry.X), int(entry.Y); was.Contains(x, y) != now.Contains(x, y) {
				v.look(entry.Entity)
			}
		}
	}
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

// rangeFrom is the tiles that would be in view from a place.
func (v *View) rangeFrom(centre geo.Place) geo.Rect { return geo.Around(centre.Point, v.tiles) }

// around is what lies within so many tiles, or nothing if that makes the view crowded.
func (v *View) around(near *[]spatial.Entry, tiles int) []spatial.Entry {
	facet := v.system.space.Facet(v.centre.Facet)
	*near = facet.Items.Near(facet.MobilesNear((*near)[:0], v.centre.Point, tiles), v.centre.Point, tiles)
	if len(*near) > ShownMax {
		v.crowded = true
		return nil
	}
	return *near
}

func (v *View) hideUnseen() {
	for e := range v.known {
		v.look(e)
	}
	if v.lost {
		clear(v.known)
	}
}

func (v *View) followChanges(before geo.Place, room *scratch) {
	s, walked := v.system, room.walked[:0]
	was, now := v.rangeFrom(before), v.rangeFrom(v.centre)
	both := was.Overlap(now)
	for _, i := range v.changes {
		change, step := &s.space.Changes()[i], &s.steps[i]
		// Nearly every change is a step that stays in view, or just out of it. That needs no look at what
		// is known, which in a crowd is seldom in cache.
		switch plain := step.plain && !v.stale; {
		case change.Entity == v.player:
		case plain && both.Contains(int(step.fromX), int(step.fromY)) && both.Contains(int(step.x), int(step.y)):
			walked = append(walked, i)
		case plain && !was.Contains(int(step.fromX), int(step.fromY)) && !now.Contains(int(step.x), int(step.y)):
		case v.look(change.Entity):
			v.follow(change)
		}
	}
	if room.walked = walked; len(walked) > 0 {
		v.viewer.Walked(walked)
	}
}

// follow tells of a change to something that was in view and still is.
func (v *View) follow(change *space.Change) {
	e := change.Entity
	switch {
	// A client drops by itself what it believes to be out of range, and ignores it from then on.
	case change.What&(space.Jumped|space.Restyled) != 0 || !v.centre.Within(change.From.Place(), v.tiles):
		v.viewer.Show(e)
	case change.What&space.Stepped != 0 && *v.system.store.Position.Get(e) != change.From:
		v.viewer.Move(e)
	}
	if change.What&space.Vitals != 0 {
		v.viewer.Vitals(e)
	}
}

// look shows what has come into view, hides what has left it, and reports whether e has stayed.
func (v *View) look(e ecs.Entity) (stayed bool) {
	if e == v.player {
		return false
	}
	store := v.system.store
	serial, known := v.known[e]
	at := store.Position.Get(e)
	seen := at != nil && (v.centre.Within(at.Place(), v.tiles) || v.system.edgeInRange(v.centre, v.tiles, e, at)) &&
		v.system.kinds.Shows(v.player, e)
	switch {
	case seen && !known && len(v.known) >= ShownMax && !store.Player.Has(e):
		v.crowded = true
	case seen && !known:
		v.known[e] = store.SerialOf(e)
		v.viewer.Show(e)
	case known && !seen:
		delete(v.known, e)
		v.viewer.Hide(serial)
		v.showWearer(e)
	}
	return seen && known
}

// showWearer follows the hiding of an item that went from the ground onto a mobile within one tick.
// The client may have been shown it there already, and has now lost it.
func (v *View) showWearer(item ecs.Entity) {
	store := v.system.store
	if where := store.Contained.Get(item); where != nil && where.Layer != 0 {
		if wearer := store.Find(where.Parent); wearer == v.player || v.look(wearer) {
			v.viewer.Show(wearer)
		}
	}
}
