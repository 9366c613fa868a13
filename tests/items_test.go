package tests

import (
	"testing"
	"time"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/geo"
	"moonstone/engine/terrain/terraintest"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/systems/inventory"
	"moonstone/tests/shardtest"
)

func TestAStackSplitsOnLiftAndMergesOnDrop(t *testing.T) {
	m := newMarket(t, shardtest.Options{})
	ann, bob, pack := m.ann, m.Join("Bob"), m.pack(m.ann)
	coins := m.lay(coinID, 100, fromStart(1, 0))
	ann.Do(ann.Lift(coins.Serial, 30))
	rest := m.made("world.items_in_range(0, 101, 100, 0)[1]")
	m.expectIn(bob, rest, 70, onTheGround)
	if bob.Sees(coins) {
		t.Error("Bob still sees the lifted coins")
	}
	ann.Do(ann.DropOnto(ann.Serial))
	m.expectIn(ann, coins, 30, pack)
	m.drag(ann, rest, 9999, coins)
	m.expectIn(ann, coins, 100, pack)
	m.Expect("nil 5 250", "item.amount(%v), mobile.weight(%v), mobile.max_weight(%[2]v)", rest, ann.Thing)
	if status := bot.Get(ann.Bot, func(v *bot.View) uo.Status { return v.Statuses[ann.Serial] }); status.Gold != 100 || status.Weight != 5 {
		t.Errorf("the status bar has %d gold and %d stones", status.Gold, status.Weight)
	}
}

func TestUnlikeAndFullStacksLieSideBySide(t *testing.T) {
	m := newMarket(t, shardtest.Options{})
	full, plain, marked := m.lay(coinID, 60000, fromStart(1, 0)), m.lay(coinID, 1, fromStart(0, 1)), m.lay(coinID, 2, fromStart(1, 1))
	m.Lua("item.set_prop(%v, 'forged', true)", marked)
	m.drag(m.ann, plain, 1, full)
	m.drag(m.ann, marked, 2, plain)
	for item, amount := range map[shardtest.Thing]int{full: 60000, plain: 1, marked: 2} {
		m.expectIn(m.ann, item, amount, onTheGround)
	}
	if got := m.Where(marked); got != fromStart(1, 0).Raised(2) {
		t.Errorf("the third item of the pile lies at %v", got)
	}
}

func TestAScriptsComponentGoesWithBothPartsOfAStackAndSpreadsToNoOther(t *testing.T) {
	m := newMarket(t, shardtest.Options{Files: map[string]string{"scripts/init.lua": `ecs.declare("venom", { doses = "integer", by = "string" })`}})
	poisoned, plain := m.lay("apple", 5, fromStart(1, 0)), m.lay("apple", 7, fromStart(0, 1))
	m.Lua("ecs.add(%v, 'venom', { doses = 3, by = 'Bob' })", poisoned)
	m.drag(m.ann, plain, 7, poisoned)
	m.expectIn(m.ann, plain, 7, onTheGround)

	m.ann.Do(m.ann.Lift(poisoned.Serial, 2))
	rest := m.Thing(m.Store.Find(m.Store.Held.Get(poisoned.Entity).Rest))
	m.Expect("3 Bob", "ecs.get(%v, 'venom', 'doses'), ecs.get(%[1]v, 'venom', 'by')", rest)
	m.ann.Do(m.ann.DropOnto(rest.Serial))
	m.expectIn(m.ann, rest, 5, onTheGround)
}

