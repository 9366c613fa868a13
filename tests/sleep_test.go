package tests

import (
	"strings"
	"testing"
	"time"

	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/engine/terrain/terraintest"
)

const sleepCounter = "function actor.on_think(s) seen[s] = (seen[s] or 0) + 1 end"

func TestAWokenNPCThinksSoonAndThenAtTheInterval(t *testing.T) {
	t.Parallel()
	w := npcScene{sleeps: true, actor: sleepCounter}.start(t)
	// A player at 100, 100 keeps tiles 64 to 143 awake.
	w.Lua("inside, outside = %v, %v", w.NPC("actor", npcAt(143, 64)), w.NPC("actor", npcAt(144, 64)))
	w.Run(time.Second)
	w.Expect("nil", "next(seen)")
	w.Join("Ann")
	w.Until(275*time.Millisecond, "the first think", func() bool { return w.Lua("return seen[inside]") == "1" })
	w.Run(5*time.Second - w.Clock.Interval())
	w.Expect("10 nil", "seen[inside], seen[outside]")
	w.Tick()
	w.Expect("11", "seen[inside]")

	w.Lua("npc.step(inside, 'South') npc.step(inside, 'East') npc.step(outside, 'West') actor.on_think = function(s) last = s end")
	w.Run(time.Second)
	w.Expect("true", "last == outside")
	if awake := w.Thinks.Stats().Awake; awake != 1 {
		t.Errorf("%d NPCs are awake after the two changed sides", awake)
	}
}

func TestASmallCrowdThatWokeTogetherSpreadsOverTheWholeInterval(t *testing.T) {
	t.Parallel()
	const crowd = 400
	w := npcScene{}.start(t)
	for i := range crowd {
		w.NPC("dog", npcAt(i%100, i/100))
	}
	w.Run(time.Second)
	ticks, all := uint64(w.Clock.Ticks(500*time.Millisecond)), w.Thinks.Stats().Thinks
	for range ticks {
		before := w.Thinks.Stats().Thinks
		if w.Tick(); w.Thinks.Stats().Thinks-before > crowd/ticks*11/10 {
			t.Fatalf("a tick had %d thinks", w.Thinks.Stats().Thinks-before)
		}
	}
	if all = w.Thinks.Stats().Thinks - all; all != crowd {
		t.Errorf("the interval had %d thinks", all)
	}
}

func TestWaitingInOnThinkDrawsOneWarning(t *testing.T) {
	t.Parallel()
	w := npcScene{actor: "function actor.on_think(s) wait(1) seen[1] = 'resumed' end"}.start(t)
	w.NPC("actor", npcAt(5, 5))
	w.NPC("actor", npcAt(6, 5))
	w.Run(3 * time.Second)
	npcSeen(w, "resumed")
	if log := w.Log(); strings.Count(log, "on_think waits") != 1 || !strings.Contains(log, "actor.lua") {
		t.Errorf("the log is:\n%s", log)
	}
}

func TestOverloadSlowsAllNPCsEvenlyAndIsCounted(t *testing.T) {
	t.Parallel()
	for budget, thinks := range map[int]int{20000: 20, 25: 10, 10: 4} {
		w := npcScene{actor: sleepCounter, settings: func(set *settings.Settings) { set.Ultima.NPCs.ThinksPerTick = budget }}.start(t)
		for i := range 1000 {
			w.NPC("actor", npcAt(i%100, i/100))
		}
		w.Run(10 * time.Second)
		w.Lua("fewest, most = 99, 0 for s = 1, 1000 do fewest, most = math.min(fewest, seen[s]), math.max(most, seen[s]) end")
		fewest, most, stats := npcNumber(w, "fewest"), npcNumber(w, "most"), w.Thinks.Stats()
		overloaded := thinks < 20
		if fewest < thinks-1 || most > thinks || !overloaded && stats.Deferred > 0 || overloaded && stats.Deferred < stats.Thinks*9/10 {
			t.Errorf("at %d thinks a tick, NPCs thought %d to %d times: %+v", budget, fewest, most, stats)
		}
	}
}

