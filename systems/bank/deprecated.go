package bank

import (
	"moonstone/engine/ecs"
	"moonstone/systems/factory"
	"moonstone/systems/inventory"
)

// ChargeFor is Charge for goods, which must fit in the backpack once the gold has left it. The
// caller then puts them there.
//
// Deprecated: use Sell.
func (s *System) ChargeFor(player ecs.Entity, gold int, goods inventory.Load) Result {
	return s.Sell(player, gold, func(t *factory.Transfer) { t.Count(s.Factory.Backpack(player), goods) })
}

// PayFor puts new coins into a player's backpack, if they fit once the goods have left it. The
// caller then takes the goods out.
//
// Deprecated: use PlanCoins, in one transfer with the goods.
func (s *System) PayFor(player ecs.Entity, gold int, goods inventory.Load) Result {
	t, backpack := s.Factory.Transfer(), s.Factory.Backpack(player)
	t.Count(backpack, inventory.Load{Items: -goods.Items, Weight: -goods.Weight})
	s.PlanCoins(t, backpack, gold)
	return commit(t, BackpackFull)
}
