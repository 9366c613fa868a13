package tests

import (
	"testing"

	"moonstone/engine/random"
	"moonstone/tests/shardtest"
)

// Whatever a player stables, claims, banks or withdraws, each stabling costs exactly its fee, a refusal
// costs nothing, and no pet is lost or doubled.
func TestNoSequenceOfStablingMakesOrLosesGoldOrPets(t *testing.T) {
	t.Parallel()
	const fee, pets = 30, 3
	p, dice := newPaddock(t, shardtest.Options{}), random.New(1, 0)
	horses := []shardtest.Thing{p.horse, p.tamed(p.ann, "horse"), p.tamed(p.ann, "horse")}
	worth := func() int {
		balance, _ := p.Bank.Balance(p.ann.Entity)
		return balance + p.Inventory.Gold(p.ann.Entity)
	}
	want, petsBefore, stablings := worth(), p.Store.World.Query(p.Store.Pet).Count(), 0
	for step := range 600 {
		switch dice.IntN(4) {
		case 0:
			if p.Lua("return stable.stable(%v, %v) == StableResultType.Ok", p.ann.Thing, random.Pick(&dice, horses)) == "true" {
				want, stablings = want-fee, stablings+1
			}
		case 1:
			p.Lua("stable.claim(%v, %d, 'horse')", p.ann.Thing, dice.IntN(pets+1))
		default:
			p.Lua("bank.%s(%v, %d)", random.Pick(&dice, []string{"deposit", "withdraw"}), p.ann.Thing, dice.IntN(400))
		}
		p.Tick()
		if got, now := worth(), p.Store.World.Query(p.Store.Pet).Count(); got != want || now != petsBefore {
			t.Fatalf("step %d: %d gold and %d pets, want %d and %d", step, got, now, want, petsBefore)
		}
	}
	if stablings < 10 {
		t.Errorf("only %d stablings went through", stablings)
	}
}
