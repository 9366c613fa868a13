package tests

import (
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/internal/features/custom"
	"moonstone/shard"
	"moonstone/tests/shardtest"
)

const ecsCounter = `ecs.declare("counter", { n = "integer" })
	function total() local sum = 0 for _, s in ipairs(ecs.query { with = "counter" }) do sum = sum + ecs.get(s, "counter", "n") end return sum end
`

func ecsHerd(tb testing.TB, script string, size, budget int) (*shardtest.World, []ecs.Entity) {
	tb.Helper()
	files := ecsFiles(ecsCounter + script)
	files["templates/mobiles/goat.toml"] += "script_id = \"goat\"\n[mobile.components.counter]\n"
	files["scripts/mobiles/goat.lua"] = `goat = {}
		function goat.on_think(serial) npc.set_prop(serial, "n", (npc.get_prop(serial, "n") or 0) + 1) end`
	w := shardtest.New(tb, shardtest.Options{Files: files, ScriptsMayFail: strings.Contains(script, "error("),
		Settings: func(s *settings.Settings) { s.Scripting.MaxInstructionsPerTick = budget }})
	herd := make([]ecs.Entity, size)
	for i := range herd {
		herd[i] = w.Factory.NPC(w.Kinds.Catalog().Mobile("goat"), geo.Place{Point: geo.Point{X: i % 256, Y: i / 256 % 256}})
	}
	return w, herd
}

func TestASystemIsSpreadOverItsInterval(t *testing.T) {
	w, _ := ecsHerd(t, `ecs.system { with = "counter", every = 1, run = function(_, c) c.n = c.n + 1 end }`, 80, 1_000_000)
	w.Run(1475 * time.Millisecond)
	w.Expect("40", "total()")
	w.Run(1500 * time.Millisecond)
	w.Expect("160", "total()")
}

func TestACostlySystemStarvesNoOtherAndMissesNoEntity(t *testing.T) {
	w, _ := ecsHerd(t, `cheap = 0
		ecs.system { with = "counter", every = 0.01, run = function(_, c) for _ = 1, 20000 do end c.n = c.n + 1 end }
		ecs.system { with = "counter", every = 0.01, run = function() cheap = cheap + 1 end }`, 50, 200_000)
	w.Run(100 * time.Millisecond)
	w.Expect("200 true 1 0", `cheap, total() < 50, ecs.get(1, "counter", "n"), ecs.get(50, "counter", "n")`)
	w.Run(50 * time.Millisecond)
	w.Expect("1", `ecs.get(50, "counter", "n")`)
}

func TestOneEntitysFailureOrEndLeavesThePassGoing(t *testing.T) {
	w, herd := ecsHerd(t, `ecs.system { with = "counter", every = 1, run = function(s, c)
		c.n = 1
		if s == 1 then error("boom")
		elseif s == 2 then c.nn = 1
		elseif s == 3 then c.n = "x"
		elseif s == 4 then wait(1)
		elseif s == 5 then ecs.remove(5, "counter") ecs.remove(6, "counter") elseif s == 7 then rawset(c, "x", 1) end
	end }`, 10, 1_000_000)
	w.Run(1050 * time.Millisecond)
	w.Factory.Delete(herd[8])
	w.Run(900 * time.Millisecond)
	w.Expect("3 1 false", `total(), ecs.get(10, "counter", "n"), ecs.has(5, "counter")`)
	for _, want := range []string{"boom", "did you mean", "takes an integer", "cannot be used here"} {
		if !strings.Contains(w.Log(), want) {
			t.Errorf("the log lacks %q", want)
		}
	}
}