func TestWindowsStayTrueForEveryoneAndCloseOutOfReach(t *testing.T) {
	m := newMarket(t, shardtest.Options{})
	ann, bob := m.ann, m.Join("Bob")
	chest := m.lay("chest", 1, fromStart(1, 0))
	bag := m.stock(chest, "bag", 1)
	apples := m.stock(bag, "apple", 5)
	m.expectLiftRefused(ann, apples, uo.LiftNotYours) // a guessed serial
	for _, p := range []*shardtest.Player{ann, bob} {
		p.Do(p.Use(chest.Serial))
		p.Do(p.Use(bag.Serial))
		m.expectIn(p, apples, 5, bag)
	}
	ann.Do(ann.Lift(apples.Serial, 2))
	ann.Do(ann.Send(uo.Drop{Serial: apples.Serial, At: geo.Point{X: 70, Y: 80}, Onto: chest.Serial}))
	m.expectIn(bob, apples, 2, chest)
	m.expectIn(bob, m.made("item.contents(%v)[1]", bag), 3, bag)
	if at := itemShown(bob, apples).At; at.X != 70 || at.Y != 80 {
		t.Errorf("Bob sees the apples at %v", at)
	}
	bob.Walk(geo.West, 3)
	if !bob.Sees(chest) || itemShown(bob, chest).Open || bob.Sees(bag) {
		t.Errorf("out of reach, Bob has the chest as %+v", itemShown(bob, chest))
	}
	m.expectLiftRefused(bob, apples, uo.LiftNotYours)
	m.expectIn(ann, apples, 2, chest)
}

func TestLimitsHoldUpTheWholeChain(t *testing.T) {
	m := newMarket(t, shardtest.Options{})
	ann, pack := m.ann, m.pack(m.ann)
	purse := m.give(ann, "purse", 1)
	bag := m.stock(purse, "bag", 1)
	apples, rock := m.give(ann, "apple", 20), m.give(ann, "rock", 1)
	ann.Do(ann.Use(bag.Serial))
	m.drag(ann, apples, 15, bag)
	m.expectTold(ann, 1080016)
	m.expectIn(ann, apples, 20, pack)
	m.drag(ann, apples, 1, bag)
	m.drag(ann, rock, 1, bag)
	m.expectTold(ann, 1080017)
	m.expectIn(ann, rock, 1, pack)
	m.drag(ann, m.made("item.contents(%v)[2]", pack), 3, bag) // a stack grows in a container with no free place
	m.expectIn(ann, apples, 4, bag)

	for _, inner := range []shardtest.Thing{purse, bag} {
		m.drag(ann, purse, 1, inner)
		m.expectIn(ann, purse, 1, pack)
		m.Expect("false", "item.move_into(%v, %v)", purse, inner)
	}
	deepest := pack
	for range inventory.NestingMax - 1 {
		deepest = m.stock(deepest, "bag", 1)
	}
	m.Expect("false true", "item.move_into(item.give(%v, 'bag'), %v), item.move_into(%v, %[2]v)", ann.Thing, deepest, rock)
}

func TestWhatCannotBeLiftedStaysAndIsShownAgain(t *testing.T) {
	land := terraintest.New(256, 256).Put(terraintest.Area(99, 95, 99, 105), terraintest.Wall, 0)
	m := newMarket(t, shardtest.Options{Land: land.Atlas()})
	ann, bob := m.ann, m.Join("Bob")
	for item, why := range map[shardtest.Thing]uo.LiftRefusal{
		m.lay("plaque", 1, fromStart(1, 0)): uo.LiftImmovable,
		m.lay("rock", 1, fromStart(3, 0)):   uo.LiftTooFar,
		m.lay("rock", 1, fromStart(-2, 0)):  uo.LiftOutOfSight,
	} {
		m.expectLiftRefused(ann, item, why)
		m.expectIn(ann, item, 1, onTheGround)
	}
	hung := m.lay("rock", 1, fromStart(1, 1)) // as a door is once a script has given it a rock's graphic
	m.Doors.Hang(hung.Entity, m.Store.Position.Get(hung.Entity).Place(), 0x1363)
	m.Tick()
	m.expectLiftRefused(ann, hung, uo.LiftImmovable)
	hair := m.give(ann, "rock", 1)
	m.Inventory.Wear(hair.Entity, ann.Entity, template.LayerHair)
	for _, fixture := range []shardtest.Thing{hair, m.pack(ann)} {
		m.expectLiftRefused(ann, fixture, uo.LiftImmovable)
		m.expectIn(ann, fixture, 1, ann.Thing)
	}
	m.expectLiftRefused(ann, m.give(bob, "rock", 1), uo.LiftNotYours)
	m.expectLiftRefused(ann, m.lay("marker", 1, fromStart(0, 0)), uo.LiftNotYours)
	m.expectLiftRefused(ann, bob.Thing, uo.LiftImmovable)

	first, second := m.lay("rock", 1, fromStart(0, 1)), m.lay("rock", 1, fromStart(0, 1))
	ann.Do(ann.Lift(first.Serial, 1))
	m.expectLiftRefused(ann, second, uo.LiftAlreadyHolding)
	m.expectIn(ann, first, 1, onTheGround)
}

