package shard

import "moonstone/engine/tick"

// order is what happens in a tick.
func (s *Shard) order() []tick.Phase {
	return []tick.Phase{
		{Name: "reload", Run: s.tickReload},
		{Name: "packets_in", Run: s.Clients.Read},
		{Name: "player_actions", Run: s.Clients.Act},
		{Name: "dialogs", Run: s.tickDialogs},
		{Name: "commands", Run: s.tickCommands},
		{Name: "help", Run: s.Clients.Help.Tick},
		{Name: "items", Run: s.tickItems},
		{Name: "timers", Run: s.Scripts.Tick},
		{Name: "combat", Run: s.tickCombat},
		{Name: "parties", Run: s.Parties.Tick},
		{Name: "pets", Run: s.Pets.Tick},
		{Name: "lua_systems", Run: s.Scripts.RunSystems},
		{Name: "spawns", Run: s.Spawns.Tick},
		{Name: "thinks", Run: s.Thinks.Tick},
		{Name: "paths", Run: s.Pathing.Tick},
		{Name: "sensing", Run: func() {
			s.arrivals.Tick()
			s.settleItems()
			s.tickTravel()
		}},
		{Name: "hud", Run: s.tickHUD},
		{Name: "visibility", Run: func() {
			s.Visibility.Tick()
			s.Space.ClearChanges()
		}},
		{Name: "packets_out", Run: s.Clients.Write},
		{Name: "checkpoint", Run: s.tickSaving},
	}
}

// Tick advances the world by one tick.
func (s *Shard) Tick() {
	s.Clock.Advance()
	s.whole = false
	tick.RunPhases(s.phases)
	s.whole = true
}

// Phases is the parts of a tick in order, with the time that each last took.
func (s *Shard) Phases() []tick.Phase { return s.phases }
