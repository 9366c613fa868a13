package carry

import (
	"slices"

	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/systems/hook"
	"moonstone/systems/inventory"
)

// IsWearable reports whether an item is a weapon, or anything else that is put on and taken off at will.
func (s *System) IsWearable(item ecs.Entity) bool { return isClothing(s.Kinds.Traits(item).Layer) }

// Wield has a player put on a weapon or a garment from the backpack, and put there what is in its way. It
// asks the scripts all that the same moves by hand would, and makes every move or none.
func (s *System) Wield(player, weapon ecs.Entity) (replaced []ecs.Entity, ok bool) {
	backpack := s.Inventory.Worn(player, template.LayerBackpack)
	asked, ok := s.planWield(player, weapon, backpack)
	if !ok || s.hookRefuses(weapon, hook.CanPickUp, player) || s.hookRefuses(weapon, hook.CanEquip, player) {
		return nil, false
	}
	for _, item := range asked {
		if s.hookRefuses(item, hook.CanPickUp, player) || s.hookRefuses(item, hook.CanDrop, player) ||
			s.Scripts.Ask(backpack, hook.CanInsert, s.Store.SerialOf(player), s.Store.SerialOf(item)) == hook.No {
			return nil, false
		}
	}
	if replaced, ok = s.planWield(player, weapon, backpack); !ok || !slices.Equal(replaced, asked) {
		return nil, false
	}
	for _, item := range replaced {
		s.reserveUnequip(item)()
		s.Inventory.Insert(item, backpack)
		s.Inventory.Notify(putting(player, item, backpack))
	}
	taking := s.taking(player, weapon)
	s.wear(weapon, player)
	s.Inventory.Notify(taking)
	return replaced, true
}

// planWield lists what the player must take off, and reports whether the moves can be made.
func (s *System) planWield(player, weapon, backpack ecs.Entity) (inTheWay []ecs.Entity, ok bool) {
	if !s.Store.Playing(player) || s.Reach.IsGhost(player) || !s.Store.Item.Has(weapon) || s.Inventory.Parent(backpack) != player ||
		!s.Inventory.Within(weapon, backpack) || s.Reach.LockedAway(weapon) || !s.mayTake(player, weapon) {
		return nil, false
	}
	traits := s.Kinds.Traits(weapon)
	if !traits.Movable || !isClothing(traits.Layer) {
		return nil, false
	}
	if t := s.Kinds.Item(weapon); t != nil && t.StrengthRequired > int(s.Store.Stats.Get(player).Strength) && !s.Reach.IsStaff(player) {
		s.Speech.TellCliloc(player, tooWeak, "")
		return nil, false
	}
	layers := []template.Layer{template.LayerOneHanded, template.LayerTwoHanded}
	if !slices.Contains(layers, traits.Layer) {
		layers = []template.Layer{traits.Layer}
	}
	for _, layer := range layers {
		if item := s.Inventory.Worn(player, layer); !item.IsZero() && (layer == traits.Layer || s.isTwoHanded(weapon) || s.isTwoHanded(item)) {
			inTheWay = append(inTheWay, item)
		}
	}
	fixed := slices.ContainsFunc(inTheWay, func(item ecs.Entity) bool {
		return !s.Kinds.Traits(item).Movable || !s.Reach.Admits(putting(player, item, backpack), s.Speech)
	})
	// The player carries no more than before, so only the count matters, and the weapon makes room for one.
	return inTheWay, !fixed && (len(inTheWay) <= 1 || s.hasRoom(player, backpack, inventory.Load{Items: len(inTheWay) - 1}))
}
