package magic

import (
	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/systems/combat"
)

// The props by which spells protect a mobile. The times are Unix seconds.
const (
	armourKey, armourUntilKey = "magic.armor", "magic.armor_until"
	reactiveUntilKey          = "magic.reactive_until"
	reflectKey                = "magic.reflect"
)

// guardScript marks those whom reactive armour does not hurt.
const guardScript = "guard"

// propsOf is a mobile's props, without the look-ups that Props.Get makes for each key, as every blow asks.
func (s *System) propsOf(e ecs.Entity) components.Props { return components.ValueOf(s.Store.Props, e) }

func (s *System) isRunning(until any) bool {
	seconds, isNumber := until.(float64)
	return isNumber && seconds > float64(s.Clock.Time().Unix())
}

func (s *System) extraArmour(e ecs.Entity) int {
	const most = 10_000
	wards := s.propsOf(e)
	if rating, has := wards[armourKey].(float64); has && rating > 0 && s.isRunning(wards[armourUntilKey]) {
		return int(min(rating, most))
	}
	return 0
}

// reflects uses up a mobile's reflection, and reports whether it had one.
func (s *System) reflects(e ecs.Entity) bool {
	if s.propsOf(e)[reflectKey] != true {
		return false
	}
	s.Props.Set(e, reflectKey, nil)
	s.showOn(e, reflectGraphic)
	return true
}

// returnBlow has reactive armour hurt one who has struck its wearer from the next tile.
func (s *System) returnBlow(blow combat.Wound) {
	wearer, striker := blow.Victim, blow.Attacker
	if !s.isRunning(s.propsOf(wearer)[reactiveUntilKey]) || !s.Condition.IsAlive(wearer) || !s.Condition.IsAlive(striker) ||
		s.Combat.Arms(striker).Range() > 1 || !s.placeOf(wearer).Within(s.placeOf(striker), 1) {
		return
	}
	if t := s.Kinds.Mobile(striker); t != nil && t.Script.ID == guardScript {
		return
	}
	rules := &s.Rules.Magic
	damage := int(float64(blow.Damage) * (rules.ReactivePercent + rules.ReactivePercentPerPoint*s.Skills.Points(wearer, magery)) / 100)
	if s.Combat.Law.BeginsCrime(wearer, striker) { // the wearer has chosen nothing
		wearer = ecs.Entity{}
	}
	s.Combat.Damage(striker, wearer, damage, template.Physical)
}

func (s *System) dropWards(e ecs.Entity) {
	for _, key := range [...]string{armourKey, armourUntilKey, reactiveUntilKey, reflectKey} {
		if s.propsOf(e)[key] != nil {
			s.Props.Set(e, key, nil)
		}
	}
}
