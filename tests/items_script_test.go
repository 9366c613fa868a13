package tests

import (
	"fmt"
	"testing"
	"time"

	"moonstone/engine/geo"
	"moonstone/internal/doctest"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/tests/shardtest"
)

func TestTheHooksOfAMoveComeInOrder(t *testing.T) {
	m := newMarket(t, shardtest.Options{})
	ann, sword, bag := m.ann, m.give(m.ann, "sword", 1), m.give(m.ann, "bag", 1)
	m.wield(ann, sword)
	m.Expect("can_pick_up on_pickup can_equip on_equip", "called()")
	m.drag(ann, sword, 1, shardtest.Thing{})
	m.Expect("can_pick_up on_pickup", "called()")
	m.Lua("function acts.can_insert(...) args = table.concat({...}, ' ') end")
	m.drag(ann, sword, 1, bag)
	m.Expect("can_pick_up on_pickup can_drop can_insert on_unequip on_drop", "called()")
	m.Expect(fmt.Sprint(bag, ann.Thing, sword), "args")

	m.Expect("true ", "item.equip(%v, %v), called()", sword, ann.Thing)
	m.Expect("true", "item.move_into(%v, %v)", sword, bag)
	m.Tick()
	m.Expect("on_equip on_unequip", "called()")

	m.Lua("function acts.on_drop(serial) left = tostring(item.amount(serial)) end")
	m.drag(ann, m.give(ann, "apple", 1), 1, m.give(ann, "apple", 1))
	m.Expect("nil", "assert(left)")
}

func TestOnlyFalseRefusesAMove(t *testing.T) {
	for _, name := range []string{"can_pick_up", "can_drop", "can_insert", "can_equip"} {
		m := newMarket(t, shardtest.Options{ScriptsMayFail: true})
		ann, pack, bag := m.ann, m.pack(m.ann), m.give(m.ann, "bag", 1)
		ann.Do(ann.Use(bag.Serial))
		for body, allowed := range map[string]bool{"return false": false, "return nil": true, "error('oops')": true, "wait(1) return false": true} {
			sword, want := m.give(ann, "sword", 1), bag
			m.Lua("function acts.%s() %s end", name, body)
			ann.Do(ann.Lift(sword.Serial, 1))
			if name == "can_equip" {
				want = ann.Thing
				ann.Do(ann.Send(uo.Equip{Serial: sword.Serial, Wearer: ann.Serial}))
			} else {
				ann.Do(ann.Send(uo.Drop{Serial: sword.Serial, Onto: bag.Serial}))
			}
			if !allowed {
				want = pack
			}
			m.expectIn(ann, sword, 1, want)
			m.Factory.Delete(sword.Entity)
		}
	}
}

func TestAHookThatMeddlesLosesNothing(t *testing.T) {
	for _, scene := range []struct{ hook, body string }{
		{"can_drop", "mobile.teleport(ann, 200, 200, 0)"},
		{"can_insert", "item.delete(purse)"},
		{"can_insert", "item.add_loot(purse, 'fruit') item.move_into(item.create('rock', 0, 1, 1, 0), purse)"},
		{"can_drop", "assert(not (item.delete(s) or item.consume(s) or item.set_amount(s, 9) or item.move_into(s, purse))) return false"},
		{"can_pick_up", "assert(not (item.delete(s) or item.move_into(s, purse))) return false"},
	} {
		m := newMarket(t, shardtest.Options{})
		pack, apples := m.pack(m.ann), m.give(m.ann, "apple", 5)
		purse := m.lay("purse", 1, fromStart(1, 0))
		m.Lua("ann, purse = %v, %v function acts.%s(s) %s end", m.ann.Thing, purse, scene.hook, scene.body)
		m.ann.Do(m.ann.Lift(apples.Serial, 2))
		m.ann.Do(m.ann.Send(uo.Drop{Serial: apples.Serial, Onto: purse.Serial}))
		m.Expect("5 1 "+pack.String(), "item.amount(%v), #item.find(ann, 'apple'), item.container(%[1]v)", apples)
	}
}

