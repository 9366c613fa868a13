package tests

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"moonstone/components"
	"moonstone/engine/geo"
	"moonstone/tests/shardtest"
)

// manyScripts is so many scripts with their templates. Each counts itself in a prop as it loads.
func manyScripts(count int) map[string]string {
	var templates strings.Builder
	files := map[string]string{"scripts/init.lua": `
		version = (world.get_prop("version") or 0) + 1
		world.set_prop("version", version)
		world.set_prop("loaded", 0)
		commands.register("version", { role = "player" }, function(call) mobile.message(call.player, "version " .. version) end)
		timer.every(0.001, function() world.set_prop("beats", (world.get_prop("beats") or 0) + 1) end)`}
	for i := range count {
		fmt.Fprintf(&templates, "[[mobile]]\nid = 'npc%d'\nname = 'old'\nbody = 400\nscript_id = 'npc%[1]d'\n", i)
		script := fmt.Sprintf("npc%d = {}\nworld.set_prop('loaded', world.get_prop('loaded') + 1)\n", i)
		for _, hook := range []string{"on_think", "on_speech", "on_death", "on_drag_drop"} {
			script += fmt.Sprintf("function npc%d.%s(serial, other)\n    if other and npc.get_prop(serial, 'awake') then\n"+
				"        npc.say(serial, 'Good day, ' .. mobile.name(other))\n    end\nend\n", i, hook)
		}
		files[fmt.Sprintf("scripts/mobiles/npc%d.lua", i)] = script
	}
	files["templates/mobiles/many.toml"] = templates.String()
	return files
}

// beginReload asks for one, and ticks until its first part has run.
func beginReload(w *shardtest.World) {
	before := w.Props.Get(w.Props.World(), "version")
	for w.RequestReload(); w.Props.Get(w.Props.World(), "version") == before; time.Sleep(5 * time.Millisecond) {
		logged := len(w.Log())
		if w.Tick(); strings.Contains(w.Log()[logged:], "not reloaded") {
			w.T.Fatal(w.Log())
		}
	}
}

func TestALargeReloadTakesAPartOfEachTickWhileTheOldScriptsRunOn(t *testing.T) {
	t.Parallel()
	count := fewerIfShort(5000, 2000)
	files := manyScripts(count)
	w := shardtest.New(t, shardtest.Options{Files: files})
	ann := w.Join("Ann")
	w.Change(map[string]string{"templates/mobiles/many.toml": strings.ReplaceAll(files["templates/mobiles/many.toml"], "'old'", "'new'")})
	beginReload(w)
	npc := w.NPC("npc0", geo.Point{X: 101, Y: 100})
	w.Expect("old", "npc.name(%v)", npc)
	if ann.Do(ann.Say(".version")); !ann.Heard("version 1") {
		t.Error("the old command did not answer")
	}
	for w.Lua("return version") == "1" {
		loaded, beats := npcNumber(w, `world.get_prop"loaded"`), npcNumber(w, `world.get_prop"beats"`)
		w.Tick()
		if more := npcNumber(w, `world.get_prop"loaded"`) - loaded; more > 1000 || more == 0 {
			t.Fatalf("a tick loaded %d scripts", more)
		}
		if w.Lua("return version") == "1" {
			w.Expect(fmt.Sprint(beats+1), `world.get_prop"beats"`)
		}
	}
	w.Expect(fmt.Sprint("new ", count), `npc.name(%v), world.get_prop"loaded"`, npc)
	if ann.Do(ann.Say(".version")); !ann.Heard("version 2") {
		t.Error("the new command did not answer")
	}
}

func TestALargeReloadThatFailsOrIsStoppedLeavesAWholeShard(t *testing.T) {
	t.Parallel()
	w := shardtest.New(t, shardtest.Options{Files: manyScripts(1000), Dir: t.TempDir()})
	gm := w.JoinAs("Gm", components.GameMaster)
	w.Lua(`target.pick(%v, function() end)`, gm.Thing)
	w.Change(map[string]string{
		"scripts/mobiles/a.lua": "for _, p in ipairs(world.players()) do target.pick(p, function() end) end",
		"scripts/mobiles/z.lua": "assert(#world.players() == 0)",
	})
	beginReload(w)
	w.Until(time.Second, "the refusal", func() bool { return gm.Heard("z.lua:1") })
	if gm.Do(gm.Say(".version")); !gm.Heard("version 1") {
		t.Error("the old command did not answer")
	}
	gm.Leave()
	beginReload(w)
	w.Options.Files = nil
	w.Restart()
	w.Expect("1000", `world.get_prop"loaded"`)
}

// BenchmarkReloadOf5000Scripts reports the most that such a reload takes from one tick, and how many it takes.
func BenchmarkReloadOf5000Scripts(b *testing.B) {
	w := shardtest.New(b, shardtest.Options{Files: manyScripts(5000)})
	var longest time.Duration
	parts := 0
	for b.Loop() {
		beginReload(w)
		for longest, parts = max(longest, w.Phases()[0].Took), parts+1; w.Lua(`return version == world.get_prop"version"`) == "false"; parts++ {
			w.Tick()
			longest = max(longest, w.Phases()[0].Took)
		}
	}
	b.ReportMetric(longest.Seconds()*1000, "longest-tick-ms")
	b.ReportMetric(float64(parts)/float64(b.N), "ticks/op")
}
