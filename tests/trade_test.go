package tests

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/internal/doctest"
	"moonstone/internal/features/trading"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/shard/feature"
	"moonstone/tests/shardtest"
)

// counter is a market at which Ann offers a bag of three apples for Bob's sword.
type counter struct {
	market
	bob                *shardtest.Player
	bag, apples, sword shardtest.Thing
	trades             *trading.System
}

const tradeScript = `ecs.declare("edge", { sharpness = { type = "integer" } })
ends = {}
events.on("trade_cancelled", function(e) ends[#ends + 1] = e.reason end)
function ended() local list = table.concat(ends, " "); ends = {}; return list end`

func newCounter(t *testing.T, options shardtest.Options) *counter {
	c := &counter{}
	options.Files = map[string]string{"scripts/init.lua": tradeScript}
	options.Features = []feature.Feature{{Name: "counter", Install: func(w *feature.World) { c.trades = feature.Get[*trading.System](w) }}}
	c.market = newMarket(t, options)
	c.bob = c.Join("Bob")
	return c
}

func tradeOf(p *shardtest.Player) bot.Trade {
	return bot.Get(p.Bot, func(v *bot.View) bot.Trade { return v.Trade })
}

func (c *counter) tray(p *shardtest.Player) shardtest.Thing {
	return c.Thing(c.Store.Find(components.Serial(tradeOf(p).Mine)))
}

// deal opens a trade of new goods, and lets the pause pass.
func (c *counter) deal() {
	c.T.Helper()
	c.bag, c.sword = c.give(c.ann, "bag", 1), c.give(c.bob, "sword", 1)
	c.apples = c.stock(c.bag, "apple", 3)
	c.drag(c.ann, c.bag, 1, c.bob.Thing)
	c.drag(c.bob, c.sword, 1, c.tray(c.bob))
	c.read()
}

func (c *counter) read() { c.Run(500 * time.Millisecond) }

func (c *counter) bothAccept() {
	c.T.Helper()
	c.read()
	c.ann.Do(c.ann.AcceptTrade(true))
	c.bob.Do(c.bob.AcceptTrade(true))
}

// expectHome checks that the trade is over, with the bag in one player's backpack and the sword in another's.
func (c *counter) expectHome(ofBag, ofSword shardtest.Thing) {
	c.T.Helper()
	for item, owner := range map[shardtest.Thing]shardtest.Thing{c.bag: ofBag, c.sword: ofSword} {
		if got := c.Inventory.Parent(c.Again(item).Entity); got != c.Factory.Backpack(c.Again(owner).Entity) {
			c.T.Errorf("%v is in %v, and not in the backpack of %v", item, c.Thing(got), owner)
		}
	}
	for _, item := range c.Store.World.Query(c.Store.Item).Entities() {
		if c.Kinds.Is(item, "trade_tray") {
			c.T.Error("a tray is left")
		}
	}
}

