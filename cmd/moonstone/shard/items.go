package shard

import (
	"moonstone/systems/factory"
	"moonstone/systems/inventory"
	"moonstone/systems/use"
)

func (s *Shard) wireInventory() {
	s.Inventory = inventory.New(s.Store, s.Kinds, s.Space)
	s.Factory = factory.New(s.Store, s.Kinds, s.Space, s.Inventory, s.Scripts)
}

func (s *Shard) wireItems() {
	s.Clients.Use = use.New(s.Store, s.Inventory, s.Visibility, s.Outbox, s.Speech, s.Doors)
}

func (s *Shard) tickItems() { s.Doors.Tick() }

// settleItems follows the tick's moves.
func (s *Shard) settleItems() {}
