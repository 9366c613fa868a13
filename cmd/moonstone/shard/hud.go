package shard

import "moonstone/systems/hud"

func (s *Shard) wireHUD() {
	s.HUD = hud.New(hud.Config{
		Store: s.Store, Kinds: s.Kinds, Clock: s.Clock, Inventory: s.Inventory, Props: s.Props, Regions: s.Regions,
		Combat: s.Combat, Gumps: s.Gumps, Outbox: s.Outbox, ViewRange: s.config.Settings.Ultima.World.ViewRange,
	})
	s.Clients.HUD = s.HUD
	s.Commands.MustRegister(s.HUD.Commands()...)
}

func (s *Shard) tickHUD() { s.HUD.Tick(s.Scripts.HUDTurn) }
