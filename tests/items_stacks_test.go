package tests

import (
	"strings"
	"testing"

	"moonstone/tests/shardtest"
)

func newStall(t *testing.T, script string) market {
	t.Parallel()
	m := newMarket(t, shardtest.Options{Files: map[string]string{"scripts/init.lua": script}})
	m.Lua(`ann, bob = %v, %v
		function piles(holder, id)
			local list = {}
			for i, s in ipairs(item.find(holder, id or "apple")) do list[i] = item.amount(s) .. "/" .. item.hue(s) end
			return table.concat(list, ",")
		end`, m.ann.Thing, m.Join("Bob").Thing)
	return m
}

func TestGiftsJoinAPileAndStillAnswerToTheirOwnSerials(t *testing.T) {
	m := newStall(t, "")
	m.pack(m.ann)
	m.Lua(`for _ = 1, 200 do last = item.give(ann, "apple") end`)
	m.Expect("200/0", "piles(ann)")
	m.expectIn(m.ann, m.made(`item.find(ann, "apple")[1]`), 200, m.made("mobile.backpack(ann)"))

	m.Lua(`local red, marked = item.give(ann, "apple", 3), item.give(ann, "apple", 4)
		item.set_hue(red, 33) item.set_prop(marked, "quest", true)`)
	m.Expect("200/0,3/33,4/0 nil", `piles(ann), item.get_prop(item.find(ann, "apple")[1], "quest")`)
	m.Expect("1 true", "item.amount(last), item.delete(last)")
	m.Expect("nil 199/0,3/33,4/0", "item.amount(last), piles(ann)")

	// With a hue, the serial is the pile's.
	m.Expect("5", `item.amount(item.give(ann, "apple", 2, 33))`)
	m.Expect("2 nil", `item.amount(item.create_in(ann, "apple", 2, 33)), item.give(ann, "apple", 1, 65536)`)
	m.Lua(`purse = item.give(bob, "purse") item.create_in(purse, "iron_key") first = item.give(purse, "apple")`)
	m.Expect("nil true 2/0", `item.create_in(purse, "apple"), item.give(purse, "apple") ~= nil, piles(purse)`)

	// A gift is lost to the script once the player has moved its pile.
	m.Lua(`late = item.give(purse, "apple") item.move_into(first, bob)`)
	m.Expect("false 3/0", "item.set_hue(late, 1), piles(bob)")
}

func TestAnItemWornStraightFromTheGroundStaysInView(t *testing.T) {
	m := newStall(t, "")
	sword := m.lay("sword", 1, fromStart(1, 0))
	m.Expect("true", "item.equip(%v, ann)", sword)
	m.Tick()
	m.expectIn(m.ann, sword, 1, m.ann.Thing)
}

func TestScriptsCountAndTakeAcrossStacks(t *testing.T) {
	m := newStall(t, "")
	m.Lua(`item.set_name(item.create_in(ann, "apple", 2), "a keepsake")
		bag, box = item.give(ann, "bag"), item.give(ann, "bag")
		item.create_in(ann, "apple", 3) item.create_in(bag, "apple", 4) item.create_in(bag, "apple", 1, 33)
		item.create_in(box, "apple", 50) item.set_locked(box, true)`)
	m.stock(m.bankBox(m.ann), "apple", 60)
	m.Expect("10 1 5 50 0", `item.count(ann, "apple"), item.count(ann, "apple", 33), item.count(bag, "apple"), item.count(box, "apple"), item.count(0, "apple")`)
	m.Expect("false false 10", `item.take(ann, "apple", 11), item.take(ann, "apple", 2, 33), item.count(ann, "apple")`)
	m.Expect("true 2/0,1/33,50/0", `item.take(ann, "apple", 7), piles(ann)`)
	m.Expect("false", `item.take(ann, "bag")`)
}