func TestATallItemInAChestIsReachableExactlyWhenTheChestIs(t *testing.T) {
	// A low wall hides the chest but not the top of a pillar; a high beam does the reverse.
	for _, scene := range []struct {
		wallZ     int
		reachable bool
	}{{-11, false}, {13, true}} {
		land := terraintest.New(256, 256).Put(terraintest.Tile(101, 100), terraintest.Wall, scene.wallZ)
		m := newMarket(t, shardtest.Options{Land: land.Atlas()})
		chest := m.lay("chest", 1, fromStart(2, 0))
		pillar := m.stock(chest, "pillar", 1)
		m.ann.Teleport(fromStart(2, 1))
		m.ann.Do(m.ann.Use(chest.Serial))
		m.Lua("mobile.teleport(%v, 100, 100, 0)", m.ann.Thing) // so that the window is still open at the lift
		m.ann.Do(m.ann.Lift(pillar.Serial, 1))
		lifted := m.Store.Held.Has(pillar.Entity)
		m.ann.Do(m.ann.Use(chest.Serial))
		if opened := itemShown(m.ann, chest).Open; lifted != scene.reachable || opened != scene.reachable {
			t.Errorf("with a wall at %d: lifted %v, opened %v", scene.wallZ, lifted, opened)
		}
	}
}

func TestADropLandsOnASurfaceInReachOrGoesBack(t *testing.T) {
	land := terraintest.New(256, 256).Put(terraintest.Tile(101, 100), terraintest.Table, 0).Put(terraintest.Tile(101, 100), terraintest.Floor, 20).
		Put(terraintest.Tile(99, 100), terraintest.Wall, 0).Land(terraintest.Tile(100, 102), terraintest.Water, 0)
	m := newMarket(t, shardtest.Options{Land: land.Atlas()})
	ann, pack := m.ann, m.pack(m.ann)
	rock := m.give(ann, "rock", 1)
	for _, refused := range []geo.Point{fromStart(-1, 0), fromStart(-2, 0), fromStart(0, 2), fromStart(0, -3), {X: 60000, Y: 60000}} {
		ann.Do(ann.Lift(rock.Serial, 1))
		ann.Do(ann.Drop(refused))
		m.expectIn(ann, rock, 1, pack)
	}
	ann.Do(ann.Lift(rock.Serial, 1))
	ann.Do(ann.Drop(fromStart(1, 0).Raised(100)))
	if got := itemShown(ann, rock).At; got != fromStart(1, 0).Raised(6) {
		t.Errorf("the rock lies at %v, not on the table", got)
	}
}

func TestWearingMindsLayersHandsAndStrength(t *testing.T) {
	m := newMarket(t, shardtest.Options{})
	ann, bob, pack := m.ann, m.Join("Bob"), m.pack(m.ann)
	sword, shield, pike := m.give(ann, "sword", 1), m.give(ann, "shield", 1), m.give(ann, "pike", 1)
	m.wield(ann, sword)
	m.expectIn(bob, sword, 1, ann.Thing)
	for _, refused := range []shardtest.Thing{pike, m.give(ann, "sword", 1), m.give(ann, "plate", 1), m.give(ann, "rock", 1)} {
		m.wield(ann, refused)
		m.expectIn(ann, refused, 1, pack)
	}
	ann.Do(ann.Lift(shield.Serial, 1))
	ann.Do(ann.Equip(bob.Serial, 2))
	m.expectIn(ann, shield, 1, pack)

	bob.Do(bob.Send(uo.TooltipRequest{Serials: []uint32{sword.Serial, shield.Serial}}))
	if !bob.Is(func(v *bot.View) bool { return len(v.Tooltips[sword.Serial].Lines) == 1 }) {
		t.Error("Bob cannot read the name of Ann's sword")
	}
	m.drag(ann, sword, 1, ann.Thing)
	m.wield(ann, pike)
	m.wield(ann, sword)
	m.expectIn(bob, pike, 1, ann.Thing)
	m.expectIn(ann, sword, 1, pack)
	if bob.Sees(sword) {
		t.Error("Bob sees a sword that is in Ann's backpack")
	}
}

