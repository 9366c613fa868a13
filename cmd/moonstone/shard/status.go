package shard

import (
	"moonstone/systems/ambience"
	"moonstone/systems/condition"
	"moonstone/systems/effect"
	"moonstone/systems/skill"
)

// wireStatus makes the states of mobiles and of the sky, and the effects that show them.
func (s *Shard) wireStatus() {
	set := s.config.Settings
	s.Condition = condition.New(s.Store, s.Kinds, s.Space, s.Clock, s.Outbox, s.Props)
	s.Skills = skill.New(s.Store, s.Condition)
	s.Effects = effect.New(s.Store, s.Space, s.Outbox, set.Ultima.World.ViewRange)
	s.Ambience = ambience.New(s.Store, s.Space, s.Clock, s.Outbox, s.Props, s.Scripts, set.World.Seed)
}

func (s *Shard) tickStatus() {
	s.Condition.Tick()
	s.Ambience.Tick()
}
