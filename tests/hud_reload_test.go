package tests

import (
	"strings"
	"testing"
	"time"

	"moonstone/components"
	"moonstone/tests/shardtest"
)

const typoFreeHUD = "menuDef {\nname a\nrect 0 0 9 9\nvisible MENU_TRUE\nitemDef { name hello visible 1 text \"Hello\" }\n}"

func TestAReloadThatBringsAnUnknownWordKeepsTheOldHUD(t *testing.T) {
	t.Parallel()
	w := shardtest.New(t, shardtest.Options{Files: map[string]string{"ui/hud.menu": typoFreeHUD}})
	ann, staff := joinWithHUD(w, "Ann"), w.JoinAs("Gm", components.GameMaster)
	for typo, told := range map[[2]string]string{
		{"MENU_TRUE", "MENU_TURE"}:              "ui/hud.menu:4: unknown constant MENU_TURE",
		{"menuDef", "menuDf"}:                   "ui/hud.menu:1: unknown command menuDf",
		{"visible 1", "cvarTest cg_draw3dicon"}: "ui/hud.menu:5: no script declares the cvar",
	} {
		problems := w.Save(map[string]string{"ui/hud.menu": strings.Replace(typoFreeHUD, typo[0], typo[1], 1)})
		ann.expect("hello", "Hello")
		if problems.Err() == nil || !staff.Heard(told) || !staff.Heard("reload force") || staff.Heard("Reloaded.") {
			t.Errorf("%s: staff were not told %q, or the reload went through: %v", typo[1], told, problems)
		}
	}
}

func TestAnotherGamesHUDLoadsAtStartOrByForceAndThenBlocksNoReload(t *testing.T) {
	t.Parallel()
	foreign := strings.Replace(typoFreeHUD, "name a", "name a\nsoundLoop \"x\"", 1)
	w := shardtest.New(t, shardtest.Options{Files: map[string]string{"ui/hud.menu": foreign}})
	ann := joinWithHUD(w, "Ann")
	mustReload(w, map[string]string{"ui/hud.menu": "\n\n" + strings.Replace(foreign, "Hello", "Moved", 1)})
	ann.expect("hello", "Moved")

	more := strings.Replace(foreign, "name a", "name a\nsoundLoop \"y\"", 1)
	if w.Save(map[string]string{"ui/hud.menu": more}).Err() == nil {
		t.Error("a second use of the unknown word was let through")
	}
	var replies []string
	w.Commands.Type(t.Context(), "reload force", func(reply string) { replies = append(replies, reply) })
	for deadline := time.Now().Add(time.Minute); len(replies) == 0 && time.Now().Before(deadline); {
		w.Tick()
	}
	if ann.expect("hello", "Hello"); len(replies) == 0 || !strings.HasPrefix(replies[0], "Reloaded") {
		t.Errorf("the console was told %q", replies)
	}
	mustReload(w, map[string]string{"scripts/init.lua": "x = 1"})
	if w.Save(map[string]string{"ui/hud.menu": strings.Replace(more, "MENU_TRUE", "MENU_TURE", 1)}).Err() == nil {
		t.Error("the force outlasted its reload")
	}
}

func TestStaffHearOfEachNewWarningOfAReloadOnce(t *testing.T) {
	t.Parallel()
	w := shardtest.New(t, shardtest.Options{})
	var told []string
	for _, name := range []string{"Ann", "Bob"} {
		staff := w.JoinAs(name, components.GameMaster)
		mustReload(w, map[string]string{"scripts/init.lua": strings.Repeat("\n", len(told)) + "function later() wiat(1) end"})
		if w.Tick(); staff.Heard("Reloaded") && staff.Heard(`scripts/init.lua:`) {
			told = append(told, name)
		}
	}
	if strings.Join(told, " ") != "Ann" {
		t.Errorf("those who were told are %q", told)
	}
}
