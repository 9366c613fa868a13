package shard

import (
	"moonstone/engine/random"
	"moonstone/systems/command"
	"moonstone/systems/staff"
)

func (s *Shard) wireCommands() {
	s.Commands = command.New(s.Store, s.Kinds, s.Outbox, s.config.Log)
	tools := staff.Tools{
		Store: s.Store, Kinds: s.Kinds, Space: s.Space, Factory: s.Factory, Movement: s.Movement, Speech: s.Speech, Spawns: s.Spawns,
		Log: s.config.Log, EntitiesMax: s.config.Settings.World.MaxEntities, Targets: s.Targets,
		Dice: random.New(s.config.Settings.World.Seed, 0),
	}
	s.Commands.MustRegister(append(tools.Commands(), s.Menus.Command(), s.Scripts.SpawnGatesCommand())...)
	s.Commands.RegisterDefaults(tools.PlacesCommand())
	s.Clients.Commands, s.Clients.Ambience = s.Commands, s.Ambience
}

// tickCommands ends with the states, so that a command's change to the sky shows in the same tick.
func (s *Shard) tickCommands() {
	s.Commands.Tick()
	s.tickStatus()
}
