package bank

import (
	"math"
	"slices"

	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/systems/inventory"
)

// Worth is the gold that a pile of coins or a check stands for, and 0 for anything else. Workers may ask.
func (s *System) Worth(item ecs.Entity) int {
	switch {
	case s.Kinds.Is(item, template.GoldID):
		return s.Inventory.Amount(item)
	case s.Kinds.Is(item, template.CheckID):
		if worth, _ := s.Props.Get(item, worthKey).(float64); worth >= 1 && worth <= math.MaxInt32 {
			return int(worth)
		}
	}
	return 0
}

// moneyIn lists a container's items of the given templates, in that order, but none that is locked away.
func (s *System) moneyIn(container ecs.Entity, ids ...string) (money []ecs.Entity) {
	for _, id := range ids {
		for item := range s.Inventory.Carried(container) {
			if s.Kinds.Is(item, id) && s.Worth(item) > 0 && !s.Reach.LockedAway(item) {
				money = append(money, item)
			}
		}
	}
	return money
}

// share is the gold to be taken from, or added to, one pile or check.
type share struct {
	item ecs.Entity
	gold int
}

// draw works out how the given money, first to last, pays a sum.
func (s *System) draw(money []ecs.Entity, gold int) (payment []share, _ Result) {
	for _, item := range money {
		if s.Carry.Busy(item) {
			return nil, Busy
		}
		part := min(gold, s.Worth(item))
		payment = append(payment, share{item, part})
		if gold -= part; gold == 0 {
			return payment, Ok
		}
	}
	return nil, NotEnoughGold
}

func (s *System) pay(payment []share) {
	for _, part := range payment {
		switch left := s.Worth(part.item) - part.gold; {
		case left == 0:
			s.Factory.Delete(part.item)
		case s.Kinds.Is(part.item, template.CheckID):
			s.Props.Set(part.item, worthKey, float64(left))
			s.Inventory.Restyle(part.item)
		default:
			s.Inventory.SetAmount(part.item, left)
		}
	}
}

// fits reports whether a container has room for a load, once a payment has left it.
func (s *System) fits(container ecs.Entity, load inventory.Load, payment []share) bool {
	for _, part := range payment {
		if s.Inventory.Within(part.item, container) && part.gold == s.Worth(part.item) {
			load.Items--
			load.Weight -= s.Inventory.LoadOf(part.item).Weight
		}
	}
	return s.Inventory.Room(container, load) == inventory.Fits
}

// transfer turns some of the given money into coins in a container, where they top up the piles
// before they make new ones. Without room it gives full.
func (s *System) transfer(money []ecs.Entity, gold int, container ecs.Entity, full Result) Result {
	payment, result := s.draw(money, gold)
	if result != Ok {
		return result
	}
	coin := s.Kinds.Catalog().Item(template.GoldID)
	traits, pileMax := s.Kinds.TraitsOf(coin), 1
	if traits.Stackable {
		pileMax = template.MaxAmount
	}
	var topUps []share
	left := gold
	for _, pile := range s.Inventory.Contents(container) {
		if part := min(left, pileMax-s.Inventory.Amount(pile)); part > 0 && s.Kinds.Is(pile, template.GoldID) && !slices.Contains(money, pile) {
			topUps, left = append(topUps, share{pile, part}), left-part
		}
	}
	if !s.fits(container, inventory.Load{Items: (left + pileMax - 1) / pileMax, Weight: gold * traits.Weight}.Granted(), payment) {
		return full
	}
	s.pay(payment)
	for _, part := range topUps {
		s.Inventory.SetAmount(part.item, s.Inventory.Amount(part.item)+part.gold)
	}
	for ; left > 0; left -= pileMax {
		pile := coin.Roll(s.Store.Random.Edit(container))
		pile.Amount = min(left, pileMax)
		s.Inventory.Insert(s.Factory.Item(pile), container)
	}
	return Ok
}