func TestAHeldItemGoesBackWhateverBecomesOfItsHolderOrItsPlace(t *testing.T) {
	for name, scene := range map[string]struct {
		meanwhile func(m market, purse shardtest.Thing)
		toPack    bool
	}{
		"disconnect": {func(m market, _ shardtest.Thing) { m.ann.Leave() }, false},
		"death":      {func(m market, _ shardtest.Thing) { m.Lua("mobile.kill(%v)", m.ann.Thing); m.Tick() }, false},
		"load":       {func(m market, _ shardtest.Thing) { m.Carry.Restore() }, false},
		"gone":       {func(m market, purse shardtest.Thing) { m.Expect("true", "item.delete(%v)", purse); m.ann.Leave() }, true},
		"filled":     {func(m market, purse shardtest.Thing) { m.stock(purse, "rock", 1); m.ann.Leave() }, true},
		"taken": {func(m market, purse shardtest.Thing) {
			bob := m.Join("Bob")
			m.drag(bob, purse, 1, bob.Thing)
			m.ann.Leave()
		}, true},
	} {
		t.Run(name, func(t *testing.T) {
			m := newMarket(t, shardtest.Options{})
			pack, purse := m.pack(m.ann), m.lay("purse", 1, fromStart(1, 0))
			rock, want := m.stock(purse, "rock", 1), purse
			m.ann.Do(m.ann.Use(purse.Serial))
			m.ann.Do(m.ann.Lift(rock.Serial, 1))
			m.Expect(m.ann.String()+" nil", "item.owner(%v), item.container(%[1]v)", rock)
			if scene.meanwhile(m, purse); scene.toPack {
				want = pack
			}
			if got := m.Thing(m.Inventory.Parent(rock.Entity)); got != want || m.Store.Held.Has(rock.Entity) {
				t.Errorf("the rock is in %v, want %v", got, want)
			}
		})
	}
}

func TestGhostsHandleNothingAndStaffReachEverything(t *testing.T) {
	m := newMarket(t, shardtest.Options{})
	ann, staff, pack := m.ann, m.JoinAs("Gem", components.GameMaster), m.pack(m.ann)
	bag, shrine := m.lay("bag", 1, fromStart(1, 0)), m.lay("plaque", 1, fromStart(0, 1))
	m.Lua("mobile.kill(%v)", ann.Thing)
	rock := m.stock(pack, "rock", 1)
	m.Lua("called()")
	m.expectLiftRefused(ann, bag, uo.LiftImmovable)
	ann.Do(ann.Use(bag.Serial))
	m.Expect("", "called()")
	ann.Do(ann.Use(shrine.Serial))
	m.Expect("on_use", "called()")
	if itemShown(ann, bag).Open || itemShown(ann, pack).Open {
		t.Error("a ghost has a container open")
	}
	staff.Teleport(fromStart(10, 0))
	staff.Do(staff.Use(pack.Serial))
	staff.Do(staff.Lift(rock.Serial, 1))
	staff.Do(staff.Drop(fromStart(5, 5)))
	m.expectIn(ann, rock, 1, onTheGround)
}

func TestAPlayerPerceivesOnlyWhatIsOpenToThem(t *testing.T) {
	m := newMarket(t, shardtest.Options{})
	ann, bob := m.ann, m.Join("Bob")
	chest, locked := m.lay("chest", 1, fromStart(9, 0)), m.lay("chest", 1, fromStart(1, 0))
	worn, held, banked := m.give(bob, "sword", 1), m.give(ann, "rock", 1), m.stock(m.Thing(m.Factory.BankBox(ann.Entity)), "rock", 1)
	m.wield(bob, worn)
	ann.Do(ann.Lift(held.Serial, 1))
	m.Lua("item.set_locked(%v, true)", locked)
	expect := func(want bool, things ...shardtest.Thing) {
		t.Helper()
		for i, thing := range things {
			if m.Reach.Perceives(ann.Entity, thing.Entity) != want {
				t.Errorf("thing %d is perceived: %v", i, !want)
			}
		}
	}
	expect(true, ann.Thing, bob.Thing, chest, locked, m.stock(chest, "rock", 1), m.give(ann, "rock", 1))
	expect(false, shardtest.Thing{}, worn, held, banked, m.give(bob, "rock", 1), m.stock(locked, "rock", 1),
		m.lay("marker", 1, fromStart(0, 0)), m.lay("rock", 1, fromStart(19, 0)))
	m.Lua("bank.open(%v) mobile.set_hidden(%v, true)", ann.Thing, bob.Thing)
	expect(true, banked)
	expect(false, bob.Thing)
}

