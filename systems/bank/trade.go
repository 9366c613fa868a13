package bank

import (
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/systems/inventory"
)

// Draft is gold that a charge has taken from a player's bank box.
type Draft struct {
	Player ecs.Entity
	Gold   int
}

// Charge takes gold from a player, whole or not at all: from the coins in the backpack, and then
// from the coins and checks in the bank box.
func (s *System) Charge(player ecs.Entity, gold int) Result {
	return s.ChargeFor(player, gold, inventory.Load{})
}

// ChargeFor is Charge for goods, which must fit in the backpack once the gold has left it. The
// caller then puts them there.
func (s *System) ChargeFor(player ecs.Entity, gold int, goods inventory.Load) Result {
	box, result := s.box(player)
	switch {
	case result == NoPlayer:
		return result
	case gold < 0:
		return BadAmount
	}
	var payment []share
	backpack := s.Factory.Backpack(player)
	if gold > 0 {
		money := append(s.moneyIn(backpack, template.GoldID), s.account(box)...)
		if payment, result = s.draw(money, gold); result != Ok {
			return result
		}
	}
	if !s.fits(backpack, goods, payment) {
		return BackpackFull
	}
	drawn := 0
	for _, part := range payment {
		if !s.Inventory.Within(part.item, backpack) {
			drawn += part.gold
		}
	}
	s.pay(payment)
	if drawn > 0 {
		s.OnDraft.Emit(Draft{player, drawn})
	}
	return Ok
}

// PayFor puts new coins into a player's backpack, if they fit once the goods have left it. The
// caller then takes the goods out.
func (s *System) PayFor(player ecs.Entity, gold int, goods inventory.Load) Result {
	backpack := s.Factory.Backpack(player)
	coins := s.planCoins(backpack, gold, nil)
	coins.load.Items -= goods.Items
	coins.load.Weight -= goods.Weight
	if !s.fits(backpack, coins.load, nil) {
		return BackpackFull
	}
	s.mint(coins)
	return Ok
}
