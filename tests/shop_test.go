package tests

import (
	"slices"
	"testing"
	"time"

	"moonstone/components"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/tests/shardtest"
)

const grocerShop = `[[shop]]
id = "grocer"
vendors = ["grocer"]
buy = [{ item = "apple", price = 3, amount = 500 }, { item = "sword", price = 50, amount = 20 }, { item = "shield", price = 100000000, amount = 60000 }]
sell = [{ item = "apple", price = 1 }, { item = "bag", price = 2 }, { item = "sword", price = 25 }, { item = "rock", price = 65535 }]`

// grocery is a market with a vendor and trainer beside Ann, who has 1,000 gold and room for ten things.
type grocery struct {
	market
	grocer shardtest.Thing
}

func newGrocery(t *testing.T, dir string) grocery {
	t.Helper()
	m := newMarket(t, shardtest.Options{Dir: dir, Files: map[string]string{
		"templates/shops/grocer.toml":   grocerShop,
		"templates/items/cramped.toml":  `item = [{ id = "0x0e75_backpack", item_id = 0x0E75, container_gump = 0x3C, max_items = 10, max_weight = 0 }]`,
		"templates/mobiles/grocer.toml": `mobile = [{ id = "grocer", body = 400, script_id = "grocer", skills = { cooking = 90, magery = 120, tactics = 59 } }]`,
		"scripts/mobiles/grocer.lua":    `grocer = { on_drag_drop = trainer.pay }`,
	}})
	g := grocery{m, m.NPC("grocer", fromStart(1, 0))}
	m.give(m.ann, coinID, 1000)
	return g
}

func (g grocery) window(p *shardtest.Player, side string) []bot.Ware {
	g.T.Helper()
	g.Lua("vendor.open_%s(%v, %v)", side, g.grocer, p.Thing)
	g.Tick()
	if side == "sell" {
		return bot.Get(p.Bot, (*bot.View).Sellables)
	}
	return bot.Get(p.Bot, (*bot.View).Wares)
}

func lineOf(ware bot.Ware, amount int) uo.OrderLine {
	return uo.OrderLine{Serial: ware.Serial, Amount: amount}
}

func (g grocery) owned(p *shardtest.Player, id string) (amount int) {
	for item := range g.Inventory.Carried(p.Entity) {
		if g.Kinds.Is(item, id) {
			amount += g.Inventory.Amount(item)
		}
	}
	return amount
}

func (g grocery) expectOwned(gold, apples, swords int) {
	g.T.Helper()
	if got, want := []int{g.owned(g.ann, coinID), g.owned(g.ann, "apple"), g.owned(g.ann, "sword")}, []int{gold, apples, swords}; !slices.Equal(got, want) {
		g.T.Errorf("Ann's gold, apples and swords are %v, want %v", got, want)
	}
}

func TestAShopSellsAtThePricesShownAndDrawsOnTheBankLast(t *testing.T) {
	g := newGrocery(t, "")
	wares := g.window(g.ann, "buy")
	if len(wares) != 3 || wares[0].Graphic != 0x09D0 || wares[0].Price != 3 || wares[0].Name != "apple" || wares[1].Amount != 20 {
		t.Fatalf("the window shows %+v", wares)
	}
	g.Lua("bank.deposit(%v, 950)", g.ann.Thing)
	order := []uo.OrderLine{lineOf(wares[0], 4), lineOf(wares[1], 2), lineOf(wares[0], 6)}
	g.ann.Do(g.ann.Buy(g.grocer.Serial, order...))
	g.ann.Do(g.ann.Buy(g.grocer.Serial, order...)) // the window is used up
	g.expectOwned(0, 10, 2)
	g.Expect("870", "bank.balance(%v)", g.ann.Thing)
	if open := bot.Get(g.ann.Bot, (*bot.View).Wares); open != nil {
		t.Errorf("the window still shows %v", open)
	}
}

