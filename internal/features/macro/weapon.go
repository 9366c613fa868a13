package macro

import (
	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
)

// Lifted notes a weapon that a player has just lifted out of their own hand.
func (s *System) Lifted(item ecs.Entity) {
	if held := s.Store.Held.Get(item); held != nil && held.From.Layer != 0 && s.Store.Find(held.From.Parent) == s.Inventory.Parent(item) {
		s.remember(s.Inventory.Parent(item), item)
	}
}

func (s *System) remember(player, item ecs.Entity) {
	if t := s.Kinds.Item(item); t != nil && t.WeaponType.Set {
		s.lastWeapons.Set(player, LastWeapon{Item: s.Store.SerialOf(item)})
	}
}

// EquipLastWeapon takes the last weapon from the backpack. The one that it replaces becomes the last.
func (s *System) EquipLastWeapon(player ecs.Entity) {
	weapon := s.Store.Find(components.ValueOf(s.lastWeapons, player).Item)
	switch {
	case s.Store.IsDead(player):
		s.Speech.TellCliloc(player, dead, "")
	case s.Inventory.Parent(weapon) == player && s.Inventory.Layer(weapon) != template.LayerNone:
		s.Speech.Tell(player, "You are holding your last weapon already.")
	case weapon.IsZero() || !s.Inventory.Within(weapon, s.Inventory.Worn(player, template.LayerBackpack)):
		s.Speech.Tell(player, "Your backpack has no weapon that you held last.")
	default:
		replaced, ok := s.Carry.Wield(player, weapon)
		if !ok {
			s.Speech.Tell(player, "You cannot change weapons now.")
		}
		for _, item := range replaced {
			s.remember(player, item)
		}
	}
}
