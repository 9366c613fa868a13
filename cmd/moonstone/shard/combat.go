package shard

import (
	"moonstone/engine/ecs"
	"moonstone/systems/carry"
	"moonstone/systems/combat"
	"moonstone/systems/death"
	"moonstone/systems/hook"
	"moonstone/systems/law"
	"moonstone/systems/packetio"
	"moonstone/systems/skill"
)

func (s *Shard) wireCombat() {
	s.Condition.Props = s.Props
	s.Skills = skill.New(s.Store, s.Condition)
	s.Law = law.New(law.Config{Store: s.Store, Space: s.Space, Clock: s.Clock, Condition: s.Condition, Speech: s.Speech})
	s.Death = death.New(death.Config{
		Store: s.Store, Kinds: s.Kinds, Movement: s.Movement, Clock: s.Clock, Inventory: s.Inventory, Factory: s.Factory, Carry: s.Carry,
		Condition: s.Condition, Law: s.Law, Senses: s.Senses, Outbox: s.Outbox, Scripts: s.Scripts,
		SenseRange: s.config.Settings.Ultima.NPCs.SenseRange,
	})
	s.Combat = combat.New(combat.Config{
		Store: s.Store, Kinds: s.Kinds, Space: s.Space, Clock: s.Clock, Inventory: s.Inventory, Factory: s.Factory, Movement: s.Movement,
		Condition: s.Condition, Props: s.Props, Senses: s.Senses, Speech: s.Speech, Effects: s.Effects, Outbox: s.Outbox,
		Skills: s.Skills, Law: s.Law, Death: s.Death,
	})
	s.Carry.Scripts = lootWatch{s.Carry.Scripts, s.Death}
	s.Clients.CombatSystems = packetio.CombatSystems{Combat: s.Combat, Law: s.Law, Death: s.Death}
}

// lootWatch lets the death system hear of each lift, as the item's script does.
type lootWatch struct {
	carry.Scripts
	death *death.System
}

func (w lootWatch) Reserve(item ecs.Entity, name hook.Name, args ...any) (post func()) {
	if name == hook.Pickup {
		w.death.Lifted(item)
	}
	return w.Scripts.Reserve(item, name, args...)
}

func (s *Shard) tickCombat() {
	s.Combat.Tick()
	s.Death.Tick()
	s.Law.Tick()
}

// restoreCombat has nothing to rebuild: the fights' systems find their work in the components.