func TestATradeShowsBothOffersAndExchangesThem(t *testing.T) {
	t.Parallel()
	c := newCounter(t, shardtest.Options{})
	ann, bob := c.ann, c.bob
	c.Lua(`events.on("trade_completed", function(e)
		if e.name == "Ann" then told = table.concat({ e.partner, e.gave.items[1], e.got.items[1], e.gave.gold, e.got.gold }, " ") end
	end)`)
	c.stock(c.bankBox(ann), coinID, 60000)
	c.stock(c.bankBox(ann), coinID, 30000)
	c.stock(c.bankBox(bob), coinID, 100)
	c.deal()
	for _, p := range []*shardtest.Player{ann, bob} {
		c.expectIn(p, c.bag, 1, c.tray(ann))
		c.expectIn(p, c.sword, 1, c.tray(bob))
	}
	if at := itemShown(bob, c.bag).At; at.X > 80 || at.Y > 50 {
		t.Errorf("the bag lies at %v, past the rim of ClassicUO's tray", at)
	}
	bob.Do(bob.Use(c.bag.Serial))
	c.expectIn(bob, c.apples, 3, c.bag)

	// A client that is shown a mobile anew drops its tray.
	c.Lua("mobile.set_hue(%v, 5)", ann.Thing)
	c.Tick()
	c.expectIn(ann, c.bag, 1, c.tray(ann))
	c.expectIn(bob, c.bag, 1, c.tray(ann))

	ann.Do(ann.OfferGold(90001))
	expectLastWords(t, ann, "at most 90000 gold")
	ann.Do(ann.OfferGold(80100))
	bob.Do(bob.OfferGold(100))
	c.read()
	ann.Do(ann.AcceptTrade(true))
	if got := tradeOf(bob); !got.TheyAccept || got.IAccept || got.TheirGold != 80100 || got.Balance != 100 || got.Partner != ann.Serial {
		t.Errorf("Bob's window has %+v", got)
	}
	c.Expect(fmt.Sprint(bob.Serial, " true true false"), "trade.partner(%v), trade.offer(%[1]v).accepted, trade.is_offered(%v), trade.is_offered(%[1]v)", ann.Thing, c.apples)
	bob.Do(bob.AcceptTrade(true))
	c.expectHome(bob.Thing, ann.Thing)
	c.Expect("10000 80100 1", "bank.balance(%v), bank.balance(%v), #item.find(%v, 'bank_check')", ann.Thing, bob.Thing, c.bankBox(bob))
	c.Expect(fmt.Sprint(bob.Serial, c.bag.Serial, c.sword.Serial, 80100, 100), "told")
	if tradeOf(ann).Mine != 0 || tradeOf(bob).Mine != 0 || ann.Sees(c.bag) {
		t.Error("a window is still open")
	}
}

func TestAnyChangeToAnOfferClearsBothAcceptances(t *testing.T) {
	t.Parallel()
	c := newCounter(t, shardtest.Options{})
	ann, bob := c.ann, c.bob
	c.stock(c.bankBox(ann), coinID, 100)
	c.deal()
	rock := c.give(ann, "rock", 1)
	lua := func(source string) func() { return func() { c.Lua("local it = %v; "+source, c.apples); c.Tick() } }
	for _, change := range []struct {
		name string
		make func()
	}{
		{"one more item", func() { c.drag(ann, rock, 1, bob.Thing) }},
		{"a move into a bag", func() { c.drag(ann, rock, 1, c.bag) }},
		{"a lift from a bag", func() { c.drag(ann, c.apples, 1, ann.Thing); c.apples = c.made("item.find(%v, 'apple')[1]", c.bag) }},
		{"the gold", func() { ann.Do(ann.OfferGold(50)) }},
		{"an amount", lua("item.set_amount(it, 9)")},
		{"a hue", lua("item.set_hue(it, 33)")},
		{"a name", lua("item.set_name(it, 'golden apple')")},
		{"a prop", lua("item.set_prop(it, 'poison', 4)")},
		{"a new component", func() { lua("ecs.add(it, 'edge', { sharpness = 1 })")(); c.read() }},
		{"a component's field", func() { lua("ecs.set(it, 'edge', { sharpness = 2 })")(); c.read() }},
		{"a script's theft", lua(fmt.Sprintf("assert(item.transfer{ { move = it, amount = 1, to = %v } })", c.lay("chest", 1, fromStart(1, 0))))},
		{"a deletion", lua("assert(item.delete(it))")},
	} {
		c.read()
		bob.Do(bob.AcceptTrade(true))
		if c.read(); !tradeOf(bob).IAccept || !tradeOf(ann).TheyAccept {
			t.Fatalf("before %s, Bob's acceptance does not stand", change.name)
		}
		if change.make(); tradeOf(bob).IAccept || tradeOf(ann).TheyAccept {
			t.Errorf("%s leaves Bob's acceptance", change.name)
		}
	}

	// Bob's click is on its way while Ann makes a swap and accepts.
	c.read()
	c.drag(ann, rock, 1, ann.Thing)
	ann.Do(ann.AcceptTrade(true))
	bob.Do(bob.AcceptTrade(true))
	expectLastWords(t, bob, "has just changed")

	// Nothing announces this change, and the second acceptance comes in the same tick.
	c.read()
	c.Lua("ecs.add(%v, 'edge')", c.bag)
	bob.Do(bob.AcceptTrade(true))
	if got := tradeOf(ann); got.Mine == 0 || got.IAccept || got.TheyAccept {
		t.Errorf("after a silent change, Ann's window has %+v", got)
	}

	c.Lua(`events.on("before_exchange", function() item.set_hue(%v, 7) end)`, c.bag)
	c.bothAccept()
	if got := tradeOf(ann); got.Mine == 0 || got.IAccept || got.TheyAccept {
		t.Errorf("after a change at the last moment, Ann's window has %+v", got)
	}
}

