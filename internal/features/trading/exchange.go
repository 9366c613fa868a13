package trading

import (
	"moonstone/engine/ecs"
	"moonstone/systems/factory"
	"moonstone/systems/inventory"
)

// goods is what one side offers, by serial.
type goods struct {
	items, pledged []int
	gold           int
}

func (s *System) goodsOf(mine *side) goods {
	g := goods{gold: mine.gold}
	for _, item := range s.wares(mine.tray) {
		g.items = append(g.items, int(s.Store.SerialOf(item)))
	}
	for _, p := range mine.pledges {
		g.pledged = append(g.pledged, int(s.Store.SerialOf(p.subject)))
	}
	return g
}

// exchange carries out a trade that both have accepted, in one transfer, or else cancels it.
func (s *System) exchange(t *trade) {
	first, second := t.sides[0], t.sides[1]
	if s.beforeExchange.Ask(pair{first.player, second.player}) {
		s.cancel(t, byScript, "It is not allowed.")
	}
	if t.over || !s.review(t) { // the scripts may have changed anything
		return
	}
	if s.checkSeal(t); !first.accepted || !second.accepted {
		return
	}
	given := map[*side]goods{first: s.goodsOf(first), second: s.goodsOf(second)}
	transfer := s.Factory.Transfer()
	for _, mine := range t.sides {
		pack := s.Factory.Backpack(mine.other.player)
		for _, item := range s.wares(mine.tray) {
			transfer.Move(item, s.Inventory.Amount(item), pack)
		}
		if owed := mine.gold - mine.other.gold; owed > 0 {
			s.Bank.PlanPayment(transfer, mine.player, mine.other.player, owed)
		}
	}
	if outcome := transfer.Commit(); outcome != factory.Done {
		s.cancel(t, byRoom, s.explain(t, outcome))
		return
	}
	s.end(t)
	for _, mine := range t.sides {
		for i, p := range mine.pledges {
			p.stake.Hand(mine.deal(p, mine.pledges[:i]))
		}
	}
	for _, mine := range t.sides {
		s.Speech.Tell(mine.player, "The trade is done.")
		s.OnEnd.Emit(Ending{Player: mine.player, Partner: mine.other.player, gave: given[mine], got: given[mine.other]})
	}
}

// explain says why the transfer of a trade failed.
func (s *System) explain(t *trade, outcome factory.Outcome) string {
	for _, mine := range t.sides {
		load := s.Inventory.LoadIn(mine.other.tray)
		load.Items -= len(mine.other.pledges)
		switch s.Inventory.Takes(s.Factory.Backpack(mine.player), load) {
		case inventory.TooMany:
			return s.whose(mine.player) + " backpack cannot hold so many items."
		case inventory.TooHeavy:
			return s.whose(mine.player) + " backpack cannot hold so much weight."
		}
	}
	for _, mine := range t.sides {
		if mine.other.gold > mine.gold && (outcome == factory.TooMany || outcome == factory.TooHeavy) {
			return s.whose(mine.player) + " bank box has no room for the gold."
		}
	}
	return "Something in it cannot be moved."
}

func (s *System) whose(player ecs.Entity) string { return s.Kinds.Name(player) + "'s" }
