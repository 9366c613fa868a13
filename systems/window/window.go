// Package window keeps the containers that each player has open true to the world, and closes those
// that pass out of reach.
//
// It remembers what each client has been shown and sends the difference, so no move needs to know
// who is watching.
package window

import (
	"slices"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/event"
	"moonstone/systems/inventory"
	"moonstone/systems/kind"
	"moonstone/systems/reach"
	"moonstone/systems/report"
	"moonstone/systems/space"
)

// OpenMax is how many containers a player has open. One more closes the oldest.
const OpenMax = 64

// System holds the windows of the players who are online.
type System struct {
	// Framed asks whether a feature draws a container's window itself, so that only the contents are sent. Workers ask.
	Framed event.Question[ecs.Entity, bool]

	store     *components.Store
	kinds     *kind.Registry
	space     *space.Space
	inventory *inventory.Inventory
	reach     *reach.Rules
	outbox    *report.Outbox
	desks     map[ecs.Entity]*desk
}

// New makes the system.
func New(store *components.Store, kinds *kind.Registry, space *space.Space, inventory *inventory.Inventory, reach *reach.Rules, outbox *report.Outbox) *System {
	return &System{store: store, kinds: kinds, space: space, inventory: inventory, reach: reach, outbox: outbox, desks: map[ecs.Entity]*desk{}}
}

func (s *System) deskOf(player ecs.Entity) *desk {
	if s.desks[player] == nil {
		s.desks[player] = &desk{System: s, player: player}
	}
	return s.desks[player]
}

// Open shows a player a container that is within reach, and first any around it that are shut.
func (s *System) Open(player, container ecs.Entity) {
	d := s.deskOf(player)
	d.open(container)
	for len(d.windows) > OpenMax {
		oldest := slices.IndexFunc(d.windows, func(w *window) bool { return !s.inventory.Within(container, w.entity) && !s.Framed.Ask(w.entity) })
		d.close(d.windows[oldest].thing)
	}
}

// KeepFromAfar keeps a container's window, if it is open, from closing for its distance until the player moves.
func (s *System) KeepFromAfar(player, container ecs.Entity) {
	if d := s.desks[player]; d != nil && d.find(container) != nil && s.store.Position.Has(player) {
		d.find(container).afar = new(s.store.Position.Get(player).Place())
	}
}

// Exposes reports whether a player has been let see where an item is. Only what lies in a container
// that is neither open nor the player's own is not, so that a guessed serial gets past no script.
func (s *System) Exposes(player, item ecs.Entity) bool {
	parent := s.inventory.Parent(item)
	if !s.store.Item.Has(parent) || s.inventory.Holder(item) == player {
		return true
	}
	return s.IsOpen(player, parent)
}

// IsOpen reports whether a player has a window on a container.
func (s *System) IsOpen(player, container ecs.Entity) bool {
	d := s.desks[player]
	return d != nil && d.find(container) != nil
}

// Refill has the contents of an open container sent again, to a client that has lost them. It is
// for that client's worker, before Update.
func (s *System) Refill(player, container ecs.Entity) {
	if d := s.desks[player]; d != nil && d.find(container) != nil {
		for item, seen := range d.find(container).shown {
			d.close(thing{item, seen.serial})
		}
	}
}

// Resend tells a player afresh where an item is, or that it is gone. A client forgets an item when
// it tries to lift it, so the item's windows close.
func (s *System) Resend(player, item ecs.Entity) {
	if s.store.Item.Has(item) {
		s.deskOf(player).close(thing{item, s.store.SerialOf(item)})
	}
}

// Leave forgets the windows of a player who leaves the world.
func (s *System) Leave(player ecs.Entity) { delete(s.desks, player) }

// Settle posts a report.Belongings to each player for whom Update may have something to do.
// The players are independent of each other, so their order does not matter.
func (s *System) Settle() {
	changed := s.inventory.Changed()
	for holder := range changed {
		if s.store.Playing(holder) {
			d := s.deskOf(holder)
			d.stale, d.carriedChanged = true, true
		}
	}
	for _, change := range s.space.Changes() {
		if change.What&space.Restyled == 0 {
			continue
		}
		// Death, say, puts things out of reach.
		if d := s.desks[change.Entity]; d != nil && !d.stale && !d.mayLoseReach {
			s.outbox.To(change.Entity, report.Belongings{})
		}
	}
	for player, d := range s.desks {
		if d.mayLoseReach {
			d.stale = d.stale || slices.ContainsFunc(d.windows, func(w *window) bool { return changed[s.inventory.Holder(w.entity)] })
		}
		if d.stale || d.mayLoseReach {
			s.outbox.To(player, report.Belongings{})
		}
	}
	s.inventory.ClearChanged()
}

// Update brings one client up to date, after it has been shown its surroundings. Workers may
// update different players at once.
func (s *System) Update(player ecs.Entity, viewer Viewer) {
	if d := s.desks[player]; d != nil {
		d.update(viewer)
	}
}