func TestWhateverEndsATradeGivesEverythingBack(t *testing.T) {
	t.Parallel()
	c := newCounter(t, shardtest.Options{Dir: t.TempDir()})
	for _, ending := range []struct {
		reason, words string
		happen        func()
	}{
		{"closed", "Bob has closed", func() { c.bob.Do(c.bob.CancelTrade()) }},
		{"distance", "too far apart", func() { c.bob.Teleport(fromStart(3, 0)); c.bob.Teleport(fromStart(0, 0)) }},
		{"logout", "Bob has left", func() { c.bob.Leave(); c.bob = c.Rejoin("Bob") }},
		{"script", "Not today.", func() { c.Lua("trade.cancel(%v, 'Not today.')", c.bob.Thing) }},
		{"script", "not allowed", func() {
			c.Lua(`forbid = true; events.on("before_exchange", function() return not forbid end)`)
			c.bothAccept()
			c.Lua("forbid = false")
		}},
		{"no_gold", "Ann no longer has", func() {
			c.stock(c.bankBox(c.ann), coinID, 100)
			c.ann.Do(c.ann.OfferGold(100))
			c.Lua("bank.withdraw(%v, 1)", c.ann.Thing)
		}},
		{"no_room", "Bob's backpack cannot hold so much weight", func() {
			heap := c.give(c.bob, "apple", 398)
			c.bothAccept()
			c.Lua("item.delete(%v)", heap)
		}},
		{"no_room", "Bob's backpack cannot hold so many", func() {
			c.Lua("while item.create_in(%v, 'iron_key') do end", c.bob.Thing)
			c.bothAccept() // and his sword goes back though it no longer fits
			c.Lua("item.take(%v, 'iron_key', 100)", c.bob.Thing)
		}},
		{"reload", "updated", func() { mustSave(t, c.Reload().Err()) }},
	} {
		c.deal()
		ending.happen()
		c.Run(100 * time.Millisecond)
		c.expectHome(c.ann.Thing, c.bob.Thing)
		c.Expect(ending.reason+" "+ending.reason, "ended()")
		if !c.ann.Heard(ending.words) || tradeOf(c.ann).Mine != 0 {
			t.Errorf("for %s, Ann has the window %+v and the words %q", ending.reason, tradeOf(c.ann), latest[uo.Message](c.ann).Text)
		}
	}

	c.deal()
	c.bob.Do(c.bob.Lift(c.sword.Serial, 1))
	c.Restart()
	c.expectHome(c.ann.Thing, c.bob.Thing)

	c.ann, c.bob = c.Rejoin("Ann"), c.Rejoin("Bob")
	c.deal()
	c.Lua("mobile.kill(%v)", c.ann.Thing)
	c.Run(100 * time.Millisecond)
	c.Expect("death death", "ended()")
	if !c.Store.Corpse.Has(c.Inventory.Parent(c.bag.Entity)) || c.Inventory.Holder(c.sword.Entity) != c.bob.Entity {
		t.Error("the bag is not in Ann's corpse, or the sword not with Bob")
	}
	c.Expect("false The dead cannot trade.", "trade.open(%v, %v)", c.bob.Thing, c.ann.Thing)
}