func TestASystemsChangesFollowEntitiesThatMoveDuringThePass(t *testing.T) {
	w, _ := ecsHerd(t, `ecs.declare("mark") ecs.declare("done")
		ecs.system { with = "counter", without = "done", every = 0.01, run = function(s, c)
			c.n = c.n + s
			if s == 1 then ecs.add(1, "mark")
			elseif s == 2 then ecs.add(2, "done") ecs.add(3, "done")
			elseif s == 4 then ecs.remove(4, "counter") ecs.add(4, "counter")
			elseif s == 5 then ecs.add(6, "mark") end
		end }`, 8, 1_000_000)
	w.Store.World.Track()
	w.Store.World.TakeChanged()
	w.Clock.Advance()
	custom.RunSystems(w.Scripts.Host)
	if changed := w.Store.World.TakeChanged(); len(changed) != 7 {
		t.Errorf("the next save would hold slots %v, not the 7 that were visited", changed)
	}
	for serial, want := range []string{"1", "2", "0", "4", "5", "6", "7", "8"} {
		w.Expect(want, `ecs.get(%d, "counter", "n")`, serial+1)
	}
}

func TestAReloadChangesComponentsAndSystemsOnlyIfItLoads(t *testing.T) {
	w, _ := ecsHerd(t, `ecs.system { with = "counter", every = 0.01, run = function(_, c) c.n = c.n + 1 end }`, 1, 1_000_000)
	reload := func(script string) error {
		return w.Scripts.Reload(fstest.MapFS{"init.lua": {Data: []byte(script)}}, "scripts").Err()
	}
	const next = `ecs.declare("counter", { n = "number", m = { type = "integer", default = 4 } }) ecs.set(1, "counter", "n", 50)`
	before := w.Store.CustomUsage()
	if reload(next+` error("broken")`) == nil || w.Store.CustomUsage() != before {
		t.Error("a broken reload changed the schema")
	}
	w.Tick()
	w.Expect("1", "total()")
	if err := reload(next); err != nil {
		t.Fatal(err)
	}
	w.Run(time.Second)
	w.Expect("50 4", `ecs.get(1, "counter", "n"), ecs.get(1, "counter", "m")`)
}

func TestCheckFindsMistakesInATemplatesComponents(t *testing.T) {
	got := shard.Check(fstest.MapFS{
		"scripts/init.lua":            {Data: []byte(ecsCounter)},
		"templates/mobiles/goat.toml": {Data: []byte(ecsTemplates + "[mobile.components.countr]\n[mobile.components.wander]\nchance = 101\nchanse = 1\n")},
	}).String()
	for _, want := range []string{`goat.toml:5: there is no component "countr"; did you mean "counter"?`, "goat.toml:7: wander.chance takes", "goat.toml:8: the component wander has no field"} {
		if !strings.Contains(got, want) {
			t.Errorf("%s\nlacks %s", got, want)
		}
	}
}

func TestInspectShowsAScriptsComponents(t *testing.T) {
	w := ecsWorld(t, ecsDeclared)
	gm, goat := w.JoinAs("Gem", components.GameMaster), w.NPC("goat", ecsSpot)
	w.Lua(`ecs.add(%v, "pouch")`, goat)
	expectReply(t, gm, ".inspect", "Point at")
	if got := textsDuring(gm, func() { gm.Do(gm.Target(goat.Serial)) }); !strings.Contains(got, "pouch: {coins=5 weight=0 open=false") {
		t.Errorf("inspecting gave %q", got)
	}
}

// BenchmarkChangingOneField compares a system with on_think and props. An operation is a pass over all.
func BenchmarkChangingOneField(b *testing.B) {
	const size = 100_000
	w, herd := ecsHerd(b, `ecs.system { with = "counter", every = 0.01, run = function(_, c) c.n = c.n + 1 end }`, size, 1<<30)
	measure := func(name string, pass func()) {
		b.Run(name, func(b *testing.B) {
			pass()
			for b.Loop() {
				w.Clock.Advance()
				pass()
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*size), "ns/entity")
		})
	}
	measure("system", func() { custom.RunSystems(w.Scripts.Host) })
	measure("on_think", func() { w.Scripts.Think(herd) })
	w.Expect("true true", `ecs.get(%d, "counter", "n") > 0, npc.get_prop(%[1]d, "n") > 0`, size)
}
