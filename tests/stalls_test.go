package tests

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/engine/geo"
	"moonstone/engine/terrain/terraintest"
	"moonstone/net/bot"
	"moonstone/tests/shardtest"
)

const impTemplate = "[[mobile]]\nid = 'imp'\nbody = 74\nscript_id = 'imp'\n"

func impWorld(tb testing.TB, script string, change func(*settings.Settings)) *shardtest.World {
	return shardtest.New(tb, shardtest.Options{ScriptsMayFail: true, Settings: change, Files: map[string]string{
		"scripts/mobiles/imp.lua": script, "templates/mobiles/imp.toml": impTemplate,
		"templates/items/things.toml": "[[item]]\nid = 'pebble'\nitem_id = 0x1363\n[[item]]\nid = 'chest'\nitem_id = 0x0E43\ncontainer_gump = 0x49\n" +
			"[[item]]\nid = 'slab'\nitem_id = 0x7001\nsolid = true\nheight = 20\n",
	}})
}

func TestSpawnsThatSpawnMoreKeepToTheBudgets(t *testing.T) {
	t.Parallel()
	w := impWorld(t, `imp = { on_mobile_in_range = function() end, on_spawn = function()
		for _ = 1, 2 do npc.spawn("imp", 0, math.random(16, 79), math.random(16, 79), 0) end
	end }`, nil)
	w.NPC("imp", geo.Point{X: 20, Y: 20})
	npcs := w.Store.World.Query(w.Store.Mind)
	for range 50 {
		before := npcs.Count()
		w.Tick()
		if waiting, dropped := w.Scripts.Backlog(); npcs.Count()-before > 1000 || waiting > 80_000 || dropped > 0 {
			t.Fatalf("a tick made %d NPCs, and left %d hooks waiting with %d dropped", npcs.Count()-before, waiting, dropped)
		}
	}
	if npcs.Count() < 5000 {
		t.Errorf("only %d were made", npcs.Count())
	}
}

func TestSpawnsThatWaitCountTowardsASectorsLimit(t *testing.T) {
	w := impWorld(t, "imp = {}", nil)
	if _, err := w.Scripts.Eval("test.lua", `for _ = 1, 3000 do npc.spawn("imp", 0, 20, 20, 0) end`); err == nil {
		t.Error("the script was not told")
	}
	w.Run(time.Second)
	if made := w.Store.World.Query(w.Store.Mind).Count(); made != 2048 {
		t.Errorf("%d were made", made)
	}
}

func TestEachOfACrowdThatAppearsSensesEachOtherOnceWithAnyWorkers(t *testing.T) {
	t.Parallel()
	const crowd = 400
	var hashes []uint64
	for _, workers := range []int{1, 3} {
		w := impWorld(t, `met = 0 imp = { on_mobile_in_range = function(s, other)
			met = met + 1
			if met % 100 == 0 then npc.set_prop(s, "met", other) end
		end, on_think = function(s) npc.step(s, npc.location(s).x == 20 and DirectionType.East or DirectionType.West) end }`,
			func(set *settings.Settings) { set.World.Workers, set.World.AlwaysAwake = workers, true })
		for i := range crowd {
			w.NPC("imp", geo.Point{X: 20, Y: 20 + i%4})
		}
		w.Run(2 * time.Second)
		w.Expect(fmt.Sprint(crowd*(crowd-1)), "met")
		hashes = append(hashes, w.Hash())
	}
	if hashes[0] != hashes[1] {
		t.Error("the workers changed the world")
	}
}