func TestWhatIsOnOfferIsNeitherUsedNorSpentNorSeenByOthers(t *testing.T) {
	t.Parallel()
	c := newCounter(t, shardtest.Options{})
	ann, bob, eve := c.ann, c.bob, c.JoinAs("Eve", components.GameMaster)
	c.deal()
	coins := c.give(ann, coinID, 500)
	c.Lua("target.pick(%v, function(pick) picked = pick.kind end)", ann.Thing)
	c.drag(ann, coins, 500, bob.Thing)
	c.Expect("canceled 0 0 false true", "picked, #item.find(%v, 'apple'), item.count(%[1]v, 'apple'), item.take(%[1]v, 'apple'), bank.deposit(%[1]v, 1) == BankResultType.NotEnoughGold", ann.Thing)
	c.Expect("false false", "item.delete(%v), item.move_into(%[1]v, %v)", c.tray(bob), bob.Thing)

	c.Lua("called()")
	for _, p := range []*shardtest.Player{ann, bob} {
		p.Do(p.Use(c.sword.Serial))
		expectLastWords(t, p, "part of a trade")
		c.Lua("picked = nil; target.pick(%v, function(pick) picked = pick.serial or 'nothing' end)", p.Thing)
		c.Tick()
		p.Do(p.Target(c.sword.Serial))
		c.Tick()
		c.Expect("nothing", "picked")
	}
	bob.Do(bob.Use(c.bag.Serial))
	eve.Do(eve.Use(c.bag.Serial))
	c.Expect("", "called()")
	if eve.Sees(c.bag) || eve.Sees(c.apples) {
		t.Error("a third player sees the offer")
	}

	for _, p := range []*shardtest.Player{bob, eve} {
		for _, item := range []shardtest.Thing{c.bag, c.apples} {
			if p.Do(p.Lift(item.Serial, 1)); !c.Inventory.InHand(p.Entity).IsZero() {
				t.Fatalf("%v lifts Ann's %v", p.Thing, item)
			}
		}
	}
	c.expectIn(bob, c.bag, 1, c.tray(ann))
	rock := c.give(bob, "rock", 1)
	c.drag(bob, rock, 1, c.bag)
	expectLastWords(t, bob, "other player's side")
	c.drag(eve, c.give(eve, "rock", 1), 1, ann.Thing)
	expectLastWords(t, eve, "Ann is trading with someone else")
	eve.Do(eve.Send(uo.TradeRequest{Step: uo.TradeClose, Mine: tradeOf(ann).Mine}))
	c.bothAccept()
	c.expectHome(bob.Thing, ann.Thing)
}

func TestATradeKeepsToItsRules(t *testing.T) {
	t.Parallel()
	c := newCounter(t, shardtest.Options{})
	ann, bob, rules, pack := c.ann, c.bob, &c.trades.Rules.Trade, c.pack(c.ann)
	rock, key := c.give(ann, "rock", 1), c.give(ann, "iron_key", 1)
	refused := func(item shardtest.Thing, words string) {
		t.Helper()
		c.drag(ann, item, 1, bob.Thing)
		c.expectIn(ann, item, 1, pack)
		if words != "" {
			expectLastWords(t, ann, words)
		}
	}
	rules.Enabled = false
	refused(rock, "no trade between players")
	rules.Enabled, rules.StonesMax, rules.ItemsMax = true, 9, 1
	refused(rock, "")
	c.expectTold(ann, 1080016)
	c.Lua(`shy = true; events.on("before_trade", function() return not shy end)`)
	refused(key, "cannot trade with them now")
	c.Lua("shy = false; function acts.can_drop() return false end")
	rules.StonesMax = 0
	refused(rock, "cannot be put there")
	if c.Lua("acts.can_drop = nil"); tradeOf(bob).Mine != 0 || bob.Heard("trade") {
		t.Error("a drop that failed has troubled Bob")
	}

	c.drag(ann, key, 1, bob.Thing)
	refused(rock, "")
	c.expectTold(ann, 1080017)

	// A cancelled trade overfills the backpack once, but not again.
	c.Lua("while item.create_in(%v, 'iron_key') do end; trade.cancel(%[1]v)", ann.Thing)
	c.drag(ann, key, 1, bob.Thing)
	c.Lua("trade.cancel(%v)", ann.Thing)
	c.Inventory.Insert(c.lay("iron_key", 1, fromStart(1, 0)).Entity, pack.Entity)
	refused(key, "too full to take that back")
}

