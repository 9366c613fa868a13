package carry

import (
	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/systems/factory"
)

// Busy reports whether an item is, or is inside, one that a player is moving. Scripts leave such an
// item alone. One that is being offered to an NPC is not busy.
func (s *System) Busy(item ecs.Entity) bool {
	outermost := s.Inventory.Outermost(item)
	return s.Inventory.Within(item, s.lifting) || s.Store.Held.Has(outermost) && outermost != s.offered
}

// Loose reports whether a script may change an item: it is neither busy nor worn.
func (s *System) Loose(item ecs.Entity) bool {
	return !s.Busy(item) && s.Inventory.Layer(item) == template.LayerNone
}

// ContainerOf is a mobile's backpack, a container itself, and for anything else the zero Entity.
func (s *System) ContainerOf(e ecs.Entity) ecs.Entity {
	switch {
	case s.Store.Mobile.Has(e):
		return s.Factory.Backpack(e)
	case s.Store.Item.Has(e) && s.Kinds.Traits(e).Container:
		return e
	}
	return ecs.Entity{}
}

// Stow puts a new item into a container and reports true, or ends the item if there is no room.
func (s *System) Stow(item, container ecs.Entity) bool {
	t := s.Factory.Transfer()
	t.Grant(func() { t.Move(item, s.Inventory.Amount(item), container) })
	fits := t.Commit() == factory.Done
	if !fits {
		s.Factory.Delete(item)
	}
	return fits
}

// mayPass reports whether a script may move an item to e. It takes nothing from one mobile to
// another, except what a player offers.
func (s *System) mayPass(item, e ecs.Entity) bool {
	from, to := s.Inventory.Holder(item), s.Inventory.Holder(e)
	return !s.Busy(item) && !s.Busy(e) && !s.isFixture(item) && !s.Store.Door.Has(item) &&
		(from == to || !s.Store.Mobile.Has(from) || !s.Store.Mobile.Has(to) || s.Inventory.Within(item, s.offered))
}

// MoveInto is a script's move of an item into a container. It reports false if that cannot be.
func (s *System) MoveInto(item, container ecs.Entity) bool { return s.moveInto(item, container, false) }

// ForceInto is MoveInto past the containers' own limits on items and weight.
func (s *System) ForceInto(item, container ecs.Entity) bool { return s.moveInto(item, container, true) }

func (s *System) moveInto(item, container ecs.Entity, force bool) bool {
	if !s.mayPass(item, container) {
		return false
	}
	t := s.Factory.Transfer()
	if force {
		t.Force()
	}
	s.PlanMove(t, item, s.Inventory.Amount(item), container)
	return t.Commit() == factory.Done
}

// PlanMove adds a script's move to a transfer. It may take an item off its wearer, but not a fixture or a door.
func (s *System) PlanMove(t *factory.Transfer, item ecs.Entity, amount int, container ecs.Entity) {
	if s.isFixture(item) || s.Store.Door.Has(item) {
		t.Refuse(factory.Busy)
	}
	s.planUnequip(t, item, amount)
	t.Move(item, amount, container)
}

// PlanConsume adds to a transfer a script's taking so many from a stack that is not worn.
func (s *System) PlanConsume(t *factory.Transfer, item ecs.Entity, amount int) {
	if s.Inventory.Layer(item) != template.LayerNone {
		t.Refuse(factory.Busy)
	}
	s.planUnequip(t, item, amount)
	t.Consume(item, amount)
}

func (s *System) planUnequip(t *factory.Transfer, item ecs.Entity, amount int) {
	if amount == t.Left(item) {
		t.Then(func() { s.reserveUnequip(item)() })
	}
}

// MoveTo is a script's move of an item that is on the ground or on offer, to a point on the same facet.
func (s *System) MoveTo(item ecs.Entity, to geo.Point) bool {
	holder := s.Inventory.Holder(item)
	place := geo.Place{Point: to, Facet: s.Store.Position.Get(holder).Facet}
	if holder != item && item != s.offered || s.Busy(item) || !s.Space.Contains(place) {
		return false
	}
	if holder == item && s.Store.Structure.Has(item) { // it moves without ever having been gone
		s.Space.Put(item, components.PositionAt(place, s.Store.Position.Get(item).Facing))
		return true
	}
	s.reserveUnequip(item)()
	s.Inventory.PutDown(item, place)
	return true
}

// Dress is a script's Equip. It asks no hook and minds no strength.
func (s *System) Dress(item, wearer ecs.Entity) bool {
	layer := s.Kinds.Traits(item).Layer
	ok := isClothing(layer) && s.mayPass(item, wearer) && s.hasFree(wearer, item, layer)
	if ok {
		s.wear(item, wearer)
	}
	return ok
}

// Destroy ends an item wherever it is. One that is worn hears that it comes off.
func (s *System) Destroy(item ecs.Entity) {
	s.reserveUnequip(item)()
	s.Factory.Delete(item)
}

// Consume is a script's taking so many from a loose stack. It ends no container that holds something.
func (s *System) Consume(item ecs.Entity, amount int) bool {
	t := s.Factory.Transfer()
	s.PlanConsume(t, item, amount)
	return t.Commit() == factory.Done
}
