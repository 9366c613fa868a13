package tests

import (
	"fmt"
	"strings"
	"testing"

	"moonstone/tests/shardtest"
)

var mistakeTemplates = map[string]string{
	"templates/items/i.toml":   `item = [{ id = "sword", item_id = 0xF61 }, { id = "base_blade" }]`,
	"templates/loots/l.toml":   `loot = [{ id = "hoard", entries = [{ item_id = "sword" }] }]`,
	"templates/mobiles/m.toml": `mobile = [{ id = "dragon", body = 12 }, { id = "base_beast" }]`,
}

// warningsSince is the warnings in the log from some length of it on, with their quotes unescaped.
func warningsSince(w *shardtest.World, from int) (lines []string) {
	for line := range strings.Lines(w.Log()[from:]) {
		if strings.Contains(line, `"level":"warn"`) {
			lines = append(lines, strings.ReplaceAll(line, `\"`, `"`))
		}
	}
	return lines
}

func TestACallThatCouldNeverSucceedKeepsItsResultAndLogsItsLineOnce(t *testing.T) {
	t.Parallel()
	w := shardtest.New(t, shardtest.Options{Files: mistakeTemplates})
	w.Lua(`ann, beast = %v, %v blade = item.give(ann, "sword") function greet() end`, w.Join("Ann").Thing, w.NPC("dragon", npcAt(101, 100)))
	const action = `type(menu.register { id = "a", label = "A", %s })`
	for i, c := range []struct{ call, result, warning string }{
		{`item.give(ann, "swrod")`, "nil", `there is no item template "swrod"; did you mean "sword"?`},
		{`item.give(0, "swrod")`, "nil", `there is no item template "swrod"`},
		{`item.give(ann, "base_blade")`, "nil", `"base_blade" has no item_id`},
		{`item.give(ann, "sword", 3)`, "nil", `does not stack`},
		{`item.create("Sword", 0, 5, 5, 0)`, "nil", `did you mean "sword"?`},
		{`#item.find(ann, "swords")`, "0", `did you mean "sword"?`},
		{`item.add_loot(ann, "horde")`, "0", `there is no loot table "horde"`},
		{`item.set_light(blade, "circle15")`, "false", `did you mean "circle150"?`},
		{`item.set_hue(blade, 70000)`, "false", `hue must be from 0 to 65535, not 70000`},
		{`item.start_timer(blade, "rust", 0)`, "false", `seconds must be above 0`},
		{`npc.spawn("dargon", 0, 5, 5, 0)`, "false", `there is no mobile template "dargon"; did you mean "dragon"?`},
		{`npc.spawn("base_beast", 0, 5, 5, 0)`, "false", `has no body or race`},
		{`npc.play_sound(beast, "idel")`, "false", `did you mean "idle"?`},
		{`#npc.nearby(beast, 40)`, "0", `range must be from 0 to 32, not 40`},
		{`mobile.set_stats(ann, { strenght = 50 })`, "false", `has no key "strenght"; did you mean "strength"?`},
		{`mobile.set_stats(ann, { hits = 12.5 })`, "false", `hits cannot be 12.5`},
		{`mobile.set_skill(ann, "mining", -1)`, "false", `0 to 6553.5 points`},
		{`mobile.teleport(ann, 5, 5, 0, "feluca")`, "false", `did you mean "Felucca"?`},
		{`mobile.set_prop(ann, "quest", {})`, "false", `"quest" cannot be a table`},
		{`world.set_prop("timer.x", 1)`, "false", `reserved`},
		{`skill.check(ann, "minning", 0, 0)`, "false", `did you mean "Mining"?`},
		{`effect.on(ann, 1, { sped = 3 })`, "false", `did you mean "speed"?`},
		{`commands.execute("hlep")`, "false", `there is no command "hlep"; did you mean "help"?`},
		{fmt.Sprintf(action, `on_select = greet, records = { "dargon" }`), "string", `there is no template "dargon"; did you mean "dragon"?`},
		{fmt.Sprintf(action, `on_select = "gret"`), "string", `on_select "gret", which is no function; did you mean "greet"?`},
		{fmt.Sprintf(action, `on_select = greet, can_interact = "nobody.knows"`), "string", `can_interact "nobody.knows", which is no function`},
		{`old_menu.pictures(ann, "?", { { graphic = 1, txet = "a" } }, print)`, "true", `did you mean "text"?`},

		{`type(item.give(ann, "sword"))`, "number", ""},
		{`item.give(0, "sword")`, "nil", ""},
		{`npc.play_sound(beast, "idle")`, "false", ""}, // its template has none, which is no typo
		{`#item.find(ann, "base_blade")`, "0", ""},
		{fmt.Sprintf(action, `on_select = "greet", records = { "sword", "dragon" }`), "string", ""},
	} {
		logged := len(w.Log())
		got := w.Lua(strings.Repeat("\n", i) + "local result for _ = 1, 3 do result = " + c.call + " end return result")
		switch warnings := warningsSince(w, logged); {
		case got != c.result:
			t.Errorf("%s gives %s, want %s", c.call, got, c.result)
		case c.warning == "" && len(warnings) == 0:
		case c.warning == "" || len(warnings) != 1 || !strings.Contains(warnings[0], c.warning) || !strings.Contains(warnings[0], fmt.Sprintf("test.lua:%d: ", i+1)):
			t.Errorf("%s logs %q, want line %d once with %q", c.call, warnings, i+1, c.warning)
		}
	}
}