func TestAHookThatKillsTheLifterLeavesTheItemInTheCorpse(t *testing.T) {
	m := newMarket(t, shardtest.Options{})
	apples := m.give(m.ann, "apple", 5)
	m.Lua("function acts.can_pick_up() mobile.kill(%v) end", m.ann.Thing)
	m.ann.Do(m.ann.Lift(apples.Serial, 2))
	m.Expect("5 the corpse of Ann", "item.amount(%v), item.name(item.container(%[1]v))", apples)
}

func TestAnNPCKeepsOnlyWhatItsScriptTakes(t *testing.T) {
	m := newMarket(t, shardtest.Options{})
	ann, pack, porter, far := m.ann, m.pack(m.ann), m.NPC("porter", fromStart(2, 0)), m.NPC("porter", fromStart(3, 0))
	apples := m.give(ann, "apple", 5)
	m.Expect("on_create on_create on_spawn on_create on_create on_spawn", "called()")
	m.Lua("function acts.on_drag_drop() return true end")
	for _, to := range []shardtest.Thing{far, porter} {
		m.drag(ann, apples, 5, to)
		m.expectIn(ann, apples, 5, pack)
	}
	m.Expect("can_pick_up on_pickup can_pick_up on_pickup can_drop on_drag_drop", "called()")
	m.Lua("function acts.on_drag_drop(_, _, given) return item.consume(given, 2) end")
	m.drag(ann, apples, 5, porter)
	m.expectIn(ann, apples, 3, pack)
	m.Lua("called() function acts.on_drag_drop(npc, _, given) return item.move_into(given, npc) end")
	m.drag(ann, apples, 3, porter)
	m.Expect(porter.String()+" can_pick_up on_pickup can_drop on_drag_drop", "item.owner(%v), called()", apples)
}

func TestOnUseMayStandInForTheUsualAction(t *testing.T) {
	m := newMarket(t, shardtest.Options{ScriptsMayFail: true})
	for body, opens := range map[string]bool{"return true": false, "wait(1)": false, "item.delete(s)": false, "return false": true, "error('oops')": true} {
		bag := m.lay("bag", 1, fromStart(2, 0))
		m.Lua("function acts.on_use(s) %s end", body)
		m.ann.Do(m.ann.Use(bag.Serial))
		if m.Expect("on_use", "called()"); itemShown(m.ann, bag).Open != opens {
			t.Errorf("with %q the bag opens: %v", body, !opens)
		}
	}
	m.ann.Do(m.ann.Use(m.lay("bag", 1, fromStart(3, 0)).Serial))
	m.Expect("", "called()")
	m.expectTold(m.ann, 500446)
}

func TestSteppingOnAnItemCallsItsScript(t *testing.T) {
	m := newMarket(t, shardtest.Options{})
	for _, z := range []int{-1, 0, 14, 15} {
		m.lay("plaque", 1, fromStart(1, 0).Raised(z))
	}
	m.ann.Teleport(fromStart(1, 0))
	m.ann.Teleport(fromStart(0, 0))
	m.ann.Walk(geo.East, 1)
	m.Expect("on_move_over on_move_over", "called()")
	m.ann.Teleport(fromStart(0, 0))
	m.Lua("function acts.on_move_over(_, player) mobile.teleport(player, 120, 120, 0) end")
	m.ann.Walk(geo.East, 1)
	m.Expect("on_move_over 120", "called(), mobile.location(%v).x", m.ann.Thing)

	porter := m.NPC("porter", fromStart(0, 0))
	m.Tick()
	m.Lua("called() npc.step(%v, DirectionType.East)", porter)
	m.Run(time.Second)
	m.Expect("on_npc_move_over on_npc_move_over", "called()")
}

