package tests

import (
	"slices"
	"strings"
	"testing"
	"time"

	"moonstone/internal/doctest"
	"moonstone/tests/shardtest"
)

func TestAFailingHookFailsAloneAndIsLoggedOnceAMinute(t *testing.T) {
	t.Parallel()
	w := npcScene{mayFail: true, actor: `function actor.on_speech(s)
		if s == broken then return s.field end
		npc.say(s, "Still here.")
	end`}.start(t)
	ann := w.Join("Ann")
	w.Lua("broken = %v", w.NPC("actor", npcAt(101, 100)))
	w.NPC("actor", npcAt(105, 100))
	for range 20 {
		ann.Do(ann.Say("hello"))
	}
	if log := w.Log(); !ann.Heard("Still here.") || w.Scripts.Failures() != 20 || strings.Count(log, `"level":"error"`) != 1 ||
		!strings.Contains(log, "mobiles/actor.lua:2") || !strings.Contains(log, "traceback") {
		t.Fatalf("after %d failures the log is:\n%s", w.Scripts.Failures(), log)
	}
	w.Run(time.Minute)
	if ann.Do(ann.Say("hello")); !strings.Contains(w.Log(), `"repeats_not_logged":19`) {
		t.Errorf("the repeats were not counted:\n%s", w.Log())
	}
}

func TestRunawayScriptsAreStoppedAtTheSamePointAndNamed(t *testing.T) {
	t.Parallel()
	for name, source := range map[string]string{
		"a bare loop":          `while true do n = n + 1 end`,
		"a loop round pcall":   `while true do pcall(function() while true do n = n + 1 end end) end`,
		"endless recursion":    `local function f() n = n + 1 return 1 + f() end f()`,
		"a timer flood":        `local function f() n = n + 1 for _ = 1, 1000 do timer.after(0.01, f) end end f()`,
		"a handler flood":      `while true do n = n + 1 events.on("player_say", print) end`,
		"a spawn flood":        `for _ = 1, 2 do n = n + 1 npc.spawn("actor", 0, 5, 5, 0) end`,
		"a huge rep":           `n = #("x"):rep(2^40)`,
		"a slow gsub":          `n = #("a"):rep(5000):gsub(".-.-.-b", "")`,
		"a doubling string":    `local s = "x" while true do n = n + 1 s = s .. s end`,
		"huge texts for calls": `local s = (" "):rep(1e6) while true do n = n + 1 npc.search(s) assert(n < 10, "unpaid") end`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			run := func() int {
				w := npcScene{mayFail: true, actor: "n = 0 function actor.on_spawn()\n" + source + "\nend function actor.on_think() seen[1] = 'alive' end"}.start(t)
				w.NPC("actor", npcAt(5, 5))
				w.Until(5*time.Second, "the script to be stopped", func() bool { return w.Scripts.Failures() > 0 })
				w.Run(time.Second)
				stoppedAt := npcNumber(w, "n")
				w.Lua("seen = {}")
				w.Run(time.Second)
				npcSeen(w, "alive")
				if log := w.Log(); !strings.Contains(log, "mobiles/actor.lua:2") || strings.Contains(log, "unpaid") || npcNumber(w, "n") != stoppedAt {
					t.Errorf("the script went on, or was not named:\n%.500s", log)
				}
				return stoppedAt
			}
			if first, second := run(), run(); first != second {
				t.Errorf("the script stopped at %d and then at %d", first, second)
			}
		})
	}
}

func TestAThousandRunawayThinkersTakeOnlyTheirShareOfATick(t *testing.T) {
	t.Parallel()
	w := npcScene{mayFail: true, actor: `n = 0 function actor.on_think(s)
		if s == sane then n = n + 1 else while true do end end
	end`}.start(t)
	for i := range 1000 {
		w.NPC("actor", npcAt(i%100, i/100))
	}
	w.Lua("sane = %v", w.NPC("actor", npcAt(50, 50)))
	for range 160 {
		before := w.Scripts.Failures()
		// A tick has 1,000,000 instructions for thinks, and each of these takes 150,000.
		if w.Tick(); w.Scripts.Failures()-before > 7 {
			t.Fatalf("%d runaway thinks ran in one tick", w.Scripts.Failures()-before)
		}
	}
	if thinks := npcNumber(w, "n"); thinks < 1 || w.Thinks.Stats().Deferred == 0 {
		t.Errorf("the sane NPC thought %d times, and %d thinks count as deferred", thinks, w.Thinks.Stats().Deferred)
	}
}

func TestTheScriptingPagesExamplesDoWhatItSays(t *testing.T) {
	t.Parallel()
	w := shardtest.New(t, shardtest.Options{Files: doctest.Files(t, "scripting.md")})
	ann := w.Join("Ann")
	w.NPC("parrot", npcAt(104, 100))
	w.Run(time.Second)
	ann.Do(ann.Say("Pieces of eight"))
	early := ann.Heard("(1)")
	w.Run(time.Minute)
	if missed := slices.DeleteFunc([]string{"Welcome, Ann.", "Ahoy, Ann!", "Pieces of eight! (1)", "Another minute"}, ann.Heard); early || len(missed) > 0 || w.Movement.Steps == 0 {
		t.Errorf("Ann did not hear %q, or the parrot did not wait or stroll", missed)
	}
}
