package death

import (
	"slices"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/systems/hook"
	"moonstone/systems/inventory"
	"moonstone/systems/report"
)

// sightMax is the farthest from which any client has been shown a corpse.
const sightMax = 25

// fall lays down a mobile's corpse, if the shard has the template, and moves into it what the mobile loses.
func (s *System) fall(victim, killer ecs.Entity, id string) (corpse ecs.Entity) {
	at, mobile, name := *s.Store.Position.Get(victim), *s.Store.Mobile.Get(victim), s.Kinds.Name(victim)
	if t := s.Kinds.Catalog().Item(id); t != nil && !s.Vanishes.Ask(victim) {
		remains := components.Corpse{
			Of: s.Store.SerialOf(victim), Template: mobile.Template, Name: name, Body: mobile.Body, Facing: at.Facing,
			Killer: s.Store.SerialOf(killer), KillerName: s.Kinds.Name(killer),
		}
		if s.Law.SeenBy(ecs.Entity{}, victim) == template.Innocent {
			remains.Owner = s.Store.SerialOf(s.Law.Answerable(victim))
		}
		corpse = s.Factory.Item(template.Pile{Item: t, Hue: int(mobile.Hue)})
		s.Inventory.PutDown(corpse, at.Place())
		remains.Dress = s.strip(victim, corpse)
		s.Store.Name.Set(corpse, components.Name("the corpse of "+name))
		s.Store.Corpse.Set(corpse, remains)
	}
	s.fallen[s.Store.SerialOf(victim)] = fall{s.Store.SerialOf(corpse), s.Clock.Now()}
	return corpse
}

// belongings lists what a mobile wears and has at the top of its backpack, less what is part of it.
func (s *System) belongings(mobile ecs.Entity) []ecs.Entity {
	backpack := s.Inventory.Worn(mobile, template.LayerBackpack)
	return slices.DeleteFunc(slices.Concat(s.Inventory.Contents(mobile), s.Inventory.Contents(backpack)), func(item ecs.Entity) bool {
		layer := s.Inventory.Layer(item)
		return item == backpack || layer >= template.LayerMount || layer == template.LayerHair || layer == template.LayerFacialHair ||
			!s.Kinds.Traits(item).Movable
	})
}

// strip moves a mobile's belongings into its corpse or, those that it keeps, into its backpack.
func (s *System) strip(victim, corpse ecs.Entity) (dress []components.Garment) {
	murderer := s.Store.Player.Has(victim) && s.Condition.IsMurderer(victim)
	keeps := func(item ecs.Entity) bool {
		loot := s.Factory.LootType(item)
		return loot == template.Blessed || loot == template.Newbied && !murderer
	}
	for _, item := range s.belongings(victim) {
		layer := s.Inventory.Layer(item)
		if layer != template.LayerNone {
			s.notify(item, hook.Unequip, victim)
		}
		switch {
		case !keeps(item):
			s.Inventory.Insert(item, corpse)
			if layer != template.LayerNone {
				dress = append(dress, components.Garment{Item: s.Store.SerialOf(item), Layer: uint8(layer)})
			}
		case layer != template.LayerNone:
			s.Inventory.Insert(item, s.Factory.Backpack(victim))
		}
	}
	// An ordinary bag does not take a blessed item with it, nor does a blessed bag shelter ordinary ones.
	// Death opens no lock, so a locked one goes whole.
	// A bag is listed before what it holds, so it has moved by the time that is looked at.
	backpack := s.Inventory.Worn(victim, template.LayerBackpack)
	for _, item := range slices.AppendSeq(slices.Collect(s.Inventory.Carried(corpse)), s.Inventory.Carried(backpack)) {
		switch lost := s.Inventory.Within(item, corpse); {
		case s.Inventory.LockedAway(item):
		case lost && keeps(item):
			s.Inventory.Insert(item, s.Factory.Backpack(victim))
		case !lost && !keeps(item) && s.Kinds.Traits(item).Movable:
			s.Inventory.Insert(item, corpse)
		}
	}
	return dress
}

func (s *System) notify(item ecs.Entity, name hook.Name, wearer ecs.Entity) {
	if s.Scripts.Has(item, name) {
		s.Scripts.Post(item, name, s.Store.SerialOf(wearer))
	}
}

// reclaim gives a mobile all that a corpse holds, and dresses it as the corpse was.
func (s *System) reclaim(mobile, corpse ecs.Entity) {
	for _, garment := range s.Store.Corpse.Get(corpse).Dress {
		item, layer := s.Store.Find(garment.Item), template.Layer(garment.Layer)
		if s.Inventory.Parent(item) == corpse && s.Inventory.Worn(mobile, layer).IsZero() {
			s.Inventory.Wear(item, mobile, layer)
			s.notify(item, hook.Equip, mobile)
		}
	}
	for _, item := range slices.Clone(s.Inventory.Contents(corpse)) {
		s.Inventory.Insert(item, s.Factory.Backpack(mobile))
	}
}

// corpsePolicy lets anyone at a corpse, and has the law hear of it.
func (s *System) corpsePolicy() inventory.Policy {
	return inventory.Policy{Governs: s.Store.Corpse.Has, Notice: func(access inventory.Access) {
		if access.Act == inventory.Take {
			s.looted(access.Player, access.Container, access.Item)
		}
	}}
}

func (s *System) looted(player, corpse, item ecs.Entity) {
	s.Law.Looted(player, corpse)
	serial := s.Store.SerialOf(item)
	i := slices.IndexFunc(s.Store.Corpse.Get(corpse).Dress, func(g components.Garment) bool { return g.Item == serial })
	if at := s.Store.Position.Get(corpse); i >= 0 && at != nil {
		remains := s.Store.Corpse.Edit(corpse)
		remains.Dress = slices.Delete(remains.Dress, i, i+1)
		s.Outbox.Near(at.Place(), sightMax, report.Stripped{Item: serial})
	}
}
