package carry

import (
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/systems/hook"
)

// Equip puts the held item on the player or, for staff, on any mobile in view.
func (s *System) Equip(player, item, wearer ecs.Entity) {
	may := func() bool {
		if !s.holds(player, item) || !s.Store.Mobile.Has(wearer) || wearer != player && (!s.Reach.IsStaff(player) || !s.Reach.Perceives(player, wearer)) {
			return false
		}
		switch layer, t := s.Kinds.Traits(item).Layer, s.Kinds.Item(item); {
		case !isClothing(layer):
		case !s.hasFree(wearer, item, layer):
			s.Speech.TellCliloc(player, layerTaken, "")
		case t.StrengthRequired > int(s.Store.Stats.Get(wearer).Strength) && !s.Reach.IsStaff(player):
			s.Speech.TellCliloc(player, tooWeak, "")
		default:
			return true
		}
		return false
	}
	s.release(player, item, func() string {
		if may() && !s.hookRefuses(item, hook.CanEquip, wearer) && may() {
			s.wear(item, wearer)
		}
		return "That cannot be worn there."
	})
}

func (s *System) wear(item, wearer ecs.Entity) {
	s.reserveUnequip(item)()
	s.Inventory.Wear(item, wearer, s.Kinds.Traits(item).Layer)
	s.reserve(item, hook.Equip, wearer)()
}

// isClothing reports whether things are put on a layer and taken off it at will.
func isClothing(layer template.Layer) bool {
	switch layer {
	case template.LayerNone, template.LayerHair, template.LayerFacialHair, template.LayerFace, template.LayerBackpack:
		return false
	}
	return layer < template.LayerMount
}

// isFixture reports whether an item is part of its wearer, as hair, a backpack and a bank box are.
func (s *System) isFixture(item ecs.Entity) bool {
	layer := s.Inventory.Layer(item)
	return layer != template.LayerNone && !isClothing(layer)
}

// hasFree reports whether a mobile has a layer free for an item. A two-handed weapon takes both hands.
func (s *System) hasFree(mobile, item ecs.Entity, layer template.Layer) bool {
	if !s.Inventory.Worn(mobile, layer).IsZero() {
		return false
	}
	if layer != template.LayerOneHanded && layer != template.LayerTwoHanded {
		return true
	}
	other := s.Inventory.Worn(mobile, template.LayerOneHanded+template.LayerTwoHanded-layer)
	return other.IsZero() || !s.isTwoHanded(item) && !s.isTwoHanded(other)
}

func (s *System) isTwoHanded(item ecs.Entity) bool {
	t := s.Kinds.Item(item)
	return t != nil && t.TwoHandedWeapon
}
