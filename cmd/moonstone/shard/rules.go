package shard

import (
	"time"

	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/internal/systems/burden"
	"moonstone/internal/systems/heat"
	"moonstone/internal/systems/linger"
	"moonstone/internal/systems/trespass"
)

// fairPlay is the systems behind the settings of [rules].
type fairPlay struct {
	heat   *heat.System
	linger *linger.System
	burden *burden.System
}

// wireRules comes after the systems whose rules it adds to.
func (s *Shard) wireRules() {
	rules := s.config.Settings.Rules
	s.heat = heat.New(heat.Config{Rules: rules, Store: s.Store, Clock: s.Clock, Law: s.Law})
	s.linger = &linger.System{Clock: s.Clock, InFight: s.heat.InFight, Longest: time.Duration(rules.LingerMaxSeconds) * time.Second}
	s.burden = burden.New(burden.Config{
		Store: s.Store, Kinds: s.Kinds, Clock: s.Clock, Inventory: s.Inventory, Movement: s.Movement, Condition: s.Condition, Speech: s.Speech,
	})
	s.Law.Clashed, s.Travel.Detains = s.heat.Clash, s.heat.Detains
	s.Death.Died = append(s.Death.Died, func(victim, _, _ ecs.Entity) { s.heat.Cool(victim) })
	s.Parties.Parting, s.Combat.CalledOff = s.Combat.EndSparring, s.Pets.CallOff
	s.Roster.Lingers = s.linger.Begin
	s.Roster.Entered = func(player ecs.Entity) {
		s.linger.End(player)
		s.Pets.Attend(player)
	}
	s.Roster.Left = func(player ecs.Entity) {
		s.Pets.Attend(player)
		s.burden.Forget(player)
	}

	ghosts := s.wireTrespass()
	s.Movement.Permits = func(player ecs.Entity, d geo.Direction, running bool) bool {
		ghosts.Step(player, d)
		return !rules.OverloadTires || s.burden.Pay(player, running)
	}
}

func (s *Shard) wireTrespass() *trespass.System {
	ghosts := &trespass.System{Store: s.Store, Space: s.Space, Reach: s.Reach, Speech: s.Speech}
	if s.config.Settings.Rules.LocksBarRising {
		s.Death.MayRise = ghosts.MayRise
	}
	s.Death.Raised = append(s.Death.Raised, func(mobile, _ ecs.Entity) { ghosts.Forgive(mobile) })
	earlier := s.Movement.Teleported
	s.Movement.Teleported = func(e ecs.Entity, from, to geo.Place) {
		ghosts.Forgive(e)
		earlier(e, from, to)
	}
	return ghosts
}
