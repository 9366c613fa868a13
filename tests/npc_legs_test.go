package tests

import (
	"testing"
	"time"

	"moonstone/components"
	"moonstone/engine/geo"
	"moonstone/engine/terrain/terraintest"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/tests/shardtest"
)

func TestPlayersSeeAnNPCStepAndTurn(t *testing.T) {
	t.Parallel()
	w := npcScene{land: npcField().Put(terraintest.Tile(105, 99), terraintest.Wall, 0)}.start(t)
	ann, bob := w.Join("Ann"), w.NPC("man", npcAt(103, 100))
	w.Lua("s, ann, twin = %v, %v, %v", bob, ann.Thing, w.NPC("man", npcAt(106, 100)))
	for _, c := range []struct {
		call, result string
		x            int
		facing       geo.Direction
		running      bool
	}{
		{"npc.step(s, DirectionType.East)", "true", 104, geo.East, false},
		{"npc.step(s, 'East', true)", "true", 105, geo.East, true},
		{"npc.step(s, 'North')", "false", 105, geo.North, false},
		{"npc.step(s, 'East')", "false", 105, geo.East, false},
		{"npc.step(s, DirectionType.Running), npc.step(s, 0x86), npc.step(s, 8), npc.step(s, -1)", "false false false false", 105, geo.East, false},
		{"npc.face(s, 105, 150)", "true", 105, geo.South, false},
		{"npc.face(s, 105, 100), npc.look_at(s, s), npc.look_at(s, 0)", "false false false", 105, geo.South, false},
		{"npc.look_at(s, ann), npc.look_at(s, ann)", "true true", 105, geo.West, false},
		{"npc.walk_to(s, 100, 100, 0, 1, true)", "moving", 104, geo.West, true},
		{"mobile.set_frozen(s, true), npc.face(s, 0, 0), npc.look_at(s, twin)", "true false false", 104, geo.West, true},
		{"npc.step(s, 'South'), npc.wander(s), npc.walk_to(s, 0, 0)", "false false blocked", 104, geo.West, true},
	} {
		w.Expect(c.result, c.call)
		w.Tick()
		shown := bot.Get(ann.Bot, func(v *bot.View) uo.Mobile { return v.Mobiles[bob.Serial] })
		if shown.At != npcAt(c.x, 100) || shown.Facing != c.facing || shown.Running != c.running {
			t.Errorf("after %s the client has %+v", c.call, shown)
		}
	}
}

func TestOnlyGhostsAndHiddenStaffLetAnNPCThrough(t *testing.T) {
	t.Parallel()
	w := npcScene{}.start(t)
	ann, sue := w.Join("Ann"), w.JoinAs("Sue", components.GameMaster)
	sue.Teleport(npcAt(102, 100))
	w.Lua("s, ann, sue = %v, %v, %v", w.NPC("man", npcAt(101, 100)), ann.Thing, sue.Thing)
	w.Expect("true false false", "mobile.set_hidden(ann, true), npc.step(s, 'West'), npc.step(s, 'East')")
	w.Lua("mobile.kill(ann) mobile.set_hidden(sue, true)")
	w.Expect("true true true", "npc.step(s, 'West'), npc.step(s, 'East'), npc.step(s, 'East')")
}

func TestFindPathGivesStepsToWalk(t *testing.T) {
	t.Parallel()
	w := npcScene{land: npcField().Put(terraintest.Area(15, 5, 15, 15), terraintest.Wall, 0).Room(terraintest.Area(30, 8, 34, 12), 0)}.start(t)
	bob := w.NPC("man", npcAt(10, 10))
	w.Lua("s = %v function walk(steps) for _, d in ipairs(steps) do assert(npc.step(s, d)) end return #steps end", bob)
	w.Expect("0 12 0", "#npc.find_path(s, 10, 10), walk(npc.find_path(s, 20, 10)), npc.distance_to(s, 20, 10)")
	for _, nowhere := range []string{"32, 10", "15, 10", "22, 10, 60", "22, 10, 128", "-1, 10", "5000, 10", "2^53, -2^53", "2^32 + 22, 10"} {
		w.Expect("nil", "npc.find_path(s, %s)", nowhere)
	}
	w.Expect("9 3", "walk(npc.find_path(s, 32, 10, nil, true)), npc.distance_to(s, 32, 10)")
}

