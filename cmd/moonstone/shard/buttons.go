package shard

import (
	"moonstone/engine/ecs"
	"moonstone/internal/systems/help"
	"moonstone/internal/systems/macro"
	"moonstone/internal/systems/petname"
	"moonstone/internal/systems/profile"
	"moonstone/systems/packetio"
)

func (s *Shard) wireButtons() {
	buttons := packetio.ButtonSystems{
		Help: help.New(help.Config{
			Settings: s.config.Settings.Help, Store: s.Store, Kinds: s.Kinds, Clock: s.Clock, Gumps: s.Gumps, Speech: s.Speech,
			Commands: s.Commands, Movement: s.Movement, Travel: s.Travel, Log: s.config.Log, Start: s.Roster.StartPlace,
			InFight: func(player ecs.Entity) bool { return s.heat.InFight(player) },
		}),
		Profiles: &profile.System{Store: s.Store, Kinds: s.Kinds, Outbox: s.Outbox, Speech: s.Speech, Targets: s.Targets, Use: s.Use},
		PetNames: &petname.System{Naming: s.Clients.Naming, Condition: s.Condition, Pets: s.Pets, Speech: s.Speech, Targets: s.Targets, Use: s.Use},
		Macros: &macro.System{
			Store: s.Store, Kinds: s.Kinds, Inventory: s.Inventory, Outbox: s.Outbox, Speech: s.Speech, Carry: s.Carry, Use: s.Use,
			Desk: s.Dialogs, Targets: s.Targets, MenuOf: s.Scripts.MenuEntries,
		},
	}
	s.Clients.ButtonSystems, s.Clients.Clock = buttons, s.Clock
	s.Commands.RegisterDefaults(append(buttons.Help.StaffCommands(), buttons.Profiles.Command(), buttons.PetNames.Command())...)
	earlier := s.Carry.Lifted
	s.Carry.Lifted = func(item ecs.Entity) {
		earlier(item)
		buttons.Macros.Lifted(item)
	}
	s.Death.Died = append(s.Death.Died, func(victim, _, corpse ecs.Entity) { s.Death.CopyHair(victim, corpse) })
}
