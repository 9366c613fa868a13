package tests

import (
	"testing"

	"moonstone/engine/random"
	"moonstone/net/uo"
	"moonstone/tests/shardtest"
)

// Two players send orders, sensible or not, take lessons and use the bank. The grocer's prices are
// known, so after every step the gold in the world must have changed by exactly the worth of the goods
// and the skill that changed hands.
func TestNoSequenceOfTradesAndLessonsMakesOrLosesGold(t *testing.T) {
	t.Parallel()
	g, dice := newGrocery(t, ""), random.New(1, 0)
	players := []*shardtest.Player{g.ann, g.Join("Bob")}
	g.give(players[1], coinID, 59990)
	census := func() (gold int, goods map[string]int) {
		goods = map[string]int{}
		for _, item := range g.Store.World.Query(g.Store.Item).Entities() {
			if gold += g.Bank.Worth(item); g.Kinds.Item(item) != nil {
				goods[g.Kinds.Item(item).ID] += g.Inventory.Amount(item)
			}
		}
		for _, p := range players {
			for _, skill := range g.Condition.SkillsOf(p.Entity) {
				goods["skill"] += int(skill.Value)
			}
		}
		return gold, goods
	}
	prices := map[string]struct{ ask, bid int }{"apple": {3, 1}, "sword": {50, 25}, "shield": {100000000, 0}, "skill": {1, 0}}
	happened := map[string]bool{}
	for step := range 400 {
		gold, before := census()
		g.dabble(random.Pick(&dice, players), &dice)
		now, after := census()
		for id, price := range prices {
			if gained := after[id] - before[id]; gained > 0 {
				gold, happened["bought "+id] = gold-gained*price.ask, true
			} else if gained < 0 {
				gold, happened["sold "+id] = gold-gained*price.bid, true
			}
		}
		if now != gold {
			t.Fatalf("step %d: %d gold, want %d; the goods went from %v to %v", step, now, gold, before, after)
		}
	}
	if len(happened) != 5 {
		t.Errorf("want apples and swords bought and sold, and skill bought; got %v", happened)
	}
}

func (g grocery) dabble(p *shardtest.Player, dice *random.Stream) {
	amount := func() int { return random.Pick(dice, []int{0, 1, 1, 1, 1, 2, 3, 7, 400, 65535}) }
	order := func(side string) (lines []uo.OrderLine) {
		if shown := g.window(p, side); len(shown) > 0 {
			for range dice.Between(1, 3) {
				lines = append(lines, lineOf(random.Pick(dice, shown), amount()))
			}
		}
		if dice.IntN(5) == 0 && len(lines) > 0 {
			p.Do(p.Send(uo.Lift{Serial: lines[0].Serial, Amount: 1}))
			p.Do(p.Send(uo.Drop{Serial: lines[0].Serial, At: fromStart(0, 1), Onto: uo.Ground}))
		}
		return lines
	}
	switch dice.IntN(6) {
	case 0, 1:
		p.Do(p.Buy(g.grocer.Serial, order("buy")...))
	case 2, 3:
		p.Do(p.Sell(g.grocer.Serial, order("sell")...))
	case 4:
		g.Lua("bank.%s(%v, %d)", random.Pick(dice, []string{"deposit", "withdraw"}), p.Thing, amount())
	default:
		g.Lua("trainer.quote(%v, %v, 'Cooking')", g.grocer, p.Thing)
		if coins := g.made("item.find(%v, %q)[1] or 0", p.Thing, coinID); coins.Serial != 0 {
			p.Do(p.Send(uo.Lift{Serial: coins.Serial, Amount: amount()}, uo.Drop{Serial: coins.Serial, Onto: g.grocer.Serial}))
		}
	}
}