func TestDearThinksTakeMoreOfATicksBudget(t *testing.T) {
	t.Parallel()
	// Either budget would cover all 50 thinks of a tick, if they did nothing.
	for name, c := range map[string]struct {
		actor, setUp string
		limit        func(*settings.Settings)
	}{
		"natives": {setUp: "ecs.add(%v, 'chase', {})", limit: func(set *settings.Settings) { set.Ultima.NPCs.ThinksPerTick = 400 }},
		"scripts": {
			actor: "function actor.on_think(s) npc.players_in_sight(s) npc.walk_to(s, 0, 0, 0, 200) end", setUp: "return %v",
			limit: func(set *settings.Settings) { set.Scripting.MaxInstructionsPerTick = 3000 },
		},
	} {
		w := npcScene{actor: c.actor, settings: c.limit}.start(t)
		for i := range 1000 {
			w.Lua(c.setUp, w.NPC("actor", npcAt(i%100, i/100)))
		}
		w.Run(5 * time.Second)
		if stats := w.Thinks.Stats(); stats.Thinks < 200*9 || stats.Thinks > 200*12 || stats.Deferred < stats.Thinks*9/10 {
			t.Errorf("%s: want about 10 thinks in each of 200 ticks, and got %+v", name, stats)
		}
	}
}

func TestSectorsSleepAgainAfterATour(t *testing.T) {
	t.Parallel()
	w := npcScene{sleeps: true, actor: sleepCounter}.start(t)
	for i := range 256 {
		w.NPC("actor", npcAt(i%16*16, i/16*16))
	}
	ann := w.Join("Ann")
	for i := range 100 {
		ann.Teleport(npcAt(40+i%10*16, 40+i/10*16))
		w.Run(100 * time.Millisecond)
	}
	if w.Run(time.Second); w.Thinks.Stats().Awake != 25 || w.Space.WatchedSectors() != 25 {
		t.Errorf("at the end of the tour %d NPCs and %d sectors are awake", w.Thinks.Stats().Awake, w.Space.WatchedSectors())
	}
	ann.Leave()
	if w.Run(time.Second); w.Thinks.Stats().Awake != 0 || w.Space.WatchedSectors() != 0 {
		t.Errorf("with nobody online %d NPCs and %d sectors are awake", w.Thinks.Stats().Awake, w.Space.WatchedSectors())
	}
}

// Half of the wanderers have a home that reaches into the sleeping sectors.
func TestWanderersDoNotGatherAlongASleepingBorder(t *testing.T) {
	if testing.Short() {
		t.Skip("it simulates an hour")
	}
	t.Parallel()
	w := npcScene{
		sleeps: true, actor: "actor.on_think = npc.wander",
		settings: func(set *settings.Settings) { set.World.TickMS = 500 },
	}.start(t)
	w.Join("Ann")
	const wanderers, minutes = 100, 60
	for i := range wanderers {
		if npc := w.NPC("actor", npcAt(68+i%10*8, 69+i/10*8)); i%2 == 0 {
			w.Store.Home.Set(npc.Entity, components.HomeIn(terraintest.Area(0, 0, 200, 200)))
		}
	}
	inner, onBorder := terraintest.Area(65, 65, 142, 142), 0
	for range minutes {
		w.Run(time.Minute)
		for _, npc := range npcsOf(w) {
			if p := w.Where(npc); !inner.Contains(p.X, p.Y) {
				onBorder++
			}
		}
	}
	// The outermost awake tiles are 316 of 6,400, so an even spread gives 296, give or take 17.
	if even := wanderers * minutes * 316 / 6400; onBorder > even*5/4 || onBorder < even*3/4 {
		t.Errorf("wanderers were on or past the border %d times, where an even spread gives %d", onBorder, even)
	}
}
