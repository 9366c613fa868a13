// Package gear is what befalls players' weapons and armour in a fight: wear, and poison on a blade.
package gear

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/event"
	"moonstone/engine/store/record"
	"moonstone/shard/feature"
	"moonstone/systems/carry"
	"moonstone/systems/combat"
	"moonstone/systems/props"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "gear", Install: install, Lua: declare, Packets: packets}

// System wears gear out.
type System struct {
	combat.Config
	Combat *combat.System
	Carry  *carry.System

	onBreak   event.Signal[breakage]
	condition *ecs.Map[durability]
}

func install(w *feature.World) {
	s := feature.Provide(w, new(feature.Fill(w, System{
		condition: components.Declare(w.Store, components.Declaration[durability]{Name: "durability", Version: 1, Fields: func(f *record.Fields, v *durability) {
			record.Int(f, "hits", &v.Hits)
			record.Int(f, "max", &v.Max)
		}}),
	})))
	s.Combat.OnBlow.Listen(s.afterBlow)
	s.Combat.OnParry.Listen(func(shield ecs.Entity) { s.wear(shield, s.Rules.Wear.ArmorPercent) })
	s.Props.OnChange.Listen(func(change props.Change) {
		switch change.Key {
		case combat.QualityProp, crafterProp, poisonLevelProp, poisonChargesProp:
			if s.Store.Item.Has(change.Entity) {
				s.Inventory.Restyle(change.Entity)
			}
		}
	})
}

func (s *System) afterBlow(blow combat.Wound) {
	if s.Store.Player.Has(blow.Attacker) {
		if weapon := s.Combat.Arms(blow.Attacker).Item; !weapon.IsZero() {
			s.envenom(weapon, blow)
			s.wear(weapon, s.Rules.Wear.WeaponPercent)
		}
	}
	if s.Store.Player.Has(blow.Victim) {
		s.wearArmour(blow.Victim)
	}
}

// rolls is true so many times in a hundred.
func (s *System) rolls(mobile ecs.Entity, percent float64) bool {
	return s.Store.Random.Get(mobile).Float64()*100 < percent
}
