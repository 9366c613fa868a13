package gear

import (
	"moonstone/engine/ecs"
	"moonstone/systems/combat"
)

// The props that scripts set on gear.
const crafterProp, poisonLevelProp, poisonChargesProp = "crafter_name", "poison.level", "poison.charges"

// chargesOf is how many more blows a weapon's poison lasts. Workers may ask.
func (s *System) chargesOf(weapon ecs.Entity) float64 {
	charges, _ := s.Props.Get(weapon, poisonChargesProp).(float64)
	return charges
}

func (s *System) envenom(weapon ecs.Entity, blow combat.Wound) {
	charges := s.chargesOf(weapon)
	if !(charges >= 1) || blow.Damage == 0 {
		return
	}
	level, _ := s.Props.Get(weapon, poisonLevelProp).(float64)
	if charges >= 2 {
		s.Props.Set(weapon, poisonChargesProp, charges-1)
	} else {
		s.Props.Set(weapon, poisonChargesProp, nil)
		s.Props.Set(weapon, poisonLevelProp, nil)
		s.Speech.Tell(blow.Attacker, "The poison on your weapon has worn off.")
	}
	if s.rolls(blow.Attacker, s.Rules.Poison.WeaponPercent) {
		s.Combat.Poison(blow.Victim, blow.Attacker, uint8(max(0, min(int(level), combat.PoisonMax))))
	}
}
