package crafts

import (
	"testing"
	"time"

	"moonstone/content/template"
	"moonstone/engine/geo"
	"moonstone/engine/tick"
)

func newBanks(limit int) (*banks, *template.Harvest) {
	ore := &template.Harvest{Header: template.Header{ID: "ore"}, Area: 8, Amount: template.Range{Min: 10, Max: 34}, RespawnMinutes: template.Range{Min: 10, Max: 10}}
	ore.Veins.Add("iron", 3)
	ore.Veins.Add("gold", 1)
	return &banks{clock: tick.NewClock(time.Time{}, time.Minute), seed: 1, limit: limit, tapped: map[bankKey]bank{}}, ore
}

func tileAt(x, y int) geo.Place { return geo.Place{Point: geo.Point{X: x, Y: y}} }

func TestABankIsSharedByItsSquareAndRefillsFromItsFirstTake(t *testing.T) {
	b, ore := newBanks(banksMax)
	full, beside := b.at(ore, tileAt(8, 8)).amount, b.at(ore, tileAt(16, 8))
	b.take(ore, tileAt(15, 15))
	for range 9 {
		b.clock.Advance()
	}
	taken := 1
	for b.take(ore, tileAt(8, 15)) {
		taken++
	}
	if taken != full || b.at(ore, tileAt(16, 8)) != beside {
		t.Fatalf("took %d of %d, and the next bank went from %v to %v", taken, full, beside, b.at(ore, tileAt(16, 8)))
	}
	b.clock.Advance()
	if amount := b.at(ore, tileAt(8, 8)).amount; amount < 10 {
		t.Errorf("ten minutes after the first take it holds %d", amount)
	}
}

func TestVeinsAreDrawnByWeightAndAgainAtEachRefill(t *testing.T) {
	b, ore := newBanks(banksMax)
	gold := 0
	for range 1000 {
		if b.at(ore, tileAt(0, 0)).vein == "gold" {
			gold++
		}
		b.take(ore, tileAt(0, 0))
		for range 10 {
			b.clock.Advance()
		}
	}
	if gold < 200 || gold > 300 {
		t.Errorf("%d of 1000 refills were gold, want about 250", gold)
	}
}

func TestPastTheLimitTheOldestBankIsForgotten(t *testing.T) {
	b, ore := newBanks(2)
	full := b.at(ore, tileAt(0, 0)).amount
	for x := range 3 {
		b.take(ore, tileAt(8*x, 0))
	}
	if len(b.tapped) != 2 || b.at(ore, tileAt(0, 0)).amount != full {
		t.Errorf("%d banks are kept, and the first holds %d of %d", len(b.tapped), b.at(ore, tileAt(0, 0)).amount, full)
	}
}