func TestItemTimersRingOnceAndWaitForAnAbsentCarrier(t *testing.T) {
	m := newMarket(t, shardtest.Options{})
	rock := m.give(m.ann, "rock", 1)
	m.Lua("rock, rung = %v, '' function acts.on_timer(_, name) rung = rung .. name end", rock)
	m.Expect("true true true", "item.start_timer(rock, 'b', 3), item.start_timer(rock, 'a', 1), item.start_timer(rock, 'c', 1)")
	m.Expect("true false 3 nil", "item.stop_timer(rock, 'c'), item.stop_timer(rock, 'c'), item.timer(rock, 'b'), item.timer(rock, 'c')")
	m.Expect("false false false false", "item.start_timer(rock, ' ', 1), item.start_timer(rock, ('x'):rep(33), 1), item.start_timer(rock, 'x', 4e7), item.start_timer(rock, 'x', 0/0)")
	m.Run(2 * time.Second)
	m.ann.Leave()
	m.Run(3 * time.Second)
	m.Expect("a", "rung")
	m.comeBack("Ann")
	m.Run(2 * time.Second)
	m.Expect("ab nil", "rung, item.timer(rock, 'b')")
}

func TestASpawnedItemIsAnnouncedAndLeavesItsRegionWhenLifted(t *testing.T) {
	m := newMarket(t, shardtest.Options{Files: map[string]string{
		"templates/items/hamper.toml": `item = [{ id = "hamper", base_id = "bag", loot = ["fruit"] }]`,
		"templates/spawns/felucca/picnic.toml": `spawn = [{ id = "picnic", item_ids = ["hamper"], max = 1, min_minutes = 0, max_minutes = 1,
			areas = [{ x1 = 101, y1 = 100, x2 = 101, y2 = 100 }] }]`,
	}})
	m.Until(time.Minute, "the hamper", func() bool { return m.Lua("return #calls") != "0" })
	hamper := m.made("world.items_in_range(0, 101, 100, 0)[1]")
	m.Expect("on_create on_create picnic", "called(), item.get_prop(%v, 'spawn.region')", hamper)
	m.drag(m.ann, hamper, 1, m.ann.Thing)
	m.Expect("nil", "item.get_prop(%v, 'spawn.region')", hamper)
}

func TestTheItemModuleReadsMakesAndMoves(t *testing.T) {
	m := newMarket(t, shardtest.Options{})
	pack := m.pack(m.ann)
	m.Lua(`ann, bob = %v, %v
		apples, bag, sword, rock = item.give(ann, "apple", 5), item.give(ann, "bag"), item.give(ann, "sword"), item.create("rock", "felucca", 101, 100, 0)`,
		m.ann.Thing, m.Join("Bob").Thing)
	for _, step := range [][2]string{
		{"apple rock apple 5 0 2512", "item.name(apples), item.name(rock), item.template(apples), item.amount(apples), item.hue(apples), item.item_id(apples)"},
		{pack.String() + " true nil nil nil", "item.container(bag), item.owner(bag) == ann, item.location(bag), item.owner(rock), item.container(rock)"},
		{"nil nil nil nil nil", "item.give(ann, 'pear'), item.give(ann, 'apple', 60001), item.give(ann, 'rock', 2), item.give(rock, 'rock'), item.create('rock', 0, -1, 0, 0)"},
		{"nil false 0 0 0", "item.name(ann), item.delete(7e8), #item.contents(ann), #item.find(0, 'apple'), item.add_loot(rock, 'fruit')"},
		{"2 3 2 0", "item.add_loot(bag, 'fruit', 2), #item.find(ann, 'apple'), #item.contents(bag), item.add_loot(bag, 'none')"},
		{"false false true 3", "item.delete(bag), item.consume(apples, 6), item.consume(apples, 2), item.amount(apples)"},
		{"true 102 false false", "item.move_to(rock, 102, 100, 0), item.location(rock).x, item.move_to(bag, 102, 100, 0), item.move_to(rock, 999, 0, 0)"},
		{"false false true false", "item.move_into(bag, bob), item.equip(sword, bob), item.move_into(rock, bob), item.move_into(mobile.backpack(ann), bag)"},
		{"true false false false", "item.equip(sword, ann), item.delete(sword), item.set_hue(sword, 1), item.equip(apples, ann)"},
		{"false false false false", "item.set_amount(apples, 0), item.set_amount(bag, 2), item.set_hue(bag, -1), item.set_light(bag, 'square')"},
		{"true 1 true false false", "item.set_prop(bag, 'k', 1), item.get_prop(bag, 'k'), world.carries(ann, 'k', 1), world.carries(ann, 'k', '1'), world.carries(bob, 'k', 1)"},
		{"true Pip true apple", "item.set_name(apples, 'Pip'), item.name(apples), item.set_name(apples), item.name(apples)"},
		{"true true nil", "item.consume(apples, 3), item.delete(rock), item.name(apples)"},
	} {
		m.Expect(step[0], step[1])
	}
}

