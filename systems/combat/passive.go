package combat

import (
	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/systems/effect"
)

// QualityProp is 2 on a weapon or a piece of armour that is exceptional.
const QualityProp = "quality"

// IsExceptional reports whether an item has that quality. Workers may ask.
func (s *System) IsExceptional(item ecs.Entity) bool {
	return components.ValueOf(s.Store.Props, item)[QualityProp] == any(2.0)
}

// ratingOf is what a piece of armour adds, with its quality.
func (s *System) ratingOf(piece ecs.Entity) int {
	rating := s.OwnArmour(piece)
	if rating > 0 && s.IsExceptional(piece) {
		rating += s.Rules.Combat.ExceptionalArmor
	}
	return rating
}

// hasPassiveSkills is false in a shard without data/skills.toml, whose fights stay as they were balanced.
func (s *System) hasPassiveSkills() bool { return s.Kinds.Catalog().Skills != nil }

// damagePercent is what a mobile's strength and training, and its weapon's quality, make of a blow.
func (s *System) damagePercent(e ecs.Entity, arms Arms) float64 {
	// A division, as a product with 0.2 would round some blows the other way.
	bonus := func(points, percent float64) float64 { return points / (100 / percent) }
	rules := &s.Rules.Combat
	percent := rules.DamagePercent + bonus(s.Skills.Points(e, tactics), rules.TacticsPercent) + bonus(s.Skills.Points(e, anatomy), rules.AnatomyPercent) +
		bonus(float64(s.Store.Stats.Get(e).Strength), rules.StrengthPercent)
	if arms.Weapon == nil {
		return percent
	}
	if arms.Weapon.WeaponType.Value == template.Axe && s.hasPassiveSkills() {
		percent += bonus(s.Skills.Points(e, lumberjacking), rules.LumberjackingPercent)
	}
	if s.IsExceptional(arms.Item) {
		percent += percent * rules.ExceptionalPercent / 100
	}
	return percent
}

func scaled(damage int, percent float64) int { return max(1, int(float64(damage)*percent/100+0.5)) }

// parries lets a player with a shield try to stop a blow that would have hit.
func (s *System) parries(defender ecs.Entity) bool {
	if !s.Store.Player.Has(defender) || !s.hasPassiveSkills() {
		return false
	}
	shield := s.Inventory.Worn(defender, template.LayerTwoHanded)
	if t := s.Kinds.Item(shield); t == nil || t.WeaponType.Set || s.OwnArmour(shield) == 0 || s.Store.Mobile.Get(defender).Is(components.Frozen) {
		return false
	}
	if !s.Skills.Try(defender, parrying, min(1, s.Skills.Points(defender, parrying)*s.Rules.Combat.ParryPercent/100/100)) {
		return false
	}
	const glint, clang = 0x37B9, 0x3B6
	at := s.Store.Position.Get(defender).Place()
	s.Effects.At(at, effect.Of(glint))
	s.Speech.PlaySound(at, clang)
	s.OnParry.Emit(shield)
	return true
}
