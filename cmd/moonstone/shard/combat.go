package shard

import (
	"moonstone/systems/combat"
	"moonstone/systems/death"
	"moonstone/systems/law"
	"moonstone/systems/packetio"
)

func (s *Shard) wireCombat() {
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
	s.Carry.Lifted = s.Death.Lifted
	s.Clients.CombatSystems = packetio.CombatSystems{Combat: s.Combat, Law: s.Law, Death: s.Death}
}

func (s *Shard) tickCombat() {
	s.Combat.Tick()
	s.Death.Tick()
	s.Law.Tick()
	s.heat.Tick()
	s.linger.Tick()
}
