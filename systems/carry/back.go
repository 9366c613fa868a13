package carry

import (
	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/systems/inventory"
	"moonstone/systems/report"
)

// Return takes any item off a player's cursor and puts it back.
func (s *System) Return(player ecs.Entity) {
	if !s.Inventory.InHand(player).IsZero() {
		s.putBack(player)
		s.Outbox.To(player, report.HandEmptied{Why: report.Unexplained})
	}
}

// Settle empties the hands of those who have died.
func (s *System) Settle() {
	for _, item := range s.held.Entities() {
		if player := s.Inventory.Parent(item); !player.IsZero() && s.Reach.IsGhost(player) {
			s.Return(player)
		}
	}
}

// Restore puts back what was on the cursors when a loaded world was saved.
func (s *System) Restore() {
	for _, item := range s.held.Entities() {
		s.putBack(s.Inventory.Parent(item))
	}
}

// putBack returns a held item to where it came from. If that place has filled, gone or passed to
// someone else, the item goes into the backpack, even a full one.
func (s *System) putBack(player ecs.Entity) {
	item := s.Inventory.InHand(player)
	if item.IsZero() {
		return
	}
	if s.Store.Position.Has(player) {
		s.Windows.Resend(player, item)
	}
	origin := *s.Store.Held.Get(item)
	rest := s.Store.Find(origin.Rest)
	rejoins := s.Inventory.Stacks(rest, item) && s.liesAt(rest, origin)
	if s.takesBack(player, item, origin, rejoins) {
		s.place(item, origin)
		if rejoins {
			s.Factory.Merge(rest, item)
		}
		return
	}
	s.reserveUnequip(item)()
	s.Pack(player, item)
}

// Pack puts an item into a player's backpack past its limits, or at the player's feet if no container
// could hold more. The player need not be in the world.
func (s *System) Pack(player, item ecs.Entity) {
	if backpack := s.Factory.Backpack(player); len(s.Inventory.Contents(backpack)) < inventory.ItemsMax || !s.Space.Contains(s.feet(player)) {
		s.Inventory.Insert(item, backpack)
	} else {
		s.Inventory.PutDown(item, s.feet(player))
	}
}

func (s *System) feet(player ecs.Entity) geo.Place {
	if at := s.Store.Position.Get(player); at != nil {
		return at.Place()
	}
	return s.Store.Player.Get(player).LeftAt.Place()
}

func (s *System) liesAt(item ecs.Entity, origin components.Held) bool {
	if where := s.Store.Contained.Get(item); where != nil {
		return *where == origin.From
	}
	return origin.From.Parent == 0 && s.Store.Position.Get(item).Place() == origin.At.Place()
}

func (s *System) takesBack(player, item ecs.Entity, origin components.Held, rejoins bool) bool {
	parent := s.Store.Find(origin.From.Parent)
	switch layer := template.Layer(origin.From.Layer); {
	case origin.From.Parent == 0:
		return s.Space.Contains(origin.At.Place())
	case parent.IsZero():
		return false
	case parent == s.Inventory.Worn(player, template.LayerBackpack) && len(s.Inventory.Contents(parent)) < inventory.ItemsMax:
		return true // where it would go in any case
	case layer != template.LayerNone:
		return s.hasFree(parent, item, layer)
	}
	return !s.Reach.IsAnothers(player, parent) && s.Inventory.Room(parent, s.loadOf(item, rejoins)) == inventory.Fits
}

// loadOf is what an item adds to a container, where it may join a stack.
func (s *System) loadOf(item ecs.Entity, joins bool) inventory.Load {
	load := s.Inventory.LoadOf(item)
	if joins {
		load.Items = 0
	}
	return load
}

func (s *System) place(item ecs.Entity, origin components.Held) {
	if origin.From.Parent == 0 {
		s.Inventory.PutDown(item, origin.At.Place())
	} else {
		s.Inventory.Attach(item, s.Store.Find(origin.From.Parent), origin.From)
	}
}