func TestWalkToSaysHowItIsGoing(t *testing.T) {
	t.Parallel()
	w := npcScene{land: npcField().Room(terraintest.Area(30, 8, 34, 12), 0)}.start(t)
	w.Lua("s = %v", w.NPC("man", npcAt(10, 10)))
	w.NPC("man", npcAt(13, 10))
	w.Expect("moving moving arrived", "npc.walk_to(s, 12, 10), npc.walk_to(s, 12, 10), npc.walk_to(s, 12, 10)")
	w.Expect("blocked arrived arrived", "npc.walk_to(s, 13, 10), npc.walk_to(s, 13, 10, 0, 1), npc.walk_to(s, 200, 200, nil, 2^53)")
	w.Expect("nil nil nil", "npc.walk_to(s, 1, 1, 0, -1), npc.walk_to(s, 1, 1, 128), npc.walk_to(s, 1, 1, -129)")
	for _, nowhere := range []string{"32, 10", "-50, 10", "2^53, -2^53", "2^32 + 22, 10"} {
		w.Lua("npc.walk_to(s, %s)", nowhere)
		w.Tick()
		w.Expect("no_path 0", "npc.walk_to(s, %s), npc.distance_to(s, 12, 10)", nowhere)
	}
}

func TestAWandererMostlyGoesStraightAndKeepsToItsHome(t *testing.T) {
	t.Parallel()
	w := npcScene{land: npcField().Room(terraintest.Area(200, 200, 210, 210), 0)}.start(t)
	bob := w.NPC("man", npcAt(128, 128))
	w.Lua(`s, straight = %v, 0
		for _ = 1, 3000 do
			mobile.teleport(s, 128, 128, 0)
			local facing = mobile.direction(s)
			assert(npc.wander(s))
			straight = straight + (mobile.direction(s) == facing and 1 or 0)
		end`, bob)
	if straight := npcNumber(w, "straight"); straight < 1900 || straight > 2100 {
		t.Errorf("%d of 3000 steps went straight on", straight)
	}
	stroll := func(home geo.Rect, steps int) {
		w.Store.Home.Set(bob.Entity, components.HomeIn(home))
		for range steps {
			w.Lua("npc.wander(s)")
			w.Tick()
		}
	}

	home := terraintest.Area(20, 20, 23, 23)
	w.NPC("man", npcAt(23, 23)) // on the nearest tile
	stroll(home, 130)
	for range 200 {
		if stroll(home, 1); !home.Contains(w.Where(bob).X, w.Where(bob).Y) {
			t.Fatalf("the wanderer is at %v, outside its home", w.Where(bob))
		}
	}
	stroll(terraintest.Tile(30, 30), 20)
	w.Expect("0 false", "npc.distance_to(s, 30, 30), npc.wander(s)")
	if stroll(terraintest.Area(202, 202, 205, 205), 10); w.Where(bob) == npcAt(30, 30) {
		t.Error("with no way home the wanderer took no random step")
	}
}

func TestTheSpecsGuardWalksToTheBankAndItsFollowerKeepsUp(t *testing.T) {
	t.Parallel()
	w := npcScene{
		land: terraintest.New(1456, 1720),
		files: map[string]string{
			"templates/mobiles/guard.toml": "[[mobile]]\nid = 'guard'\nbase_id = 'man'\nscript_id = 'guard'",
			"scripts/mobiles/guard.lua": `guard = {}

function guard.on_think(serial)
    local state = npc.walk_to(serial, 1434, 1699)

    if state == "arrived" then
        npc.say(serial, "All quiet at the bank.")
    end
end`,
		},
		actor: `function actor.on_think(serial)
			local where = mobile.location(target)
			npc.walk_to(serial, where.x, where.y, where.z, 1, true)
		end`,
	}.start(t)
	ann, guard, follower := w.Join("Ann"), w.NPC("guard", npcAt(1410, 1690)), w.NPC("actor", npcAt(1405, 1690))
	w.Lua("target = %v", guard)
	ann.Teleport(npcAt(1440, 1699))
	w.Until(14*time.Second, "the guard's report", func() bool { return ann.Heard("All quiet at the bank.") })
	w.Run(4 * time.Second)
	if gap := w.Where(follower).Distance(w.Where(guard)); gap != 1 {
		t.Errorf("the follower stopped %d tiles from the guard", gap)
	}
}

func TestTheSpecsWandererStrollsOneThinkInFour(t *testing.T) {
	t.Parallel()
	w := shardtest.New(t, shardtest.Options{Shipped: true, Land: npcField().Atlas()})
	w.Join("Ann")
	w.NPC("bird", npcAt(110, 110))
	if w.Run(20 * time.Second); w.Movement.Steps != 10 {
		t.Errorf("40 thinks made %d steps", w.Movement.Steps)
	}
}
