package bank

import (
	"math"

	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/systems/factory"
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

// isPlainGold reports whether an item is a pile of coins like those that the bank makes.
func (s *System) isPlainGold(item ecs.Entity) bool {
	return s.Kinds.Is(item, template.GoldID) && s.Inventory.IsAsMade(item)
}

// moneyIn lists a container's items of the given templates, in that order, but none that is locked away.
// Coins that differ from new ones come after those that do not.
func (s *System) moneyIn(container ecs.Entity, ids ...string) (money []ecs.Entity) {
	for _, id := range ids {
		var odd []ecs.Entity
		for item := range s.Inventory.Carried(container) {
			switch {
			case !s.Kinds.Is(item, id) || s.Worth(item) == 0 || s.Reach.LockedAway(item):
			case s.isPlainGold(item):
				money = append(money, item)
			default:
				odd = append(odd, item)
			}
		}
		money = append(money, odd...)
	}
	return money
}

// account lists the money in a bank box, in the order in which it is spent: coins, and then checks.
func (s *System) account(box ecs.Entity) []ecs.Entity {
	return s.moneyIn(box, template.GoldID, template.CheckID)
}

// draw has a transfer pay a sum out of the given money, first to last.
func (s *System) draw(t *factory.Transfer, money []ecs.Entity, gold int) {
	for _, item := range money {
		if gold == 0 {
			return
		}
		part := min(gold, s.Worth(item))
		switch left := s.Worth(item) - part; {
		case left == 0:
			t.Consume(item, s.Inventory.Amount(item))
		case !s.Kinds.Is(item, template.CheckID):
			t.Consume(item, part)
		case s.Carry.Busy(item):
			t.Refuse(factory.Busy)
		default:
			t.Then(func() { s.setWorth(item, left) })
		}
		gold -= part
	}
	if gold > 0 {
		t.Refuse(factory.Missing)
	}
}

func (s *System) setWorth(check ecs.Entity, gold int) {
	s.Props.Impose(check, worthKey, float64(gold))
	s.Inventory.Restyle(check)
}

// PlanCoins has a transfer put new coins into a container. They top up its plain piles before they make new ones.
func (s *System) PlanCoins(t *factory.Transfer, container ecs.Entity, gold int) {
	coin, pileMax := s.Kinds.Catalog().Item(template.GoldID), 1
	if s.Kinds.TraitsOf(coin).Stackable {
		pileMax = template.MaxAmount
	}
	for _, pile := range s.Inventory.Contents(container) {
		if part := min(gold, pileMax-t.Left(pile)); part > 0 && t.Left(pile) > 0 && s.isPlainGold(pile) {
			t.Mint(pile, part)
			gold -= part
		}
	}
	if gold > 0 {
		s.create(t, coin, gold, container)
	}
}

// PlanGold has a transfer put a sum into a container: as coins if one pile holds it, and otherwise as a check.
func (s *System) PlanGold(t *factory.Transfer, container ecs.Entity, gold int) {
	switch catalog := s.Kinds.Catalog(); {
	case gold > template.MaxAmount && catalog.Item(template.CheckID) != nil:
		s.planCheck(t, container, gold)
	case catalog.Item(template.GoldID) == nil:
		t.Refuse(factory.Missing)
	default:
		s.PlanCoins(t, container, gold)
	}
}

// create rolls new money with the container's dice, which a refusal leaves as they were.
func (s *System) create(t *factory.Transfer, money *template.Item, amount int, container ecs.Entity) *factory.Parcel {
	stream := *s.Store.Random.Get(container)
	pile := money.Roll(&stream)
	pile.Amount = amount
	t.Then(func() { s.Store.Random.Set(container, stream) })
	return t.Create(pile, container)
}

// exchange turns some of the given money into coins in a container. Without room it gives full.
func (s *System) exchange(money []ecs.Entity, gold int, container ecs.Entity, full Result) Result {
	t := s.Factory.Transfer()
	s.draw(t, money, gold)
	t.Grant(func() { s.PlanCoins(t, container, gold) })
	return commit(t, full)
}

// commit ends a transfer that draws on money. Without room it gives full.
func commit(t *factory.Transfer, full Result) Result {
	switch t.Commit() {
	case factory.Done:
		return Ok
	case factory.Missing, factory.Indivisible:
		return NotEnoughGold
	case factory.Busy:
		return Busy
	}
	return full
}