func TestAnActionMayNameAFunctionThatALaterFileDefines(t *testing.T) {
	t.Parallel()
	w := shardtest.New(t, shardtest.Options{Files: map[string]string{
		"scripts/init.lua": `menu.register { id = "a", label = "A", on_select = "bell.ring" }
			menu.register { id = "b", label = "B", on_select = "bell.rnig" }`,
		"scripts/items/bell.lua": `bell = { ring = print }`,
	}})
	if warnings := warningsSince(w, 0); len(warnings) != 1 || !strings.Contains(warnings[0], `scripts/init.lua:2: `) || !strings.Contains(warnings[0], `did you mean "ring"?`) {
		t.Errorf("the warnings are %q", warnings)
	}
}

func TestAMisspeltKeyInWhatAScriptReturnsIsLoggedOnce(t *testing.T) {
	t.Parallel()
	w := shardtest.New(t, shardtest.Options{Files: map[string]string{
		"scripts/init.lua": `hud.ownerdraw("THIRST", function() return { valeu = 1, max = 2 } end)`,
		"ui/hud.menu":      `menuDef { visible 1 itemDef { visible 1 ownerdraw THIRST } }`,
	}})
	joinWithHUD(w, "Ann").received()
	if warnings := warningsSince(w, 0); len(warnings) != 1 || !strings.Contains(warnings[0], `scripts/init.lua:1: warning: a cell of the HUD has no key "valeu"; did you mean "value"?`) {
		t.Errorf("the warnings are %q", warnings)
	}
}

func TestSkillsAreKnownByTheSpellingsOfTemplates(t *testing.T) {
	t.Parallel()
	w := shardtest.New(t, shardtest.Options{})
	w.Lua("ann = %v", w.Join("Ann").Thing)
	w.Expect("true true true", `mobile.set_skill(ann, "mining", 40), mobile.set_skill(ann, "animal_lore", 30), mobile.set_skill(ann, "taming", 20)`)
	w.Expect("40 40 30 20", `mobile.skill(ann, "mining").value, mobile.skill(ann, SkillType.Mining).value, mobile.skill(ann, "AnimalLore").value,
		mobile.skill(ann, "animal_taming").value`)
	if got := w.Lua(`return pcall(mobile.skill, ann, "minning")`); !strings.Contains(got, `SkillType has no member "minning"; did you mean "Mining"?`) {
		t.Errorf("a misspelt skill gives %q", got)
	}
}
