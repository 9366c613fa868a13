package combat

import (
	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/systems/space"
)

// OwnDamage is the damage of a weapon, or of a mobile's bare hands, before strength and skills. Workers may ask.
func (s *System) OwnDamage(e ecs.Entity) (least, most int) {
	if own := s.Store.Ratings.Get(e); own != nil && own.HasDamage {
		return int(own.DamageMin), int(own.DamageMax)
	}
	if t := s.Kinds.Item(e); t != nil {
		return t.DamageMin, max(t.DamageMin, t.DamageMax)
	}
	if t := s.Kinds.Mobile(e); t != nil {
		return t.Damage.Min(), t.Damage.Max()
	}
	if s.Store.Mobile.Has(e) {
		return s.Rules.Combat.FistDamageMin, s.Rules.Combat.FistDamageMax
	}
	return 0, 0
}

// OwnArmour is the rating of a piece of armour, or of a mobile's hide. Workers may ask.
func (s *System) OwnArmour(e ecs.Entity) int {
	if own := s.Store.Ratings.Get(e); own != nil && own.HasArmour {
		return int(own.Armour)
	}
	if t := s.Kinds.Item(e); t != nil {
		return t.ArmorRating
	}
	if t := s.Kinds.Mobile(e); t != nil {
		return s.rollFixed(e, t.Armor.Roll)
	}
	return 0
}

// SetRatings sets an item or a mobile apart from its template, and has that shown.
func (s *System) SetRatings(e ecs.Entity, ratings components.Ratings) {
	if ratings.HasDamage || ratings.HasArmour {
		s.Store.Ratings.Set(e, ratings)
	} else {
		s.Store.Ratings.Remove(e)
	}
	if !s.Store.Item.Has(e) {
		s.Space.Note(e, space.Restyled|space.Vitals)
		return
	}
	s.Inventory.Restyle(e)
	if s.Inventory.Layer(e) != template.LayerNone {
		s.Space.Note(s.Inventory.Parent(e), space.Vitals)
	}
}
