package shard

import (
	"moonstone/engine/geo"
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
		Condition: s.Condition, Speech: s.Speech,
	})
	s.Clients.Shops, s.Clients.Trainers = s.Shops, s.Trainers
}
