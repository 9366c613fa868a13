package shard

import (
	"moonstone/systems/bank"
	"moonstone/systems/carry"
	"moonstone/systems/expiry"
	"moonstone/systems/factory"
	"moonstone/systems/inventory"
	"moonstone/systems/packetio"
	"moonstone/systems/reach"
	"moonstone/systems/use"
	"moonstone/systems/window"
)

func (s *Shard) wireInventory() {
	s.Inventory = inventory.New(s.Store, s.Kinds, s.Space)
	s.Factory = factory.New(s.Store, s.Kinds, s.Space, s.Inventory, s.Scripts)
	s.Expiry = expiry.New(s.Store, s.Kinds, s.Space, s.Clock, s.Inventory, s.Factory, s.Scripts)
	s.Factory.Ending, s.Factory.Attach, s.Factory.SplitOff = s.Expiry.Forget, s.Scripts.Attach, s.Props.CountCopied
}

func (s *Shard) wireItems() {
	s.Reach = reach.New(s.Store, s.Kinds, s.Space, s.Inventory, s.Visibility)
	windows := window.New(s.Store, s.Kinds, s.Space, s.Inventory, s.Reach, s.Outbox)
	s.Carry = carry.New(carry.Config{
		Store: s.Store, Kinds: s.Kinds, Space: s.Space, Inventory: s.Inventory, Factory: s.Factory, Reach: s.Reach,
		Windows: windows, Expiry: s.Expiry, Outbox: s.Outbox, Speech: s.Speech, Scripts: s.Scripts,
	})
	s.Bank = bank.New(bank.Config{
		Store: s.Store, Kinds: s.Kinds, Clock: s.Clock, Inventory: s.Inventory, Factory: s.Factory, Props: s.Props,
		Reach: s.Reach, Windows: windows, Carry: s.Carry,
	})
	s.Use = use.New(use.Config{
		Store: s.Store, Kinds: s.Kinds, Space: s.Space, Inventory: s.Inventory, Reach: s.Reach, Windows: windows,
		Doors: s.Doors, Bank: s.Bank, Outbox: s.Outbox, Speech: s.Speech, Scripts: s.Scripts,
	})
	s.Clients.Use = s.Use
	s.Clients.ItemSystems = packetio.ItemSystems{Reach: s.Reach, Windows: windows, Carry: s.Carry, Bank: s.Bank}
}

// restoreItems rebuilds what the item systems keep beside the components, once a saved world is loaded.
func (s *Shard) restoreItems() {
	s.Carry.Restore()
	s.Expiry.Restore()
	s.Doors.Restore()
}

func (s *Shard) tickItems() {
	s.decor.Tick()
	s.Doors.Tick()
	s.Expiry.Tick()
}

// settleItems follows the tick's moves.
func (s *Shard) settleItems() {
	s.Pets.Settle()
	s.Use.Settle()
	s.Carry.Settle()
	s.Expiry.Settle()
	s.Reach.Settle()
	s.burden.Settle()
	s.Clients.Windows.Settle()
}
