package tests

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/random"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/shard/feature"
	"moonstone/tests/shardtest"
)

// Three players do whatever the dice say, sensible or not, among small containers and meddling
// scripts. After every tick the world's gold and goods are counted, and each client's picture, and what
// the events have told of gains and losses, are compared with the world.
func TestNoSequenceOfMovesChangesTheTotalValue(t *testing.T) {
	venues := []venue{square, square, square, home, home, quay}[:fewerIfShort(6, 1)]
	runs := make([]*bazaar, len(venues))
	t.Cleanup(func() { expectEveryPath(t, runs) })
	for seed, at := range venues {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			b := newBazaar(t, uint64(seed), at)
			want, books := b.census(), keepBooks(b.World)
			for step := 0; step < 800 && !t.Failed(); step++ {
				for range 1 + b.dice.IntN(4) {
					b.act(b.dice.IntN(len(b.players)))
				}
				b.Tick()
				if got := b.census(); !maps.Equal(got, want) {
					t.Fatalf("step %d: the world has %v, and began with %v", step, got, want)
				}
				for _, d := range b.dealings {
					d.check(step)
				}
				for _, p := range b.players {
					b.compare(p, step)
					books.audit(p.Entity)
				}
			}
			if runs[seed] = b; at != square { // elsewhere the porter and the bank get less of the time
				return
			}
			for _, hook := range []string{"on_drop", "on_equip", "on_unequip", "on_drag_drop"} {
				b.Expect("true", "table.concat(calls):find(%q) ~= nil", hook)
			}
			b.Expect("true", "done.deposit > 0 and done.withdraw > 0 and done.check > 0 and done.cash > 0 and done.transfer > 0")
		})
	}
}

type bazaar struct {
	market
	dice    random.Stream
	players []*shardtest.Player
	porter  shardtest.Thing

	world    *feature.World
	dealings []dealing
	// unheld is the gold that is no item: in a till, or spent on fees.
	unheld  func() int
	reached map[string]int // how often each path was taken
}

var bazaarAccounts = []string{"Ann", "Bob", "Cat"}

func newBazaar(t *testing.T, seed uint64, at venue) *bazaar {
	b := &bazaar{dice: random.New(seed, 0), reached: map[string]int{}, unheld: func() int { return 0 }}
	wiring := feature.Feature{Name: "bazaar", Install: func(w *feature.World) { b.world = w }}
	m := newMarket(t, shardtest.Options{Features: []feature.Feature{wiring}, Land: venueLand(at), Files: map[string]string{
		"templates/items/huts.toml": hutTemplates, "templates/items/skiff.toml": skiffTemplates, "templates/mobiles/clerk.toml": clerkTemplate,
		"scripts/init.lua": hutKind + skiffKind,
		"templates/items/cramped.toml": `item = [
		{ id = "bank_box", item_id = 0x0E7C, container_gump = 0x4A, max_items = 6, max_weight = 0 },
		{ id = "0x0e75_backpack", item_id = 0x0E75, container_gump = 0x3C, max_items = 10, max_weight = 0 }]`,
	}})
	b.market, b.players, b.porter = m, []*shardtest.Player{m.ann, m.Join("Bob"), m.Join("Cat")}, m.NPC("porter", fromStart(0, 1))
	chest := m.lay("chest", 1, fromStart(1, 0))
	for _, p := range b.players {
		for _, id := range []string{"bag", "purse", "sword", "pike"} {
			m.give(p, id, 1)
		}
		m.give(p, "apple", 9)
		m.give(p, coinID, 50000)
		m.stock(m.bankBox(p), coinID, 59000)
		m.stock(chest, coinID, 700)
	}
	m.Lua(`done = { deposit = 0, withdraw = 0, check = 0, cash = 0, deposit_item = 0, transfer = 0 }
		function try(name, ...) if bank[name](...) == BankResultType.Ok then done[name] = done[name] + 1 end end
		-- Each of these would change the totals if it were left half done.
		function swap(who, other, serial, amount)
			local coin = "0x0eed_gold_coin"
			local steps = ({
				{ { take = coin, amount = amount, from = who }, { give = coin, amount = amount, to = other } },
				{ { give = "apple", amount = 2, to = who }, { take = "apple", amount = 2, from = other } },
				{ { move = serial, to = other }, { take = coin, amount = amount, from = other, to = who } },
				{ { move = serial, amount = 1, to = who }, { take = "apple", from = who, to = other } },
			})[math.random(4)]
			if item.transfer(steps) then done.transfer = done.transfer + 1 end
		end
		local function meddle(serial, who)
			local roll = math.random(12)
			if roll == 1 then return false
			elseif roll == 2 then wait(0.1)
			elseif roll == 3 then item.move_into(item.container(serial) or serial, who)
			elseif roll == 4 then try("deposit", who, 100)
			elseif roll == 6 then swap(who, who, serial, 50)
			elseif roll == 5 then mobile.teleport(who, 99 + math.random(3), 100, 0) end
		end
		acts.can_pick_up, acts.can_drop, acts.can_insert, acts.can_equip, acts.on_use = meddle, meddle, meddle, meddle, meddle
		function acts.on_drag_drop(_, giver, given)
			try("deposit_item", giver, given)
			return math.random(2) == 1 and item.move_to(given, 100, 101, 0)
		end`)
	switch b.dealings = []dealing{newHaggling(b)}; at {
	case home:
		b.dealings = append(b.dealings, newHousekeeping(b, chest), newShopkeeping(b))
	case quay:
		b.dealings = append(b.dealings, newShipping(b))
	}
	return b
}

