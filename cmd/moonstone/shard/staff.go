package shard

import (
	"moonstone/systems/command"
	"moonstone/systems/condition"
	"moonstone/systems/effect"
)

// wireCondition makes what the other subjects build on.
func (s *Shard) wireCondition() {
	s.Condition = condition.New(s.Store, s.Space, s.Outbox)
	s.Commands = command.New(s.Store, s.Kinds, s.Outbox, s.config.Log)
	s.Effects = effect.New(s.Store, s.Space, s.Outbox, s.config.Settings.Ultima.World.ViewRange)
}

func (s *Shard) wireStaff() { s.Clients.Commands = s.Commands }

func (s *Shard) tickStaff() { s.Commands.Tick() }