func TestAScriptsChangesReachTheClient(t *testing.T) {
	m := newMarket(t, shardtest.Options{})
	cat := m.Connect(bot.Options{Account: "Cat", Curious: true})
	cat.Do(cat.Create(uo.CreateCharacter{Name: "Cat", Race: uo.Human}))
	cat.Entered()
	m.pack(cat)
	for _, apples := range []shardtest.Thing{m.give(cat, "apple", 1), m.lay("apple", 1, fromStart(1, 0))} {
		m.Expect("true true true true", "item.set_hue(%v, 33), item.set_amount(%[1]v, 7), item.set_item_id(%[1]v, 0x9D1), item.set_light(%[1]v, 'circle150')", apples)
		m.Run(time.Second)
		m.Expect("true", "item.set_name(%v, 'grapes')", apples)
		m.Run(time.Second)
		tooltip := bot.Get(cat.Bot, func(v *bot.View) uo.Tooltip { return v.Tooltips[apples.Serial] })
		if seen := itemShown(cat, apples); seen.Hue != 33 || seen.Amount != 7 || seen.Graphic != 0x9D1 || tooltip.Lines[0].Args != "7 grapes" {
			t.Errorf("the client has %+v and %+v", seen, tooltip)
		}
		m.Expect("true true true", "item.message(%v, %v, 'Ripe'), item.message_cliloc(%[1]v, %[2]v, 500001), item.play_sound(%[1]v, 58)", apples, cat.Thing)
	}
	m.Tick()
	m.expectTold(cat, 500001)
	if sounds := bot.Get(m.ann.Bot, bot.Entries[uo.Sound]); !cat.Heard("Ripe") || m.ann.Heard("Ripe") || len(sounds) != 2 {
		t.Errorf("the label is not Cat's alone, or Ann heard %v", sounds)
	}
}

func TestTheItemsPageRuns(t *testing.T) {
	m := newMarket(t, shardtest.Options{Files: doctest.Files(t, "items.md")})
	candle, gate := m.lay("candle", 1, fromStart(0, 1)), m.lay("door", 1, fromStart(1, 0))
	m.ann.Do(m.ann.Use(candle.Serial))
	if !m.ann.Heard("The wick catches.") || itemShown(m.ann, candle).Graphic != 0x0A0F {
		t.Error("the candle is not lit")
	}
	m.Until(31*time.Second, "the candle to burn down", func() bool { return !m.ann.Sees(candle) })
	m.Lua("lock_for(%v, %v)", m.ann.Thing, gate)
	m.ann.Do(m.ann.Use(gate.Serial))
	m.Expect("true true", "item.is_locked(%v), item.is_open(%[1]v)", gate)
	m.give(m.ann, "apple", 12)
	m.Expect("true false 2 25", "barter(%v), barter(%[1]v), item.count(%[1]v, 'apple'), item.count(%[1]v, %q)", m.ann.Thing, coinID)
}
