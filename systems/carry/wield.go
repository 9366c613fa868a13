package carry

import (
	"slices"

	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/systems/hook"
	"moonstone/systems/inventory"
)

// Wield has a player take a weapon from the backpack in hand, and put there what is in its way. It
// asks the scripts all that the same moves by hand would, and makes every move or none.
func (s *System) Wield(player, weapon ecs.Entity) (replaced []ecs.Entity, ok bool) {
	backpack := s.Inventory.Worn(player, template.LayerBackpack)
	asked, ok := s.planWield(player, weapon, backpack)
	if !ok || s.refuses(weapon, hook.CanPickUp, player) || s.refuses(weapon, hook.CanEquip, player) {
		return nil, false
	}
	for _, item := range asked {
		if s.refuses(item, hook.CanPickUp, player) || s.refuses(item, hook.CanDrop, player) ||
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

// planWield lists what must leave the player's hands, and reports whether the moves can be made.
func (s *System) planWield(player, weapon, backpack ecs.Entity) (inTheWay []ecs.Entity, ok bool) {
	if !s.Store.Playing(player) || s.Reach.IsGhost(player) || !s.Store.Item.Has(weapon) || s.Inventory.Parent(backpack) != player ||
		!s.Inventory.Within(weapon, backpack) || s.Reach.LockedAway(weapon) || !s.mayTake(player, weapon) {
		return nil, false
	}
	hands := []template.Layer{template.LayerOneHanded, template.LayerTwoHanded}
	traits := s.Kinds.Traits(weapon)
	if !traits.Movable || !slices.Contains(hands, traits.Layer) {
		return nil, false
	}
	if s.Kinds.Item(weapon).StrengthRequired > int(s.Store.Stats.Get(player).Strength) && !s.Reach.IsStaff(player) {
		s.Speech.TellCliloc(player, tooWeak, "")
		return nil, false
	}
	for _, hand := range hands {
		if item := s.Inventory.Worn(player, hand); !item.IsZero() && (hand == traits.Layer || s.isTwoHanded(weapon) || s.isTwoHanded(item)) {
			inTheWay = append(inTheWay, item)
		}
	}
	fixed := slices.ContainsFunc(inTheWay, func(item ecs.Entity) bool {
		return !s.Kinds.Traits(item).Movable || !s.Reach.Admits(putting(player, item, backpack), s.Speech)
	})
	// The player carries no more than before, so only the count matters, and the weapon makes room for one.
	return inTheWay, !fixed && (len(inTheWay) <= 1 || s.hasRoom(player, backpack, inventory.Load{Items: len(inTheWay) - 1}))
}
