package tests

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/rs/zerolog"

	"moonstone/components"
	"moonstone/engine/geo"
	"moonstone/net/bot"
	"moonstone/shard"
	"moonstone/tests/shardtest"
)

const reloadedInit = `
function bump(key) world.set_prop(key, (world.get_prop(key) or 0) + 1) end
bump("loads")
events.on("player_say", function() bump("said") end)
commands.register("poke", { role = "player" }, function() bump("poked") end)
handle = timer.every(1, function() bump("rang") end)
timer.after(0, function() wait(5) bump("woke") end)
`

func reloadWorld(t *testing.T) *shardtest.World {
	return shardtest.New(t, shardtest.Options{Files: map[string]string{
		"scripts/init.lua":           reloadedInit,
		"scripts/mobiles/imp.lua":    `imp = { on_spawn = function() bump("spawned") end, on_think = function() bump("thought") end }`,
		"templates/mobiles/imp.toml": "[[mobile]]\nid = 'imp'\nname = 'an imp'\nbody = 74\nscript_id = 'imp'",
	}})
}

func mustReload(w *shardtest.World, files map[string]string) {
	w.T.Helper()
	if err := w.Save(files).Err(); err != nil {
		w.T.Fatal(err)
	}
}

func TestAHundredReloadsLeaveOneOfEachHandlerAndNoGarbage(t *testing.T) {
	w := reloadWorld(t)
	ann, oldHandle := w.Join("Ann"), w.Lua("return handle")
	measure := func() (goroutines int, objects uint64) {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return runtime.NumGoroutine(), stats.HeapObjects
	}
	rounds := fewerIfShort(100, 20)
	var goroutines int
	var objects uint64
	for i := range rounds {
		w.Lua(`target.pick(%v, function() bump("cancelled") end)`, ann.Thing)
		w.Tick()
		mustReload(w, nil)
		if w.Tick(); i == 4 {
			goroutines, objects = measure()
		}
	}
	// One Lua state is over a thousand objects.
	if g, o := measure(); g > goroutines+5 || o > objects+uint64(rounds)*100 {
		t.Errorf("goroutines went from %d to %d, and objects from %d to %d", goroutines, g, objects, o)
	}
	if ann.Is(func(v *bot.View) bool { return v.Cursor != nil }) {
		t.Error("the cursor outlived its script")
	}
	for _, end := range []string{"timer.cancel", "events.off"} {
		if got := w.Lua("return pcall(%s, %s)", end, oldHandle); !strings.Contains(got, "ended with the last reload") {
			t.Errorf("%s of a dead handle gave %s", end, got)
		}
	}
	ann.Do(ann.Say("hello"))
	ann.Do(ann.Say(".poke"))
	w.Run(5500 * time.Millisecond)
	w.Expect(fmt.Sprint("1 1 5 1 ", rounds), `world.get_prop"said", world.get_prop"poked", world.get_prop"rang", world.get_prop"woke", world.get_prop"cancelled"`)
}

func TestABrokenReloadLeavesTheOldContentRunningAndTellsStaffTheLine(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ file, text, loads string }{
		"syntax":   {"scripts/mobiles/imp.lua", "\nimp = = {}", "1"},
		"error":    {"scripts/mobiles/imp.lua", "\nerror('no')", "1"},
		"template": {"templates/mobiles/imp.toml", "[[mobile]]\nid = = 3", "1"},
		// This one passes its rehearsal, so init.lua runs in the real world.
		"late": {"scripts/mobiles/imp.lua", "imp = {}\nassert(#world.players() == 0)", "2"},
	} {
		t.Run(name, func(t *testing.T) {
			w := reloadWorld(t)
			gm, ann := w.JoinAs("Gm", components.GameMaster), w.Join("Ann")
			w.Lua("old = true")
			w.Save(map[string]string{c.file: c.text})
			ann.Do(ann.Say("hello"))
			ann.Do(ann.Say(".poke"))
			w.Run(1500 * time.Millisecond)
			w.Expect("true 1 1 1 "+c.loads, `old, world.get_prop"said", world.get_prop"poked", world.get_prop"rang", world.get_prop"loads"`)
			if line := c.file + ":2"; !gm.Heard(line) || ann.Heard(line) || !strings.Contains(w.Log(), line) {
				t.Errorf("%s should be told to staff and the log alone:\n%s", line, w.Log())
			}
		})
	}
}

func TestEntitiesFollowTheirTemplatesAndOutliveThem(t *testing.T) {
	w := reloadWorld(t)
	w.Join("Ann")
	imp, doomed := w.NPC("imp", geo.Point{X: 102, Y: 100}), w.NPC("imp", geo.Point{X: 103, Y: 100})
	w.Lua("npc.delete(%v)", doomed)
	mustReload(w, map[string]string{"templates/mobiles/imp.toml": "[[mobile]]\nid = 'imp'\nname = 'a devil'\nbody = 74\nscript_id = 'imp'"})
	w.Run(time.Second)
	w.Expect("a devil nil 2 true", `npc.name(%v), npc.name(%v), world.get_prop"spawned", world.get_prop"thought" > 0`, imp, doomed)
	mustReload(w, map[string]string{"templates/mobiles/imp.toml": ""})
	w.Run(time.Second)
	w.Expect("a devil false", `npc.name(%v), npc.spawn("imp", 0, 100, 100, 0)`, imp)
}