func (b *bazaar) items() []ecs.Entity { return b.Store.World.Query(b.Store.Item).Entities() }

// fittings are the templates that come and go with a trade, a house, a vendor or a boat. A token has none, and a crate is a backpack.
var fittings = []string{"", "trade_tray", "0x0e75_backpack", "door", "house_sign", "house_key", "skiff", "skiff_part", "skiff_hold"}

// census counts the gold, in coins and checks together, and the other goods by template. It fails on an
// item that is not in exactly one place.
func (b *bazaar) census() map[string]int {
	counts := map[string]int{"gold": b.unheld()}
	for _, item := range b.items() {
		if b.Store.Position.Has(item) == slices.Contains(b.Inventory.Contents(b.Inventory.Parent(item)), item) {
			b.T.Fatalf("%v is in two places or in none", b.Thing(item))
		}
		switch id := b.Store.Symbols.ID(b.Store.Item.Get(item).Template); {
		case b.Bank.Worth(item) > 0:
			counts["gold"] += b.Bank.Worth(item)
		case id == "house":
			counts["hut_deed"]++
		case !slices.Contains(fittings, id):
			counts[id] += b.Inventory.Amount(item)
		}
	}
	return counts
}

// pick is mostly an item that the client knows of, sometimes any item, and rarely any number.
func (b *bazaar) pick(p *shardtest.Player) uint32 {
	switch roll := b.dice.IntN(20); {
	case roll == 0:
		return uint32(b.dice.IntN(1<<30)) << 2
	case roll < 4:
		return b.Thing(random.Pick(&b.dice, b.items())).Serial
	}
	return random.Pick(&b.dice, bot.Get(p.Bot, func(v *bot.View) []uint32 { return append(slices.Sorted(maps.Keys(v.Items)), 1<<30+1<<20) }))
}