func TestLocksYieldOnlyToTheirKey(t *testing.T) {
	m := newMarket(t, shardtest.Options{})
	ann, gate, chest := m.ann, m.lay("door", 1, fromStart(1, 0)), m.lay("chest", 1, fromStart(0, 1))
	key := m.give(ann, "iron_key", 1)
	m.Lua("for _, s in ipairs{%v, %v} do item.set_locked(s, true) item.set_prop(s, 'lock.value', 7) end item.set_prop(%v, 'key.value', 8)", gate, chest, key)
	try := func(want bool) {
		t.Helper()
		ann.Do(ann.Use(chest.Serial))
		ann.Do(ann.Use(gate.Serial))
		if open := itemShown(ann, gate).Graphic == terraintest.OpenDoor; open != want || itemShown(ann, chest).Open != want {
			t.Errorf("door open %v, chest open %v, want %v", open, itemShown(ann, chest).Open, want)
		}
	}
	try(false)
	m.expectTold(ann, 502503)
	m.drag(ann, key, 1, chest)
	m.Expect("0 false", "#item.contents(%v), item.set_locked(%v, true)", chest, key)
	m.Lua("item.set_prop(%v, 'key.value', 7)", key)
	try(true)
	m.Expect("true true false", "item.is_locked(%v), item.is_open(%[1]v), item.set_open(%[1]v, true)", gate)
	m.Doors.Restore()
	m.Run(doorTime + time.Second)
	m.Expect("false true true", "item.is_open(%v), item.set_open(%[1]v, true), item.set_open(%[1]v, false)", gate)
	m.Expect("true true 110", "item.move_to(%v, 110, 110, 0), item.set_open(%[1]v, true) and item.set_open(%[1]v, false), item.location(%[1]v).x", gate)
}

func TestItemsDecayOnlyWhileTheyLieOnTheGround(t *testing.T) {
	m := newMarket(t, shardtest.Options{})
	left, moved, carried := m.lay("ice", 1, fromStart(1, 0)), m.lay("ice", 1, fromStart(1, 0)), m.lay("ice", 1, fromStart(1, 0))
	fixed := m.lay("plaque", 1, fromStart(1, 0))
	m.Run(30 * time.Second)
	m.drag(m.ann, carried, 1, m.ann.Thing)
	m.drag(m.ann, moved, 1, fixed)
	m.Expiry.Forget(left.Entity) // as a restart does
	m.Expiry.Restore()
	m.Run(31 * time.Second)
	if m.ann.Sees(left) || !m.ann.Sees(moved) {
		t.Errorf("after a minute: the ice left alone is seen: %v; the ice moved: %v", m.ann.Sees(left), m.ann.Sees(moved))
	}
	m.Run(31 * time.Second)
	m.Expect("nil nil 1", "item.amount(%v), item.amount(%v), item.amount(%v)", left, moved, carried)
	if m.Store.Decay.Has(fixed.Entity) {
		t.Error("a fixed item is decaying")
	}
}

func TestAnItemThatFallsFromTheCursorAtAStopDecays(t *testing.T) {
	m := newMarket(t, shardtest.Options{Dir: t.TempDir()})
	ice := m.lay("ice", 1, fromStart(1, 0))
	m.ann.Do(m.ann.Lift(ice.Serial, 1))
	m.Restart()
	m.Expect("1", "item.amount(%v)", ice)
	m.Run(61 * time.Second)
	m.Expect("nil", "item.amount(%v)", ice)
}
