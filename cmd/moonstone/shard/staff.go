package shard

import (
	"moonstone/engine/random"
	"moonstone/systems/ambience"
	"moonstone/systems/command"
	"moonstone/systems/condition"
	"moonstone/systems/effect"
	"moonstone/systems/staff"
)

// wireCondition makes what the other subjects build on.
func (s *Shard) wireCondition() {
	set := s.config.Settings
	s.Condition = condition.New(s.Store, s.Kinds, s.Space, s.Clock, s.Outbox)
	s.Commands = command.New(s.Store, s.Kinds, s.Outbox, s.config.Log)
	s.Effects = effect.New(s.Store, s.Space, s.Outbox, set.Ultima.World.ViewRange)
	s.Ambience = ambience.New(s.Store, s.Space, s.Clock, s.Outbox, s.Props, s.Scripts, set.World.Seed)
}

func (s *Shard) wireStaff() {
	s.Clients.Commands, s.Clients.Ambience = s.Commands, s.Ambience
	tools := staff.Tools{
		Store: s.Store, Kinds: s.Kinds, Space: s.Space, Factory: s.Factory, Movement: s.Movement, Speech: s.Speech, Spawns: s.Spawns,
		Log: s.config.Log, EntitiesMax: s.config.Settings.World.MaxEntities, Targets: s.Targets,
		Dice: random.New(s.config.Settings.World.Seed, 0),
	}
	s.Commands.MustRegister(tools.Commands()...)
}

func (s *Shard) tickStaff() {
	s.Commands.Tick()
	s.Condition.Tick()
	s.Ambience.Tick()
}

// restoreStaff follows the loading of a saved world.
func (s *Shard) restoreStaff() { s.Condition.Restore() }