func (b *bazaar) act(i int) {
	p, dice := b.players[i], &b.dice
	amount := random.Pick(dice, []int{0, 1, 3, 500, 5000, 20000, 60000, 65535})
	holding := p.Is(func(v *bot.View) bool { return v.Held != 0 })
	var err error
	switch roll := dice.IntN(100); {
	case !holding && dice.IntN(5) < 2:
		err = random.Pick(dice, b.dealings).act(p)
	case roll < 5:
		b.Lua("swap(%v, %v, %d, %d)", p.Thing, random.Pick(dice, b.players).Thing, b.pick(p), max(amount, 1))
	case roll < 20:
		err = p.Use(b.pick(p))
	case roll < 32:
		b.Lua("try(%q, %v, %d)", random.Pick(dice, []string{"deposit", "withdraw", "check"}), p.Thing, amount)
	case roll < 34:
		b.Lua("try('cash', %v, item.find(%v, 'bank_check')[1] or 0)", p.Thing, b.bankBox(p))
	case roll < 37:
		b.Condition.Resurrect(p.Entity)
		b.Lua("bank.open(%v)", p.Thing)
	case roll < 39:
		b.Lua("mobile.teleport(%v, %d, 100, 0)", p.Thing, random.Pick(dice, []int{100, 100, 100, 100, 101, 101, 104, 130}))
	case roll < 40:
		b.mishap(i)
	case roll < 43 && !holding:
		err = p.Send(uo.Drop{Serial: b.pick(p), Onto: b.pick(p)}, uo.Equip{Serial: b.pick(p), Wearer: p.Serial})
	case roll < 46 || !holding:
		if serial := b.pick(p); uo.IsItem(serial) {
			err = p.Lift(serial, amount)
		}
	case roll < 54:
		err = p.Drop(fromStart(dice.Between(-1, 3), dice.Between(-1, 1)))
	case roll < 66:
		err = p.Equip(p.Serial, 1)
	case roll < 78:
		err = p.DropOnto(random.Pick(dice, []uint32{p.Serial, p.Serial, b.porter.Serial, b.players[0].Serial}))
	default:
		err = p.DropOnto(b.pick(p))
	}
	if err != nil {
		b.T.Fatal(err)
	}
}

func (b *bazaar) mishap(i int) {
	if b.dice.IntN(3) == 0 {
		b.Carry.Return(b.players[i].Entity) // a ghost with no corpse, so that the goods stay in play
		b.Condition.MakeGhost(b.players[i].Entity)
		return
	}
	b.players[i].Leave()
	b.players[i] = b.comeBack(bazaarAccounts[i])
}

// compare checks that all a client believes is true, and that it lacks nothing of the ground, of
// what is worn, or of its open containers.
func (b *bazaar) compare(p *shardtest.Player, step int) {
	shown := bot.Get(p.Bot, func(v *bot.View) map[uint32]bot.Item { return maps.Clone(v.Items) })
	for serial, seen := range shown {
		e := b.Store.Find(components.Serial(serial))
		if e.IsZero() || b.Store.Held.Has(e) || b.Thing(b.Inventory.Parent(e)).Serial != seen.Parent || b.Inventory.Amount(e) != seen.Amount ||
			seen.Parent == 0 && b.Where(b.Thing(e)) != seen.At {
			b.T.Errorf("step %d: %v believes in %+v", step, p.Thing, seen)
		}
	}
	for _, e := range b.items() {
		parent, at := b.Thing(b.Inventory.Parent(e)), b.Store.Position.Get(e)
		due := shown[parent.Serial].Open || b.Reach.OnShow(p.Entity, e) && p.Sees(parent) ||
			at != nil && at.Place().Within(geo.Place{Point: b.Where(p.Thing)}, 18)
		if _, known := shown[b.Thing(e).Serial]; due && !known {
			b.T.Errorf("step %d: %v has not been shown %s %v in %v", step, p.Thing, b.Kinds.Name(e), b.Thing(e), parent)
		}
	}
	status := bot.Get(p.Bot, func(v *bot.View) uo.Status { return v.Statuses[p.Serial] })
	if status.Gold != b.Inventory.Gold(p.Entity) || status.Weight != b.Inventory.Stones(p.Entity) {
		b.T.Errorf("step %d: the status bar of %v has %d gold and %d stones", step, p.Thing, status.Gold, status.Weight)
	}
	// A refusal may cross a later lift on the wire, and leave the client with the emptier hand.
	if held := bot.Get(p.Bot, func(v *bot.View) uint32 { return v.Held }); held != 0 && held != b.Thing(b.Inventory.InHand(p.Entity)).Serial {
		b.T.Errorf("step %d: %v believes it holds %d", step, p.Thing, held)
	}
}