func TestAPurchaseThatCannotBeMadeWholeChangesNothing(t *testing.T) {
	g := newGrocery(t, "")
	w := g.window(g.ann, "buy")
	apple := lineOf(w[0], 1)
	for name, c := range map[string]struct {
		order        []uo.OrderLine
		before, undo string
	}{
		"too dear":           {order: []uo.OrderLine{lineOf(w[0], 334)}},
		"past 32 bits":       {order: []uo.OrderLine{lineOf(w[2], 43)}},
		"no room":            {order: []uo.OrderLine{apple, lineOf(w[1], 9)}},
		"sums past 16 bits":  {order: []uo.OrderLine{lineOf(w[0], 32769), lineOf(w[0], 32768)}},
		"none of a thing":    {order: []uo.OrderLine{apple, lineOf(w[1], 0)}},
		"something not sold": {order: []uo.OrderLine{apple, {Serial: g.ann.Serial, Amount: 1}}},
		"walked away":        {[]uo.OrderLine{apple}, "mobile.teleport(ann, 112, 100, 0)", "mobile.teleport(ann, 100, 100, 0)"},
	} {
		t.Log(name)
		g.window(g.ann, "buy")
		g.Lua("ann = %v %s", g.ann.Thing, c.before)
		g.ann.Do(g.ann.Buy(g.grocer.Serial, c.order...))
		g.Lua("%s", c.undo)
		g.expectOwned(1000, 0, 0)
	}
	if after := g.window(g.ann, "buy"); !slices.Equal(after, w) {
		t.Errorf("the stock is %v, and was %v", after, w)
	}
	g.Store.Mobile.Edit(g.ann.Entity).Mark(components.Dead, true)
	g.ann.Do(g.ann.Buy(g.grocer.Serial, apple))
	g.expectOwned(1000, 0, 0)
}

func TestStockIsSharedSurvivesARestartAndFillsInAnHour(t *testing.T) {
	g := newGrocery(t, t.TempDir())
	bob := g.Join("Bob")
	g.give(bob, coinID, 1000)
	order := lineOf(g.window(bob, "buy")[0], 300)
	g.window(g.ann, "buy")
	bob.Do(bob.Buy(g.grocer.Serial, order))
	g.ann.Do(g.ann.Buy(g.grocer.Serial, order))
	g.expectOwned(1000, 0, 0)
	for _, want := range []int{200, 500} {
		g.Stop()
		g.Start(40 * time.Minute)
		if left := g.window(g.Rejoin("Ann"), "buy")[0].Amount; left != want {
			t.Errorf("%d apples are left, want %d", left, want)
		}
	}
}

func TestASaleTakesOnlyWhatWasShownAndIsStillThere(t *testing.T) {
	g := newGrocery(t, "")
	apples := g.stock(g.give(g.ann, "bag", 1), "apple", 10)
	shown := g.window(g.ann, "sell")
	if len(shown) != 1 || shown[0].Serial != apples.Serial {
		t.Fatalf("the window shows %+v, want the apples and not their bag", shown)
	}
	g.ann.Do(g.ann.Sell(g.grocer.Serial, lineOf(shown[0], 6), lineOf(shown[0], 6)))
	g.window(g.ann, "sell")
	g.Lua("item.consume(%v, 1)", apples)
	g.ann.Do(g.ann.Sell(g.grocer.Serial, lineOf(shown[0], 10)))
	g.expectOwned(1000, 9, 0)
	g.window(g.ann, "sell")
	g.ann.Do(g.ann.Sell(g.grocer.Serial, lineOf(shown[0], 4)))
	g.expectOwned(1004, 5, 0)
}

func TestATrainerTeachesOnlyMasteredSkillsAndWithinTheCaps(t *testing.T) {
	g := newGrocery(t, "")
	g.Lua("ann, teacher = %v, %v", g.ann.Thing, g.grocer)
	g.Expect("13,25 false", "table.concat(trainer.skills(teacher, ann), ','), trainer.quote(teacher, ann, 'Tactics')")
	g.Lua("for id = 0, 5 do mobile.set_skill(ann, id, 100) end mobile.set_skill(ann, 6, 50)")
	coins := g.made("item.find(ann, %q)[1]", coinID)
	g.pack(g.ann)
	for _, skill := range []string{"Magery", "Cooking"} {
		g.Expect("true", "trainer.quote(teacher, ann, %q)", skill)
		g.drag(g.ann, coins, g.owned(g.ann, coinID), g.grocer)
	}
	g.Expect("40 10", "mobile.skill(ann, 'Magery').value, mobile.skill(ann, 'Cooking').value")
	g.expectOwned(500, 0, 0)
}