func TestTheWoundedCostNothingAsleepAndHealWithinABudgetAwake(t *testing.T) {
	const wounded = 6000
	w := impWorld(t, "imp = {}", nil)
	var imps []shardtest.Thing
	for i := range wounded {
		imps = append(imps, w.NPC("imp", geo.Point{X: 200 + i%30, Y: 200 + i/30%30}))
		w.Condition.SetStats(imps[i].Entity, components.Stats{Hits: components.Pool{Now: 1, Max: 100}})
	}
	ann := w.Join("Ann")
	w.Run(6 * time.Second)
	if n := w.Condition.Regenerating(); n != 0 {
		t.Errorf("%d sleepers are being looked at", n)
	}
	ann.Teleport(geo.Point{X: 215, Y: 215})
	healed := 0
	for range w.Clock.Ticks(6 * time.Second) {
		w.Tick()
		before := healed
		healed = 0
		for _, imp := range imps {
			healed += int(w.Store.Stats.Get(imp.Entity).Hits.Now) - 1
		}
		if healed-before > 2048 {
			t.Fatalf("%d were healed in one tick", healed-before)
		}
	}
	if healed != wounded {
		t.Errorf("they gained %d points, want one each", healed)
	}
}

// callsInOneTick starts 200 timers of a function, and counts those that the next tick gets to.
func callsInOneTick(w *shardtest.World, body string) int {
	w.Lua(`calls = 0 for i = 1, 200 do timer.after(0, function() calls = calls + 1 ` + body + ` end) end`)
	w.Tick()
	calls := npcNumber(w, "calls")
	w.Until(time.Minute, "the rest", func() bool { return npcNumber(w, "calls") == 200 })
	return calls
}

func TestScriptsPayForTheLandThatTheirSearchesBake(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{Land: terraintest.New(512, 3200).Atlas()})
	const search = `assert(#world.find_path(0, 0, i * 16 - 1, 0, 500, i * 16 - 1, 0) == 500)`
	if fresh, again := callsInOneTick(w, search), callsInOneTick(w, search); fresh > 16 || again != 200 {
		t.Errorf("a tick made %d searches across 32 new chunks each, and then %d across known ones", fresh, again)
	}
}

func TestScriptsPayForTheRebakingThatTheyCause(t *testing.T) {
	w := impWorld(t, "imp = {}", nil)
	const flicker = `for j = 1, 5 do item.delete(item.create("%s", 0, i, j * 16, 0)) end`
	if solid, loose := callsInOneTick(w, fmt.Sprintf(flicker, "slab")), callsInOneTick(w, fmt.Sprintf(flicker, "pebble")); solid > 30 || loose != 200 {
		t.Errorf("a tick ran %d calls that discard 5 chunks each, and %d that discard none", solid, loose)
	}
}

func pileUp(w *shardtest.World, count int, at geo.Point) {
	pebble := w.Kinds.Catalog().Item("pebble").Roll(w.Store.Random.Get(w.NPC("imp", geo.Point{X: 1, Y: 1}).Entity))
	for range count {
		w.Inventory.PutDown(w.Factory.Item(pebble), geo.Place{Point: at})
	}
}

func TestAPileOfItemsLocksNobodyOutAndHidesNothingElse(t *testing.T) {
	t.Parallel()
	w := impWorld(t, "imp = {}", nil)
	chest := w.Thing(w.Store.Find(components.Serial(npcNumber(w, `item.create("chest", 0, 102, 100, 0)`))))
	pileUp(w, fewerIfShort(200_000, 20_000), geo.Point{X: 101, Y: 100})
	imp := w.NPC("imp", geo.Point{X: 101, Y: 100})
	ann, bob := w.Join("Ann"), w.Join("Bob")
	items := func() int { return bot.Get(ann.Bot, func(v *bot.View) int { return len(v.Items) }) }
	if n := items(); n < 8000 || n > 10_000 || !ann.Sees(chest) || !ann.Sees(imp) || !ann.Sees(bob.Thing) {
		t.Errorf("she is shown %d items; the chest %v, the imp %v, Bob %v", n, ann.Sees(chest), ann.Sees(imp), ann.Sees(bob.Thing))
	}
	bob.Leave()
	ann.Do(ann.Say("what a mess"))
	if !ann.Walk(geo.West, 22) || items() > 10 {
		t.Errorf("%d items stayed with her, or she could not leave", items())
	}
	if !ann.Walk(geo.East, 10) || items() < 8000 || !ann.Sees(chest) {
		t.Errorf("%d items were there on her return", items())
	}
}