func TestASpawnRegionKeepsItsPopulationAndItsTimerAcrossReloads(t *testing.T) {
	t.Parallel()
	w := reloadWorld(t)
	mustReload(w, map[string]string{"templates/spawns/felucca/imps.toml": `[[spawn]]
id = "imps"
mobile_ids = ["imp"]
max = 10
min_minutes = 5
max_minutes = 5
areas = [{ x1 = 90, y1 = 90, x2 = 110, y2 = 110 }]`})
	spawned := w.Store.World.Query(w.Store.Spawned)
	w.Until(6*time.Minute, "the region to fill", func() bool { return spawned.Count() == 10 })
	w.Factory.Delete(spawned.Entities()[0])
	for range 5 {
		mustReload(w, nil)
		w.Run(40 * time.Second)
	}
	if n := spawned.Count(); n != 9 {
		t.Errorf("%d before the region's time was up, want 9", n)
	}
	w.Run(2 * time.Minute)
	if n := spawned.Count(); n != 10 {
		t.Errorf("%d after the region's time was up, want 10", n)
	}
}

func TestAReloadMovesOnlyTheGatesThatChanged(t *testing.T) {
	t.Parallel()
	w := shardtest.New(t, shardtest.Options{Shipped: true})
	const gateAt = "#world.items_in_range(0, %d, 752, 0)"
	britain := w.Lua("return world.items_in_range(0, 1336, 1997, 0)[1]")
	data, err := os.ReadFile("../content/shard/scripts/moongates/data.lua")
	if err != nil {
		t.Fatal(err)
	}
	mustReload(w, map[string]string{"scripts/moongates/data.lua": strings.Replace(string(data), "x = 771", "x = 772", 1)})
	w.Expect("0 1 "+britain, gateAt+", "+gateAt+", world.items_in_range(0, 1336, 1997, 0)[1]", 771, 772)
}

func TestTheConsoleReloadsRunsLuaAndListsScripts(t *testing.T) {
	w := reloadWorld(t)
	var replies []string
	enter := func(line string) {
		w.Commands.Type(t.Context(), line, func(reply string) { replies = append(replies, reply) })
		w.Tick()
	}
	enter("reload")
	for deadline := time.Now().Add(time.Minute); len(replies) == 0 && time.Now().Before(deadline); {
		w.Tick()
	}
	for _, line := range []string{"lua { 1, a = { 'b' } }", "lua for i = 1, 2 do", "lua print(i) end", "lua error('x')", "scripts 1"} {
		enter(line)
	}
	if got, want := strings.Join(replies, "|"), `Reloaded.|{ 1, a = { "b" } }|>>|1|2|console:1: x|`; !strings.HasPrefix(got, want) || !strings.HasSuffix(got, "a call") {
		t.Errorf("replies %q, want %q and a cost", got, want)
	}
	gm := w.JoinAs("Gm", components.GameMaster)
	gm.Do(gm.Say(".lua hacked = true"))
	w.Expect("nil", "hacked")
}

func TestARunawayThinkerSitsOut(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{ScriptsMayFail: true, Files: map[string]string{
		"scripts/mobiles/imp.lua":    `thinks = 0 imp = { on_think = function() thinks = thinks + 1 while true do end end }`,
		"templates/mobiles/imp.toml": "[[mobile]]\nid = 'imp'\nbody = 74\nscript_id = 'imp'",
	}})
	w.Join("Ann")
	w.NPC("imp", geo.Point{X: 102, Y: 100})
	w.Run(4 * time.Second)
	w.Expect("1", "thinks")
	w.Until(13*time.Second, "its next think", func() bool { return w.Lua("return thinks") == "2" })
}

func saveFiles(t *testing.T, dir string, files map[string]string) {
	t.Helper()
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func TestTheWatcherSeesNewFoldersAndRenamesButNotTheSavedWorld(t *testing.T) {
	t.Parallel()
	dir, changed := t.TempDir(), make(chan bool, 16)
	if err := shard.Watch(t.Context(), dir, zerolog.Nop(), func() { changed <- true }); err != nil {
		t.Fatal(err)
	}
	expect := func(what string, want bool, patience time.Duration) {
		t.Helper()
		got := false
		select {
		case got = <-changed:
		case <-time.After(patience):
		}
		if got != want {
			t.Fatalf("%s: noticed %v, want %v", what, got, want)
		}
	}
	saveFiles(t, dir, map[string]string{"scripts/new/a.lua": ""})
	expect("a new folder", true, time.Minute)
	saveFiles(t, dir, map[string]string{"world.db": "", "backups/b.db": "", "scripts/new/a.lua.tmp": "", "scripts/a_test.lua": ""})
	expect("files that are not content", false, 500*time.Millisecond)
	if err := os.Rename(filepath.Join(dir, "scripts/new/a.lua.tmp"), filepath.Join(dir, "scripts/new/a.lua")); err != nil {
		t.Fatal(err)
	}
	expect("a save by renaming", true, time.Minute)
}
