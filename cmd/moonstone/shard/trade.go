package shard

import (
	"moonstone/engine/geo"
	"moonstone/systems/packetio"
	"moonstone/systems/party"
	"moonstone/systems/shop"
	"moonstone/systems/training"
)

func (s *Shard) wireTrade() {
	s.Shops = shop.New(shop.Config{
		Store: s.Store, Kinds: s.Kinds, Clock: s.Clock, Inventory: s.Inventory, Factory: s.Factory, Reach: s.Reach, Carry: s.Carry,
		Bank: s.Bank, Condition: s.Condition, Desk: s.Dialogs, Outbox: s.Outbox, Speech: s.Speech,
		Guarded: func(place geo.Place) bool { return s.Regions.At(place).Guarded },
	})
	s.Trainers = training.New(training.Config{
		Store: s.Store, Kinds: s.Kinds, Clock: s.Clock, Inventory: s.Inventory, Reach: s.Reach, Carry: s.Carry,
		Condition: s.Condition, Desk: s.Dialogs, Speech: s.Speech,
	})
	s.Parties = party.New(party.Config{
		Store: s.Store, Kinds: s.Kinds, Clock: s.Clock, Desk: s.Dialogs, Targets: s.Targets, Outbox: s.Outbox, Speech: s.Speech,
	})
	s.Menus.Providers = append(s.Menus.Providers, s.Parties.MenuEntries)
	s.Law.Allied = s.Parties.Same
	s.Clients.TradeSystems = packetio.TradeSystems{Shops: s.Shops, Trainers: s.Trainers, Parties: s.Parties}
}

func (s *Shard) tickTrade() { s.Parties.Tick() }