func TestScriptsHearOfAPileAndPayForTakingFromIt(t *testing.T) {
	t.Parallel()
	w := impWorld(t, "imp = {}", nil)
	pileUp(w, 250_000, geo.Point{X: 20, Y: 20})
	w.Expect("nil", `item.create("pebble", 0, 21, 20, 0)`)
	w.Factory.Delete(w.Space.Facet(0).Items.Sector(geo.Point{X: 20, Y: 20})[0].Entity)
	w.Lua(`pebble = item.create("pebble", 0, 21, 20, 0)`)
	if log := w.Log(); !strings.Contains(log, "takes no more") || !strings.Contains(log, "shown only a part") {
		t.Errorf("the author was not told:\n%s", log)
	}
	if calls := callsInOneTick(w, `for _ = 1, 2 do item.move_to(pebble, 40, 20, 0) item.move_to(pebble, 21, 20, 0) end`); calls > 130 {
		t.Errorf("a tick ran %d calls that each search the pile twice", calls)
	}
}

func TestOnlySoManyItemsOnATileAreObstacles(t *testing.T) {
	w := impWorld(t, "imp = {}", nil)
	before := w.Space.Facet(0).Obstacles
	w.Lua(`for _ = 1, 1000 do item.create("slab", 0, 20, 20, 0) end`)
	if baked := w.Space.Facet(0).Obstacles - before; baked != 256 {
		t.Errorf("%d count for steps", baked)
	}
}

func TestAViewThatFillsAndEmptiesStaysTrue(t *testing.T) {
	w := impWorld(t, "imp = { on_think = npc.wander }", nil)
	ann := w.Join("Ann")
	var imps []shardtest.Thing
	for i := range 12_000 {
		imps = append(imps, w.NPC("imp", geo.Point{X: 88 + i%25, Y: 88 + i/25%25}))
	}
	shown := func() int { return bot.Get(ann.Bot, func(v *bot.View) int { return len(v.Mobiles) }) }
	if w.Run(time.Second); shown() < 7000 || shown() > 10_000 {
		t.Errorf("she is shown %d of 12,000", shown())
	}
	for _, imp := range imps[3000:] {
		w.Factory.Delete(imp.Entity)
	}
	if w.Run(1500 * time.Millisecond); shown() != 3000 {
		t.Errorf("she is shown %d of 3,000", shown())
	}
}

func TestAnOverfullContainerOpens(t *testing.T) {
	w := impWorld(t, "imp = {}", nil)
	ann := w.Join("Ann")
	chest := w.Thing(w.Store.Find(components.Serial(npcNumber(w, `item.create("chest", 0, 101, 100, 0)`))))
	for range 5000 {
		w.Inventory.Insert(w.Factory.Item(w.Kinds.Catalog().Item("pebble").Roll(w.Store.Random.Get(chest.Entity))), chest.Entity)
	}
	w.Tick()
	ann.Do(ann.Use(chest.Serial))
	pebbles := w.Inventory.Contents(chest.Entity)
	first, next := w.Thing(pebbles[0]), w.Thing(pebbles[3000])
	if !ann.Sees(first) || ann.Sees(next) {
		t.Errorf("she sees the first: %v; the 3,001st: %v", ann.Sees(first), ann.Sees(next))
	}
	w.Lua("item.delete(%v)", first)
	if w.Tick(); !ann.Sees(next) {
		t.Error("the next did not take its place")
	}
}

func TestAClientIsNotBlamedForABurstThatTheShardMade(t *testing.T) {
	h := host(t, cheapPasswords+"network.send_queue_bytes = 65536", crowdFiles)
	client := h.enter(bot.Options{Account: "Ann"})
	h.do(func() {
		for i := range 4000 {
			h.world.Factory.NPC(h.world.Kinds.Catalog().Mobile("bystander"), geo.Place{Point: geo.Point{X: 85 + i%30, Y: 85 + i/30%30}})
		}
	})
	<-client.Done()
	h.until("the reason", func() bool { return strings.Contains(h.log(), "session closed") })
	if log := h.log(); strings.Contains(log, "too slowly") || !strings.Contains(log, "send_queue_bytes") {
		t.Errorf("the log should blame the shard:\n%s", log)
	}
}
