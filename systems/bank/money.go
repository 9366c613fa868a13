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
			s.Props.Impose(part.item, worthKey, float64(left))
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

// transfer turns some of the given money into coins in a container. Without room it gives full.
func (s *System) transfer(money []ecs.Entity, gold int, container ecs.Entity, full Result) Result {
	payment, result := s.draw(money, gold)
	if result != Ok {
		return result
	}
	coins := s.planCoins(container, gold, money)
	if coins.load = coins.load.Granted(); !s.fits(container, coins.load, payment) {
		return full
	}
	s.pay(payment)
	s.mint(coins)
	return Ok
}

// coinPlan is how coins go into a container: they top up its plain piles before they make new ones.
type coinPlan struct {
	container     ecs.Entity
	topUps        []share
	rest, pileMax int
	load          inventory.Load
}

// planCoins leaves the piles in except as they are.
func (s *System) planCoins(container ecs.Entity, gold int, except []ecs.Entity) coinPlan {
	traits := s.Kinds.TraitsOf(s.Kinds.Catalog().Item(template.GoldID))
	plan := coinPlan{container: container, rest: gold, pileMax: 1}
	if traits.Stackable {
		plan.pileMax = template.MaxAmount
	}
	for _, pile := range s.Inventory.Contents(container) {
		if part := min(plan.rest, plan.pileMax-s.Inventory.Amount(pile)); part > 0 && s.isPlainGold(pile) && !slices.Contains(except, pile) {
			plan.topUps, plan.rest = append(plan.topUps, share{pile, part}), plan.rest-part
		}
	}
	plan.load = inventory.Load{Items: (plan.rest + plan.pileMax - 1) / plan.pileMax, Weight: gold * traits.Weight}
	return plan
}

func (s *System) mint(plan coinPlan) {
	for _, part := range plan.topUps {
		s.Inventory.SetAmount(part.item, s.Inventory.Amount(part.item)+part.gold)
	}
	for left := plan.rest; left > 0; left -= plan.pileMax {
		pile := s.Kinds.Catalog().Item(template.GoldID).Roll(s.Store.Random.Edit(plan.container))
		pile.Amount = min(left, plan.pileMax)
		s.Inventory.Insert(s.Factory.Item(pile), plan.container)
	}
}
