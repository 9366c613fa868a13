package houses

import (
	"cmp"
	"fmt"
	"slices"

	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/systems/inventory"
)

const (
	// crateItems is how many items go into a crate. A container with more in it has a crate to itself.
	crateItems = 125
	// wholeItemsMax is the fullest container that is packed whole. One that is fuller might never fit a bank box.
	wholeItemsMax = inventory.ItemsMax / 4
)

// KeepFor packs items into crates for an account. They go into a bank box past its limits, at once or when one
// of the account's characters next logs in, who is told the news. With no items there is only the news.
func (s *System) KeepFor(account uint64, news string, items ...ecs.Entity) {
	var crate ecs.Entity
	var filled int
	next := func() {
		crate, filled = s.create(cmp.Or(s.template(crateID), s.template(template.BackpackID))), 0
		s.stored.Set(crate, stored{account, news})
		list(s.waiting, account, crate)
		news = ""
	}
	next()
	for items = slices.Clone(items); len(items) > 0; items = items[1:] {
		load := s.Inventory.LoadOf(items[0])
		if load.Items > wholeItemsMax || load.Depth > inventory.NestingMax-2 { // the bank box and the crate are two more
			items = append(items, s.Inventory.Contents(items[0])...)
			load.Items = 1
		}
		if filled > 0 && filled+load.Items > crateItems {
			next()
		}
		s.Inventory.Insert(items[0], crate)
		filled += load.Items
	}
	if player := s.Roster.InWorld(account); !player.IsZero() {
		s.deliver(player)
	}
}

// deliver moves an account's crates into a player's bank box, as far as any container can hold them, and says so.
func (s *System) deliver(player ecs.Entity) {
	account, box, delivered := s.accountOf(player), s.Factory.BankBox(player), 0
	room := inventory.ItemsMax - s.Inventory.LoadIn(box).Items
	for _, crate := range slices.Clone(s.waiting[account]) {
		if news := s.stored.Get(crate).News; news != "" {
			s.Speech.Tell(player, news)
			s.stored.Edit(crate).News = ""
		}
		switch load := s.Inventory.LoadOf(crate).Items; {
		case load == 1:
			s.Factory.Delete(crate)
		case load <= room:
			s.stored.Remove(crate)
			unlist(s.waiting, account, crate)
			s.Inventory.Insert(crate, box)
			room, delivered = room-load, delivered+1
		}
	}
	if delivered > 0 {
		s.Speech.Tell(player, fmt.Sprintf("Your belongings are in your bank box, in %s.", crates(delivered)))
	}
	if left := len(s.waiting[account]); left > 0 {
		s.Speech.Tell(player, fmt.Sprintf("Your bank box has no room for %s, which the bank keeps for you. Make room, and type .crates or log in again.", crates(left)))
	}
}

func crates(n int) string {
	if n == 1 {
		return "a moving crate"
	}
	return fmt.Sprintf("%d moving crates", n)
}

// logIn leaves the crates to greet, since the client cannot be told anything yet.
func (s *System) logIn(player ecs.Entity) {
	if e := s.of(player); !e.IsZero() {
		s.visit(e, player)
		s.admit(e, player)
	}
	if len(s.waiting[s.accountOf(player)]) > 0 {
		s.arrivals = append(s.arrivals, player)
	}
}

func (s *System) greet() {
	for _, player := range s.arrivals {
		if s.Store.Playing(player) {
			s.deliver(player)
		}
	}
	s.arrivals = nil
}
