package tests

import (
	"maps"
	"slices"
	"testing"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/event"
	"moonstone/engine/random"
	"moonstone/engine/store/record"
	"moonstone/systems/factory"
	"moonstone/systems/inventory"
	"moonstone/tests/shardtest"
)

// books holds the events of gain and loss against what each mobile has.
type books struct {
	*shardtest.World
	of map[ecs.Entity]map[string]int
}

func keepBooks(w *shardtest.World) books {
	b := books{w, map[ecs.Entity]map[string]int{}}
	for sign, signal := range map[int]*event.Signal[inventory.Passing]{1: &w.Inventory.OnGain, -1: &w.Inventory.OnLoss} {
		signal.Listen(func(p inventory.Passing) {
			if book := b.of[p.Mobile]; book != nil {
				book[w.Kinds.Item(p.Item).ID] += sign * p.Amount
			}
		})
	}
	return b
}

// audit passes over a mobile that has something on the cursor, which may or may not be its own.
func (b books) audit(mobile ecs.Entity) {
	if !b.Inventory.InHand(mobile).IsZero() {
		return
	}
	has := map[string]int{}
	for _, item := range b.Store.World.Query(b.Store.Item).Entities() {
		if t := b.Kinds.Item(item); t != nil && t.ID != "trade_tray" && b.Inventory.Holder(item) == mobile {
			has[t.ID] += b.Inventory.Amount(item)
		}
	}
	if book := b.of[mobile]; book != nil && !maps.Equal(nonZero(book), has) {
		b.T.Fatalf("by the events %v has %v, and in truth %v", b.Thing(mobile), book, has)
	}
	b.of[mobile] = has
}

func nonZero(counts map[string]int) map[string]int {
	maps.DeleteFunc(counts, func(_ string, n int) bool { return n == 0 })
	return counts
}

// Random transfers among small containers, of stacks of which some carry components that a feature
// has declared. Each makes and ends just what its steps say, or else changes nothing at all.
func TestATransferHappensWholeOrNotAtAll(t *testing.T) {
	t.Parallel()
	m := newMarket(t, shardtest.Options{})
	store, dice := m.Store, random.New(7, 0)
	number := func(f *record.Fields, n *int) { record.Int(f, "n", n) }
	seal := components.Declare(store, components.Declaration[int]{Name: "seal", Version: 1, Fields: number})
	pips := components.Declare(store, components.Declaration[int]{
		Name: "pips", Version: 1, Fields: number, Merge: components.MergeAlways,
		Divide:  func(n, kept, rest int) (int, int) { return n - n*rest/(kept+rest), n * rest / (kept + rest) },
		Combine: func(a, b, _, _ int) int { return a + b },
	})
	players := []*shardtest.Player{m.ann, m.Join("Bob")}
	books := keepBooks(m.World)
	containers := []ecs.Entity{m.lay("purse", 1, fromStart(1, 0)).Entity}
	for _, p := range players {
		containers = append(containers, m.Factory.Backpack(p.Entity), m.give(p, "purse", 1).Entity, m.give(p, "bag", 1).Entity)
		books.audit(p.Entity)
	}
	// Coins are never consumed here, so what is on them must last.
	seal.Set(m.give(m.ann, coinID, 40).Entity, 1)
	pips.Set(m.give(players[1], coinID, 90).Entity, 1000)

	items := func() []ecs.Entity {
		return slices.DeleteFunc(store.World.Query(store.Item).Entities(), func(e ecs.Entity) bool { return m.Inventory.Layer(e) != template.LayerNone })
	}
	census := func() map[string]int {
		counts := map[string]int{}
		for _, item := range items() {
			counts[m.Kinds.Item(item).ID] += m.Inventory.Amount(item)
			counts["sealed"] += components.ValueOf(seal, item) * m.Inventory.Amount(item)
			counts["pips"] += components.ValueOf(pips, item)
			if store.Position.Has(item) == slices.Contains(m.Inventory.Contents(m.Inventory.Parent(item)), item) {
				t.Fatalf("%v is in two places or in none", m.Thing(item))
			}
			if load := m.Inventory.LoadIn(item); m.Kinds.Is(item, "purse") && (load.Items > 2 || load.Weight > 1500) {
				t.Fatalf("a purse holds %+v", load)
			}
		}
		return counts
	}
	outcomes := map[factory.Outcome]int{}
	for round := range fewerIfShort(1500, 500) {
		before, want, hash, all := census(), census(), m.Hash(), items()
		transfer := m.Factory.Transfer()
		for range 1 + dice.IntN(4) {
			item, into := random.Pick(&dice, all), random.Pick(&dice, containers)
			amount := random.Pick(&dice, []int{1, 1, 2, 7, transfer.Left(item), transfer.Left(item)})
			pile := template.Pile{Item: m.Kinds.Catalog().Item(random.Pick(&dice, []string{"apple", "apple", "rock", coinID})), Amount: 1 + dice.IntN(3)}
			if pile.Item.ID == "apple" {
				pile.Amount *= 6
			}
			switch id, roll := m.Kinds.Item(item).ID, dice.IntN(12); {
			case roll == 0:
				transfer.Create(pile, into)
				want[pile.Item.ID] += pile.Amount
			case roll < 3:
				transfer.Give(pile, into)
				want[pile.Item.ID] += pile.Amount
			case roll == 3 && id == "apple":
				transfer.Mint(item, amount)
				want[id] += amount
			case roll < 9 && (id == "apple" || id == "rock"):
				transfer.Consume(item, amount)
				want[id] -= amount
			default:
				transfer.Move(item, amount, into)
			}
		}
		outcome := transfer.Commit()
		if outcomes[outcome]++; outcome != factory.Done {
			if want = before; m.Hash() != hash {
				t.Fatalf("round %d: a refusal (%d) has changed the world", round, outcome)
			}
		}
		if got := census(); !maps.Equal(nonZero(got), nonZero(want)) {
			t.Fatalf("round %d: the world has %v, want %v", round, got, want)
		}
		for _, p := range players {
			books.audit(p.Entity)
		}
	}
	for _, outcome := range []factory.Outcome{factory.Done, factory.Missing, factory.Indivisible, factory.TooMany, factory.TooHeavy, factory.TooDeep} {
		if outcomes[outcome] == 0 {
			t.Errorf("no transfer ended in %d: %v", outcome, outcomes)
		}
	}

	// Limits count only at the end, so two full purses swap.
	purses := []shardtest.Thing{m.lay("purse", 1, fromStart(0, 1)), m.lay("purse", 1, fromStart(1, 1))}
	rocks := []shardtest.Thing{m.stock(purses[0], "rock", 1), m.stock(purses[1], "rock", 1)}
	swap := m.Factory.Transfer()
	swap.Move(rocks[0].Entity, 1, purses[1].Entity)
	swap.Move(rocks[1].Entity, 1, purses[0].Entity)
	if outcome := swap.Commit(); outcome != factory.Done || m.Inventory.Parent(rocks[0].Entity) != purses[1].Entity {
		t.Errorf("the swap ended in %d", outcome)
	}
}
