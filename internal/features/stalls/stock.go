package stalls

import (
	"iter"
	"slices"

	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/systems/carry"
	"moonstone/systems/inventory"
	"moonstone/systems/reach"
	"moonstone/systems/target"
	"moonstone/systems/use"
)

func (s *System) pack(e ecs.Entity) ecs.Entity { return s.Factory.Backpack(e) }

func (s *System) isPack(item ecs.Entity) bool {
	return len(s.byHouse) > 0 && s.Inventory.Layer(item) == template.LayerBackpack && s.vendors.Has(s.Inventory.Parent(item))
}

// VendorOf is the vendor that has an item in stock, at any depth, or the zero Entity. Workers may ask.
func (s *System) VendorOf(item ecs.Entity) ecs.Entity {
	if len(s.byHouse) > 0 {
		if pack := s.Inventory.Outermost(item); pack != item && s.isPack(pack) {
			return s.Inventory.Parent(pack)
		}
	}
	return ecs.Entity{}
}

func (s *System) limits(ecs.Entity) inventory.Limits {
	return inventory.Limits{Items: s.Rules.PlayerVendors.ItemsMax, Stones: s.Rules.PlayerVendors.StonesMax}
}

// whole visits an item and all that it holds.
func (s *System) whole(item ecs.Entity) iter.Seq[ecs.Entity] {
	return func(yield func(ecs.Entity) bool) {
		if yield(item) {
			s.Inventory.Carried(item)(yield)
		}
	}
}

const shutOut = "That house is closed to you."

func (s *System) refusesAccess(a inventory.Access) inventory.Refusal {
	e := s.Inventory.Parent(a.Container)
	switch {
	case a.Act == inventory.See || s.Reach.IsStaff(a.Player):
	case s.Owns(e, a.Player):
		if a.Act == inventory.Put && slices.ContainsFunc(slices.Collect(s.whole(a.Item)), s.Reach.IsLocked) {
			return inventory.Refusal{Text: "A vendor takes nothing that is locked."}
		}
	case a.Act != inventory.Open:
		return inventory.NotYours
	case !s.Houses.Admits(s.houseOf(e), a.Player):
		return inventory.Refusal{Text: shutOut}
	}
	return inventory.Refusal{}
}

// notice follows whatever a player takes or puts. Even an item that is put straight back may have been tampered with.
func (s *System) notice(a inventory.Access) {
	e := s.Inventory.Parent(a.Container)
	s.vendors.Edit(e).Revision++
	if a.Act != inventory.Put {
		return
	}
	if _, listed := s.listed(e, a.Item); !s.Store.Item.Has(a.Item) {
		s.Speech.Tell(a.Player, "It joins a pile, which is not for sale until you price it anew.")
	} else if bag := s.listedAround(e, a.Item); !bag.IsZero() {
		s.Speech.Tell(a.Player, "What a priced bag holds has changed, so it is not for sale until you price it anew.")
	} else if !listed {
		s.OnStock.Emit(Dealing{Vendor: e, Player: a.Player, Item: a.Item})
	}
}

// refusesLift takes a customer's reaching for an item as a wish to buy it.
func (s *System) refusesLift(lift carry.Handling) string {
	e := s.VendorOf(lift.Item)
	if e.IsZero() || s.Owns(e, lift.Player) || s.Reach.IsStaff(lift.Player) {
		return ""
	}
	s.OnUse.Emit(Dealing{Vendor: e, Player: lift.Player, Item: lift.Item})
	return "That must be bought first."
}

// refusesAim keeps tools, skills and spells off the stock.
func (s *System) refusesAim(aim target.Aim) string {
	if (s.isPack(aim.At) || !s.VendorOf(aim.At).IsZero()) && !s.Reach.IsStaff(aim.Player) {
		return "Nothing can be done to what a vendor holds."
	}
	return ""
}

// takesClick opens bags, and otherwise tells the scripts: nothing in stock is ever used.
func (s *System) takesClick(click use.Click) bool {
	e, item := s.VendorOf(click.On), click.On
	switch {
	case s.vendors.Has(click.On):
		e, item = click.On, ecs.Entity{}
	case s.isPack(click.On):
		e = s.Inventory.Parent(click.On)
	case e.IsZero():
		return false
	}
	if why := s.checkVisitor(e, click.Player); why != "" {
		s.Speech.Tell(click.Player, string(why))
	} else if !item.IsZero() && s.Kinds.Traits(item).Container {
		s.Speech.Tell(click.Player, string(s.Show(click.Player, item)))
	} else {
		s.OnUse.Emit(Dealing{Vendor: e, Player: click.Player, Item: item})
	}
	return true
}

// Show opens a vendor's pack, or a bag in it, for a player.
func (s *System) Show(player, container ecs.Entity) Refusal {
	e := s.Inventory.Holder(container)
	if why := s.checkVisitor(e, player); why != "" {
		return why
	}
	if !s.Kinds.Traits(container).Container || !s.Reach.Perceives(player, container) || s.Reach.IsLocked(container) {
		return "That cannot be opened."
	}
	s.Windows.Open(player, container)
	for outer := range s.Inventory.Outward(container) {
		s.Windows.KeepFromAfar(player, outer)
	}
	return ""
}

func (s *System) checkVisitor(e, player ecs.Entity) Refusal {
	switch {
	case !s.vendors.Has(e):
		return noVendor
	case !s.Store.Playing(player) || s.Reach.IsGhost(player):
		return "A vendor deals only with the living."
	case s.Reach.Check(player, e, s.Rules.PlayerVendors.Range) != reach.Granted:
		return "Come closer to the vendor."
	case !s.Owns(e, player) && !s.Houses.Admits(s.houseOf(e), player):
		return shutOut
	}
	return ""
}

func (s *System) checkOwner(e, player ecs.Entity) Refusal {
	if s.vendors.Has(e) && !s.Owns(e, player) {
		return "That vendor works for another."
	}
	return s.checkVisitor(e, player)
}

// Stock has a vendor take an item that its owner carries or is handing over. Money goes into the till.
func (s *System) Stock(e, player, item ecs.Entity) Refusal {
	if why := s.checkOwner(e, player); why != "" {
		return why
	}
	if !s.Store.Item.Has(item) || s.Inventory.Holder(item) != player || s.Reach.LockedAway(item) || !s.Kinds.Traits(item).Movable {
		return "You are not carrying that."
	}
	if s.Bank.Worth(item) > 0 {
		return s.takeMoney(e, item)
	}
	putting := inventory.Access{Act: inventory.Put, Player: player, Container: s.pack(e), Item: item}
	if why := s.refusesAccess(putting); why.Refused() {
		return Refusal(why.Text)
	}
	t := s.Factory.Transfer()
	s.Carry.PlanMove(t, item, s.Inventory.Amount(item), putting.Container)
	if !commits(t) {
		return refuse("A vendor holds at most %d items and %d stones.", s.Rules.PlayerVendors.ItemsMax, s.Rules.PlayerVendors.StonesMax)
	}
	s.notice(putting)
	return ""
}
