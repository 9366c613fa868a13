package window

import (
	"cmp"
	"slices"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/systems/inventory"
	"moonstone/systems/reach"
)

// Viewer is a player's client. Its methods may read the world but not change it.
type Viewer interface {
	// Knows reports whether the client has been shown a mobile or a ground item.
	Knows(e ecs.Entity) bool
	// Revision changes when an item's tooltip does.
	Revision(item ecs.Entity) uint32
	// ShowItem describes an item where it is: on the ground, worn or in a container.
	ShowItem(item ecs.Entity)
	// ShowContainer opens a window on these items.
	ShowContainer(container ecs.Entity, items []ecs.Entity)
	// Hide takes an item away, with what it holds and its window.
	Hide(serial components.Serial)
	// Vitals sends a mobile's numbers, which include the player's gold and weight.
	Vitals(e ecs.Entity)
}

// tooltips is a Viewer that can be told of a new tooltip alone. A client that is shown an item again closes its window, such as a spellbook's.
type tooltips interface{ AnnounceTooltip(item ecs.Entity) }

// shownMax is the most items that a window shows, and fits in one packet. Only what the shard itself
// puts in a container can pass it; the rest appear as room is made.
const shownMax = 3000

// thing is an item that may have ended since.
type thing struct {
	entity ecs.Entity
	serial components.Serial
}

// window is an open container. It closes if the container changes parent.
type window struct {
	thing
	parent  ecs.Entity
	opening bool
	afar    *geo.Place // where its player may stand however far off that is, if anywhere
	shown   map[ecs.Entity]sighting
}

// sighting is how the client last heard of an item in a window.
type sighting struct {
	serial   components.Serial
	look     components.Item
	where    components.Contained
	revision uint32
}

// desk is one player's windows.
type desk struct {
	*System
	player  ecs.Entity
	windows []*window // each after that of the container around it
	closed  []thing   // whose windows the client has yet to lose
	resend  []thing

	stale          bool // the windows must be compared with the world
	carriedChanged bool // what the player carries has changed
	mayLoseReach   bool // some window can pass out of reach with no change to the player's belongings
}

func (d *desk) find(container ecs.Entity) *window {
	if i := slices.IndexFunc(d.windows, func(w *window) bool { return w.entity == container }); i >= 0 {
		return d.windows[i]
	}
	return nil
}

func (d *desk) open(container ecs.Entity) {
	parent := d.inventory.Parent(container)
	if d.store.Item.Has(parent) && d.find(parent) == nil {
		d.open(parent)
	}
	w := d.find(container)
	if w != nil && w.parent != parent {
		d.close(w.thing)
		w = nil
	}
	if w == nil {
		w = &window{thing: thing{container, d.store.SerialOf(container)}, parent: parent, shown: map[ecs.Entity]sighting{}}
		d.windows = append(d.windows, w)
	}
	w.opening, d.stale = true, true
}

// close has an item sent again, and ends its window and those within it.
func (d *desk) close(item thing) {
	d.resend, d.stale = append(d.resend, item), true
	ended := []ecs.Entity{item.entity}
	d.windows = slices.DeleteFunc(d.windows, func(w *window) bool {
		delete(w.shown, item.entity)
		if w.entity != item.entity && !slices.Contains(ended, w.parent) {
			return false
		}
		ended, d.closed = append(ended, w.entity), append(d.closed, w.thing)
		return true
	})
}

func (d *desk) update(viewer Viewer) {
	d.closeUnreachable(viewer)
	if d.stale {
		d.withdraw(viewer)
		for _, w := range d.windows {
			d.fill(w, viewer)
		}
	}
	if d.carriedChanged {
		viewer.Vitals(d.player)
	}
	d.stale, d.carriedChanged = false, false
}

func (d *desk) reaches(w *window) bool {
	if w.afar != nil && *w.afar == d.store.Position.Get(d.player).Place() {
		return d.reach.Perceives(d.player, w.entity)
	}
	return d.reach.CheckUse(d.player, w.entity) == reach.Granted
}

func (d *desk) closeUnreachable(viewer Viewer) {
	d.mayLoseReach = false
	for i := 0; i < len(d.windows); {
		w := d.windows[i]
		holder := d.inventory.Holder(w.entity)
		if d.inventory.Parent(w.entity) != w.parent || !viewer.Knows(holder) || d.reach.IsGhost(d.player) ||
			!d.reaches(w) ||
			d.reach.Refuses(inventory.Access{Act: inventory.Open, Player: d.player, Container: w.entity}).Refused() {
			d.close(w.thing)
			continue
		}
		d.mayLoseReach = d.mayLoseReach || holder != d.player
		for policy := range d.inventory.Policies(w.entity) {
			d.mayLoseReach = d.mayLoseReach || !policy.Steady
		}
		i++
	}
}

// withdraw takes from the client what is no longer where it was shown. What has gone to the ground or
// onto a mobile in view was shown there earlier in the tick, and so is shown again.
func (d *desk) withdraw(viewer Viewer) {
	for _, w := range d.windows {
		for item, seen := range w.shown {
			if d.inventory.Parent(item) != w.entity || !d.kinds.Shows(d.player, item) {
				delete(w.shown, item)
				d.resend = append(d.resend, thing{item, seen.serial})
			}
		}
	}
	items := slices.Concat(d.resend, d.closed)
	slices.SortFunc(items, func(a, b thing) int { return cmp.Compare(a.serial, b.serial) })
	for _, item := range slices.Compact(items) {
		inView := viewer.Knows(item.entity) || d.reach.OnShow(d.player, item.entity) && viewer.Knows(d.inventory.Parent(item.entity))
		if !inView || slices.Contains(d.closed, item) {
			viewer.Hide(item.serial)
		}
		if inView {
			viewer.ShowItem(item.entity)
		}
	}
	d.resend, d.closed = d.resend[:0], d.closed[:0]
}

func (d *desk) fill(w *window, viewer Viewer) {
	if w.opening = w.opening && !d.Framed.Ask(w.entity); w.opening {
		d.forgetContents(w)
	}
	var fresh []ecs.Entity
	for _, item := range d.inventory.Contents(w.entity) {
		now := sighting{d.store.SerialOf(item), *d.store.Item.Get(item), *d.store.Contained.Get(item), viewer.Revision(item)}
		was, shown := w.shown[item]
		if was == now || !shown && len(w.shown) >= shownMax || !d.kinds.Shows(d.player, item) {
			continue
		}
		w.shown[item], was.revision = now, now.revision
		if tips, can := viewer.(tooltips); can && was == now {
			tips.AnnounceTooltip(item)
		} else {
			fresh = append(fresh, item)
		}
	}
	if !w.opening {
		for _, item := range fresh {
			viewer.ShowItem(item)
		}
		return
	}
	if d.inventory.Layer(w.entity) > template.LayerMount { // worn out of sight, as a bank box is
		viewer.ShowItem(w.entity)
	}
	viewer.ShowContainer(w.entity, fresh)
	w.opening = false
}

// forgetContents does as a client does when a container opens: it empties it, to every depth.
func (d *desk) forgetContents(outer *window) {
	for _, w := range d.windows {
		if d.inventory.Within(w.entity, outer.entity) {
			clear(w.shown)
		}
	}
}