func TestAScriptsTransferIsWholeOrNothing(t *testing.T) {
	m := newStall(t, "")
	m.Lua(`item.create_in(ann, "apple", 3) item.create_in(ann, "apple", 4)
		purse, sword = item.give(bob, "purse"), item.give(bob, "sword")
		function barter(apples, keys)
			return item.transfer { { take = "apple", amount = apples, from = ann, to = bob }, { move = sword, to = ann },
				{ take = "apple", from = ann }, { give = "iron_key", amount = keys, to = purse } }
		end`)
	hash := m.Hash()
	m.Expect("false missing", "barter(7, 2)")
	m.Expect("false full", "barter(5, 3)")
	m.Expect("false too_deep", "item.transfer { { consume = sword }, { move = purse, to = purse } }")
	m.Expect("false missing", "item.transfer { { consume = sword }, { consume = sword } }")
	m.Expect("false busy", "item.transfer { { move = mobile.backpack(bob), to = ann } }")
	if m.Hash() != hash {
		t.Error("a refusal has changed the world")
	}
	m.Expect("true", "barter(5, 2)")
	m.Expect("1/0 3/0,2/0 2 true", `piles(ann), piles(bob), item.count(purse, "iron_key"), item.owner(sword) == ann`)

	for steps, want := range map[string]string{
		`{ take = "apple", from = ann }`:                   "a list of up to 100 tables",
		`{ { take = "aple", from = ann } }`:                `step 1: there is no item template "aple"`,
		`{ { give = "apple", too = ann } }`:                `did you mean "to"`,
		`{ { consume = sword }, { move = sword } }`:        "step 2: to: integer expected",
		`{ { give = "apple", to = ann, amount = -1 } }`:    "amount must be from 1",
		`{ { give = "apple", to = ann }, { from = ann } }`: "step 2 has none of the keys",
	} {
		if got := m.Lua("return select(2, pcall(item.transfer, %s))", steps); !strings.Contains(got, want) {
			t.Errorf("%s gives %q, want %q", steps, got, want)
		}
	}
	m.Expect("1/0", "piles(ann)")
}

func TestAScriptsComponentSaysHowItStacks(t *testing.T) {
	m := newStall(t, `ecs.declare("venom", { kind = "string", doses = { type = "integer", total = true } })
		ecs.declare("receipt", {}, { split = "stay", merge = "always" })
		ecs.declare("seal", {}, { split = "never", merge = "never" })`)
	pack, apples := m.pack(m.ann), m.give(m.ann, "apple", 10)
	m.Lua(`ecs.add(%v, "venom", { kind = "asp", doses = 25 }) ecs.add(%[1]v, "receipt")`, apples)
	m.ann.Do(m.ann.Lift(apples.Serial, 4))
	m.ann.Do(m.ann.Drop(fromStart(1, 0)))
	rest := m.made(`item.find(ann, "apple")[1]`)
	m.Expect("10 15 true false", `ecs.get(%v, "venom", "doses"), ecs.get(%v, "venom", "doses"), ecs.has(%[1]v, "receipt"), ecs.has(%[2]v, "receipt")`, apples, rest)
	m.drag(m.ann, apples, 4, rest)
	m.expectIn(m.ann, rest, 10, pack)
	m.Expect("25 asp", `ecs.get(%v, "venom", "doses"), ecs.get(%[1]v, "venom", "kind")`, rest)

	m.Lua(`item.give(bob, "apple") ecs.add(item.give(bob, "apple", 2), "seal") ecs.add(%v, "seal")`, rest)
	m.Expect("1/0,2/0 false", `piles(bob), ecs.has(item.find(bob, "apple")[1], "seal")`)
	m.Expect("false indivisible", "item.transfer { { move = %v, amount = 1, to = bob } }", rest)
	for declaration, want := range map[string]string{
		`"a", {}, { split = "cpy" }`:                                           `did you mean "copy"`,
		`"a", { n = { type = "string", total = true } }`:                       "only an integer or a number",
		`"a", { n = { type = "number", total = true } }, { merge = "always" }`: "would be lost",
	} {
		if got := m.Lua("return select(2, pcall(ecs.declare, %s))", declaration); !strings.Contains(got, want) {
			t.Errorf("%s gives %q, want %q", declaration, got, want)
		}
	}
}
