package combat

import (
	"cmp"
	"time"

	"moonstone/content/settings"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/random"
)

// The skills of fighting.
const (
	anatomy, tactics, archery, throwing template.Skill = 1, 27, 31, 57
	swords, maces, fencing, wrestling   template.Skill = 40, 41, 42, 43
	parrying, lumberjacking             template.Skill = 5, 44
)

// style is what the weapons of a type share.
type style struct {
	skill               template.Skill
	ammunition, missile uint16 // graphics
	hitSound, missSound uint16
	oneHanded, twoHands int // a human body's animations
	riding              int
}

var (
	styles = [...]style{
		template.Sword:    {swords, 0, 0, 0x23B, 0x23A, 9, 13, 26},
		template.Axe:      {swords, 0, 0, 0x232, 0x23A, 9, 13, 29},
		template.PoleArm:  {swords, 0, 0, 0x237, 0x238, 13, 13, 29},
		template.Mace:     {maces, 0, 0, 0x233, 0x239, 11, 12, 26},
		template.Fencing:  {fencing, 0, 0, 0x23C, 0x238, 10, 14, 26},
		template.Bow:      {archery, 0x0F3F, 0x0F42, 0x234, 0x238, 18, 18, 27},
		template.Crossbow: {archery, 0x1BFB, 0x1BFE, 0x234, 0x238, 19, 19, 28},
		template.Thrown:   {throwing, 0, 0x1BFE, 0x234, 0x238, 9, 9, 26},
	}
	bareHands = style{wrestling, 0, 0, 0x135, 0x239, 31, 31, 26}
)

// Arms is what a mobile fights with.
type Arms struct {
	Item   ecs.Entity     // zero for bare hands
	Weapon *template.Item // nil for bare hands
	*style
	reach, defaultSpeed int
}

// Range is from how many tiles the arms strike.
func (a Arms) Range() int { return a.reach }

// Skill is the skill that they take.
func (a Arms) Skill() template.Skill { return a.skill }

// Speed is the template's, or the default one.
func (a Arms) Speed() int {
	if a.Weapon == nil {
		return a.defaultSpeed
	}
	return cmp.Or(a.Weapon.Speed, a.defaultSpeed)
}

// Arms is the weapon in a mobile's hands. Workers may ask, as they may all that follows in this file.
func (s *System) Arms(e ecs.Entity) Arms {
	rules := &s.Rules.Combat
	for _, layer := range [...]template.Layer{template.LayerOneHanded, template.LayerTwoHanded} {
		item := s.Inventory.Worn(e, layer)
		if t := s.Kinds.Item(item); t != nil && t.WeaponType.Set {
			return Arms{item, t, &styles[t.WeaponType.Value], reachOf(t.WeaponType.Value, rules), rules.DefaultSpeed}
		}
	}
	return Arms{style: &bareHands, reach: 1, defaultSpeed: rules.DefaultSpeed}
}

func reachOf(weapon template.WeaponType, rules *settings.CombatRules) (tiles int) {
	switch weapon {
	case template.Bow:
		return rules.BowRange
	case template.Crossbow:
		return rules.CrossbowRange
	case template.Thrown:
		return rules.ThrownRange
	}
	return 1
}

// SwingTime is the time from one of a mobile's swings to the next.
func (s *System) SwingTime(e ecs.Entity) time.Duration {
	rules := &s.Rules.Combat
	return time.Duration(rules.SwingScale) * time.Second / time.Duration((int(s.Store.Stats.Get(e).Stamina.Now)+rules.SwingStaminaBase)*s.Arms(e).Speed())
}

// DamageRange is the least and the most that a mobile's blows do, before armour.
func (s *System) DamageRange(e ecs.Entity) (least, most int) {
	arms := s.Arms(e)
	least, most = s.OwnDamage(cmp.Or(arms.Item, e))
	percent := s.damagePercent(e, arms)
	return scaled(least, percent), scaled(most, percent)
}

// Armour is the sum of the ratings of what a mobile wears, and of an NPC's own hide.
func (s *System) Armour(e ecs.Entity) (rating int) {
	rating = s.OwnArmour(e) + s.ExtraArmour.Ask(e)
	if s.Kinds.Catalog().Moongate {
		return rating + s.coverage(e)
	}
	for _, item := range s.Inventory.Contents(e) {
		if s.Inventory.Layer(item) != template.LayerNone {
			rating += s.ratingOf(item)
		}
	}
	return rating
}

// rollFixed rolls a template's dice for an NPC. They fall the same way each time, so nothing need be stored.
func (s *System) rollFixed(npc ecs.Entity, roll func(*random.Stream) int) int {
	stream := random.New(0, uint64(s.Store.SerialOf(npc)))
	return roll(&stream)
}

// Ammunition counts the arrows or bolts that a mobile carries for its weapon, outside locked
// containers, and gives one stack of them.
func (s *System) Ammunition(e ecs.Entity) (count int, stack ecs.Entity) {
	graphic := s.Arms(e).ammunition
	if graphic == 0 {
		return 0, stack
	}
	for item := range s.Inventory.Carried(s.Inventory.Worn(e, template.LayerBackpack)) {
		if look := s.Store.Item.Get(item); look.Graphic == graphic && len(s.Inventory.Contents(item)) == 0 && !s.Inventory.LockedAway(item) {
			count, stack = count+int(look.Amount), item
		}
	}
	return count, stack
}