func TestATokenStandsForSomethingThatPassesWithTheItemsOrVetoesThem(t *testing.T) {
	t.Parallel()
	c := newCounter(t, shardtest.Options{})
	ann, bob, plot := c.ann, c.bob, c.lay("plaque", 1, fromStart(5, 5))
	var veto, handed string
	name := "a field"
	stake := &trading.Stake{
		Graphic: 0x14F0, Describe: func(ecs.Entity) string { return name }, Veto: func(trading.Deal) string { return veto },
		Hand: func(d trading.Deal) { handed = c.Kinds.Name(d.From) + " to " + c.Kinds.Name(d.To) },
	}
	pledge := func() error {
		return c.trades.Pledge(stake, trading.Deal{From: ann.Entity, To: bob.Entity, Subject: plot.Entity})
	}
	c.deal()
	mustSave(t, pledge())
	if err := pledge(); err == nil || !strings.Contains(err.Error(), "already") {
		t.Errorf("a second pledge gives %v", err)
	}
	c.read()
	token := c.Thing(c.Inventory.Contents(c.tray(ann).Entity)[1])
	c.expectLiftRefused(ann, token, uo.LiftImmovable)
	c.Expect("false false", "item.move_into(%v, %v), item.delete(%[1]v)", token, ann.Thing)
	bob.Do(bob.AcceptTrade(true))
	name = "a swamp"
	bob.Do(bob.Send(uo.TooltipRequest{Serials: []uint32{token.Serial}}))
	if tradeOf(bob).IAccept || c.Kinds.Name(token.Entity) != name {
		t.Error("a new description leaves the acceptance, or the token's name")
	}

	c.read()
	ann.Do(ann.AcceptTrade(true))
	veto = "It is flooded."
	bob.Do(bob.AcceptTrade(true))
	expectLastWords(t, bob, veto)
	c.expectHome(ann.Thing, bob.Thing)

	veto = ""
	c.deal()
	mustSave(t, pledge())
	if c.bothAccept(); handed != "Ann to Bob" || c.trades.Pledged(plot.Entity) || c.Store.World.Alive(token.Entity) {
		t.Errorf("handed %q, or the token is left", handed)
	}
	c.expectHome(bob.Thing, ann.Thing)
}

func TestAClientWithNoFieldForGoldIsToldOfItInWords(t *testing.T) {
	t.Parallel()
	c := newCounter(t, shardtest.Options{})
	c.bob.Leave()
	c.bob = c.Connect(bot.Options{Account: "Bob", Version: uo.Oldest})
	c.bob.Do(c.bob.Play(0))
	c.bob.Entered()
	c.stock(c.bankBox(c.ann), coinID, 70)
	c.deal()
	c.ann.Do(c.ann.OfferGold(70))
	if expectLastWords(t, c.bob, "Ann now offers 70 gold"); tradeOf(c.bob).TheirGold != 0 {
		t.Error("it was sent a packet that it does not know")
	}
}

func TestTheTradePagesExampleWorks(t *testing.T) {
	t.Parallel()
	c := newCounter(t, shardtest.Options{})
	c.Lua(doctest.Blocks(t, "trade.md", "lua")[0])
	c.deal()
	if c.bothAccept(); !strings.Contains(c.Log(), "Ann gave 1 items and 0 gold to") {
		t.Errorf("the log has %s", c.Log())
	}
	c.Lua("mobile.set_criminal(%v, true)", c.bob.Thing)
	c.Expect("false You cannot trade with them now.", "trade.open(%v, %v)", c.ann.Thing, c.bob.Thing)
}
