package bank

import (
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/systems/factory"
)

// Draft is gold that a charge has taken from a player's bank box.
type Draft struct {
	Player ecs.Entity
	Gold   int
}

// Charge takes gold from a player, whole or not at all: from the coins in the backpack, and then
// from the coins and checks in the bank box.
func (s *System) Charge(player ecs.Entity, gold int) Result {
	return s.Sell(player, gold, func(*factory.Transfer) {})
}

// Sell is Charge in one transfer with the goods, which must fit once the gold has left.
func (s *System) Sell(player ecs.Entity, gold int, goods func(*factory.Transfer)) Result {
	box, result := s.box(player)
	switch {
	case result == NoPlayer:
		return result
	case gold < 0:
		return BadAmount
	}
	t, coins, drafted := s.Factory.Transfer(), s.moneyIn(s.Factory.Backpack(player), template.GoldID), gold
	for _, pile := range coins {
		drafted -= s.Worth(pile)
	}
	s.draw(t, append(coins, s.account(box)...), gold)
	goods(t)
	if result = commit(t, BackpackFull); result == Ok && drafted > 0 {
		s.OnDraft.Emit(Draft{player, drafted})
	}
	return result
}
