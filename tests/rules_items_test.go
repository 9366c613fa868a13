package tests

import (
	"testing"
	"time"

	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/content/template"
	"moonstone/engine/geo"
	"moonstone/tests/shardtest"
)

func TestEachStepWithTooMuchWeightCostsStamina(t *testing.T) {
	m := newMarket(t, shardtest.Options{})
	ann := m.ann
	m.Lua("mobile.set_stats(%v, { strength = 10, stamina_max = 50, stamina = 50 }) mobile.set_prop(%[1]v, 'regen.stamina', 0)", ann.Thing)
	expectRun := func(tiles int, moves bool, stamina string) {
		t.Helper()
		if ann.Walk(geo.East, tiles) != moves {
			t.Errorf("with %d stones Ann ran %d tiles: %v", m.Inventory.Stones(ann.Entity), tiles, !moves)
		}
		m.Expect(stamina, "mobile.stats(%v).stamina", ann.Thing)
	}
	apples := m.give(ann, "apple", m.Inventory.StonesMax(ann.Entity)-m.Inventory.Stones(ann.Entity))
	expectRun(3, true, "50")

	// A load counts on the cursor too, and from the moment that it is lifted.
	heap := m.lay("apple", 50, m.Where(ann.Thing))
	mustSave(t, ann.Lift(heap.Serial, 50))
	expectRun(3, true, "8") // each (5 + 50/25) x 2
	expectRun(1, false, "8")
	if !ann.Heard("You are overloaded") || !ann.Heard("too tired") {
		t.Error("Ann was not warned, or not told why she cannot move")
	}
	m.Tick()
	at := m.Where(ann.Thing)
	ann.Do(ann.Step(geo.East, false))
	if m.Where(ann.Thing) == at {
		t.Error("Ann cannot walk, which costs half as much")
	}
	ann.Do(ann.Drop(at))
	expectRun(2, true, "1")

	m.Save(map[string]string{"templates/items/wares.toml": `item = [{ id = "apple", item_id = 0x09D0, weight = 2, stackable = true },
		{ id = "sword", item_id = 0x0F61, layer = "one_handed", script_id = "probe" }]`})
	expectRun(1, false, "1")
	m.Lua("item.delete(%v)", apples)
	expectRun(1, true, "1")
}

func TestOverloadSparesStaffAndCanBeSwitchedOff(t *testing.T) {
	for role, tires := range map[components.Role]bool{components.GameMaster: true, components.PlainPlayer: false} {
		w := shardtest.New(t, shardtest.Options{Settings: func(s *settings.Settings) { s.Rules.OverloadTires = tires }})
		p := w.JoinAs("Ann", role)
		w.Expect("true", "item.give(%v, %q, 60000) and mobile.weight(%[1]v) > 1000", p.Thing, coinID)
		if !p.Walk(geo.East, 3) {
			t.Errorf("a %v is stopped with overload_tires = %v", role, tires)
		}
	}
}

func TestNewCoinsJoinOnlyPilesThatAreLikeThem(t *testing.T) {
	for _, mark := range []string{
		"item.set_hue(%v, 33)", "item.set_prop(%v, 'cursed', true)", "item.set_name(%v, 'doubloons')",
		"item.start_timer(%v, 'melt', 600)", "ecs.add(%v, 'marked')",
	} {
		m := newMarket(t, shardtest.Options{Files: map[string]string{"scripts/init.lua": "ecs.declare('marked', { by = 'integer' })"}})
		box := m.bankBox(m.ann)
		odd, plain, carried := m.stock(box, coinID, 1), m.stock(box, coinID, 10), m.give(m.ann, coinID, 5)
		m.Lua(mark, odd)
		m.Lua(mark, carried)
		m.expectBank("deposit_item", carried, "Ok", 0, 16)
		m.give(m.ann, coinID, 100)
		m.expectBank("deposit", 100, "Ok", 0, 116)
		m.Expect("1 110 5", "item.amount(%v), item.amount(%v), item.amount(%v)", odd, plain, carried)
		m.expectBank("withdraw", 100, "Ok", 100, 16)
		m.Expect("1 10 5", "item.amount(%v), item.amount(%v), item.amount(%v)", odd, plain, carried)
	}
}

func TestNothingIsTakenFromALockedContainer(t *testing.T) {
	d := newDuel(t, nil)
	d.arm(d.ann, "bow")
	sack := d.give(d.ann, "sack", 1)
	arrows, coins := d.stock(sack, "arrow", 10), d.stock(sack, coinID, 10)
	d.Lua("item.set_locked(%v, true)", sack)
	d.ann.Do(d.ann.Attack(d.target("dummy", 4).Serial))
	d.Run(3 * time.Second)
	d.Expect("10 false", "item.amount(%v), combat.spend_ammo(%v)", arrows, d.ann.Thing)
	if !d.ann.Heard("out of ammunition") {
		t.Error("Ann was not told why she does not shoot")
	}
	d.Expect("true", "bank.deposit_item(%v, %v) == BankResultType.NotMoney", d.ann.Thing, coins)
	d.Lua("item.set_locked(%v, false)", sack)
	d.Expect("true 9", "combat.spend_ammo(%v), item.amount(%v)", d.ann.Thing, arrows)
}

func TestACheckIsNotCashedFromALockedContainer(t *testing.T) {
	m := newMarket(t, shardtest.Options{})
	box := m.bankBox(m.ann)
	bag := m.stock(box, "bag", 1)
	check := m.stock(bag, template.CheckID, 1)
	m.Lua("item.set_prop(%v, 'bank.worth', 5000) item.set_locked(%v, true)", check, bag)
	m.expectBank("cash", check, "NotMoney", 0, 0)
	m.Lua("item.set_locked(%v, false)", bag)
	m.expectBank("cash", check, "Ok", 0, 5000)
}

func TestDeathTakesNothingOutOfALockedContainer(t *testing.T) {
	a := newArena(t, shardtest.Options{})
	sack, holySack := a.give(a.ann, "sack", 1), a.give(a.ann, "holy_sack", 1)
	charm, sword := a.stock(sack, "charm", 1), a.stock(holySack, "sword", 1)
	a.Lua("item.set_locked(%v, true) item.set_locked(%v, true) mobile.kill(%v)", sack, holySack, a.ann.Thing)
	a.Tick()
	a.expectHeldBy(a.corpseOf(a.ann.Thing), sack, charm)
	a.expectHeldBy(a.ann.Thing, holySack, sword)
}

func TestARiderPaysAThirdForOverloadAndAGhostNothing(t *testing.T) {
	d := newDuel(t, nil)
	d.ann.Do(d.ann.Use(d.pony(d.ann).Serial))
	d.Lua("mobile.set_stats(%v, { strength = 10, stamina_max = 50, stamina = 50 }) mobile.set_prop(%[1]v, 'regen.stamina', 0)", d.ann.Thing)
	d.give(d.ann, coinID, 50*(75+100-d.Inventory.Stones(d.ann.Entity)))
	d.ann.Walk(geo.North, 2)
	d.Expect("175 38", "mobile.weight(%v), mobile.stats(%[1]v).stamina", d.ann.Thing) // each (5 + 100/25) / 3 x 2

	d.Lua("mobile.kill(%v)", d.bob.Thing)
	d.give(d.bob, coinID, 60000)
	if !d.bob.Walk(geo.North, 2) {
		t.Error("a ghost is held by its load")
	}
}
