package tests

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"moonstone/engine/geo"
	"moonstone/internal/doctest"
	"moonstone/tests/shardtest"
)

const (
	ecsTemplates = "[[mobile]]\nid = \"goat\"\nname = \"a goat\"\nbody = 0xD1\n"
	ecsDeclared  = `ecs.declare("pouch", { coins = { type = "integer", default = 5 }, weight = "number", open = "boolean",
		label = { type = "string", default = "plain" }, owner = "serial" })
		ecs.declare("tame")
	`
)

var ecsSpot = geo.Point{X: 102, Y: 100}

func ecsFiles(script string) map[string]string {
	return map[string]string{"scripts/init.lua": script, "templates/mobiles/goat.toml": ecsTemplates}
}

func ecsWorld(tb testing.TB, script string) *shardtest.World {
	tb.Helper()
	return shardtest.New(tb, shardtest.Options{Files: ecsFiles(script), ScriptsMayFail: strings.Contains(script, "-- may fail")})
}

// ecsRefuses checks that a statement fails with an error that contains want.
func ecsRefuses(w *shardtest.World, want, statement string, args ...any) {
	w.T.Helper()
	statement = fmt.Sprintf(statement, args...)
	if got := w.Lua("return pcall(function() %s end)", statement); !strings.HasPrefix(got, "false") || !strings.Contains(got, want) {
		w.T.Errorf("%s\ngave %s\nwant an error with %s", statement, got, want)
	}
}

func TestAComponentIsAddedReadChangedAndRemoved(t *testing.T) {
	w := ecsWorld(t, ecsDeclared)
	goat, other := w.NPC("goat", ecsSpot), w.NPC("goat", ecsSpot)
	w.Expect("false nil false false", `ecs.has(%v, "pouch"), ecs.get(%[1]v, "pouch"), ecs.set(%[1]v, "pouch", "coins", 1), ecs.remove(%[1]v, "pouch")`, goat)
	w.Expect("true true false", `ecs.add(%v, "pouch", { weight = 1.5 }), ecs.add(%v, "pouch", { coins = 9 }), ecs.add(999, "pouch")`, goat, other)
	all := fmt.Sprintf(`local p = ecs.get(%v, "pouch") return p.coins, p.weight, p.open, p.label, p.owner`, goat)
	if got := w.Lua(all); got != "5 1.5 false plain 0" {
		t.Errorf("it starts as %s", got)
	}
	w.Lua(`ecs.set(%v, "pouch", "open", true) ecs.set(%[1]v, "pouch", { label = "", owner = %v }) ecs.add(%[1]v, "tame") ecs.add(%[1]v, "pouch", { coins = -2 })`, goat, other)
	if got, want := w.Lua(all), fmt.Sprint("-2 1.5 true  ", other); got != want {
		t.Errorf("it is %q, not %q", got, want)
	}
	w.Expect("true false 9", `ecs.remove(%v, "pouch"), ecs.has(%[1]v, "pouch"), ecs.get(%v, "pouch", "coins")`, goat, other)
	w.Expect("true plain", `ecs.add(%v, "pouch"), ecs.get(%[1]v, "pouch", "label")`, goat)
	w.Factory.Delete(goat.Entity)
	w.Factory.Delete(other.Entity)
	if usage := w.Store.CustomUsage(); usage.Bytes != 0 {
		t.Errorf("%d bytes are still counted", usage.Bytes)
	}
}

func TestMistakesWithComponentsNameTheirRemedy(t *testing.T) {
	w := ecsWorld(t, ecsDeclared)
	w.Lua(`g = %v ecs.add(g, "pouch")`, w.NPC("goat", ecsSpot))
	for statement, want := range map[string]string{
		`ecs.get(g, "puoch")`:                                      `did you mean "pouch"?`,
		`ecs.get(0, "pouch", "cions")`:                             `did you mean "coins"?`,
		`ecs.set(g, "pouch", { coins = 1, lable = "" })`:           `did you mean "label"?`,
		`ecs.set(g, "pouch", "coins", 1.5)`:                        "pouch.coins takes an integer, not 1.5",
		`ecs.set(g, "pouch", "coins")`:                             "not nil",
		`ecs.set(g, "pouch", "weight", 0/0)`:                       "takes a number",
		`ecs.set(g, "pouch", "owner", -1)`:                         "takes a serial",
		`ecs.set(g, "pouch", "label", ("x"):rep(1025))`:            "up to 1024 bytes",
		`ecs.query { with = "tmae" }`:                              `did you mean "tame"?`,
		`ecs.query { wiith = "tame" }`:                             `did you mean "with"?`,
		`ecs.query { area = { x = 1, y = 1, range = 1 } }`:         "map must be",
		`ecs.declare("pouch", {})`:                                 "declared already, with other fields, at scripts/init.lua:1",
		`ecs.declare("stats")`:                                     "built-in",
		`ecs.declare("a b")`:                                       "cannot name a component",
		`ecs.declare("a", { b = "interger" })`:                     `did you mean "integer"?`,
		`ecs.declare("a", { b = 3 })`:                              "3 is not a type",
		`ecs.declare("a", { b = { type = "string", default = 1}})`: "the default of a.b",
		`ecs.system { with = "tame", run = print }`:                "every must be",
		`ecs.remove(g, "position")`:                                "built in",
		`ecs.set(g, "mobile", "dead", true)`:                       "use mobile.kill",
		`ecs.add(g, "wander", { chance = 101 })`:                   "from 0 to 100",
		`ecs.add(g, "patrol", { points = { 1, 2 } })`:              "a list of up to 256 points",
	} {
		ecsRefuses(w, want, "%s", statement)
	}
	w.Expect("5", `ecs.get(g, "pouch", "coins")`)
}

func TestStoredValuesOutliveChangesToTheDeclaration(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{Files: ecsFiles(ecsDeclared), Dir: t.TempDir()})
	goat := w.NPC("goat", ecsSpot)
	w.Lua(`ecs.add(%v, "pouch", { coins = 7, weight = 0.5, open = true, label = "a\0b" }) ecs.add(%[1]v, "tame")`, goat)
	restart := func(script string) {
		w.Options.Files = ecsFiles(script)
		w.Restart()
	}
	restart(`ecs.declare("pouch", { age = { type = "integer", default = 40 }, coins = "number" })`)
	w.Expect("7 40", `ecs.get(%v, "pouch", "coins"), ecs.get(%[1]v, "pouch", "age")`, goat)
	w.Lua(`ecs.set(%v, "pouch", { coins = 8, age = 41 })`, goat)

	restart("")
	w.Lua(`mobile.set_hue(%v, 3)`, goat) // so that its record is written again
	ecsRefuses(w, "has the value 0.5", `ecs.declare("pouch", { weight = "integer" })`)
	ecsRefuses(w, "has the value 8", `ecs.declare("pouch", { coins = "string" })`)
	ecsRefuses(w, "cannot become a number", `ecs.declare("pouch", { label = "number" })`)

	restart(ecsDeclared)
	w.Expect("8 0.5 true true true", `ecs.get(%v, "pouch", "coins"), ecs.get(%[1]v, "pouch", "weight"), ecs.get(%[1]v, "pouch", "open"),
		ecs.get(%[1]v, "pouch", "label") == "a\0b", ecs.has(%[1]v, "tame")`, goat)
	w.Lua(`ecs.remove(%v, "tame")`, goat)
	restart(`ecs.declare("pouch", { age = "integer" })`)
	w.Expect("41", `ecs.get(%v, "pouch", "age")`, goat)
	if w.Store.Custom("tame") != nil {
		t.Error("a component that nothing has and no script declares still takes room")
	}
}

func TestWritesToBuiltInComponentsReachTheIndexAndTheClients(t *testing.T) {
	w := ecsWorld(t, "")
	ann, goat := w.Join("Ann"), w.NPC("goat", geo.Point{X: 200, Y: 200})
	w.Expect("200 goat a goat", `ecs.get(%v, "position").x, ecs.get(%[1]v, "mobile", "template"), ecs.get(%[1]v, "name", "name")`, goat)
	w.Expect("true false", `ecs.set(%v, "position", { x = 102, y = 100 }), ecs.set(%[1]v, "position", "x", 9000)`, goat)
	w.Tick()
	if w.Expect(goat.String(), `world.mobiles_in_range(0, 102, 100, 0)[1]`); !ann.Sees(goat) {
		t.Error("the client was not shown the goat")
	}
	w.Lua(`ecs.set(%v, "mobile", "hidden", true) ecs.set(%[1]v, "name", "name", "Bess") ecs.set(%[1]v, "stats", { hits_max = 20, hits = 99 })`, goat)
	w.Tick()
	if w.Expect("Bess 20", `mobile.name(%v), mobile.stats(%[1]v).hits`, goat); ann.Sees(goat) {
		t.Error("the client still sees the hidden goat")
	}
	w.Expect("true 110", `ecs.add(%v, "home", { x1 = 90, y1 = 90, x2 = 110, y2 = 110 }), npc.home(%[1]v).x2`, goat)
	pack := w.Thing(w.Factory.Backpack(ann.Entity))
	w.Expect(ann.String(), `ecs.get(%v, "contained", "parent")`, pack)
	ecsRefuses(w, "use item.set_hue", `ecs.set(%v, "item", "hue", 1)`, pack)
	ecsRefuses(w, "use item.set_name", `ecs.set(%v, "name", "name", "bag")`, pack)
}

func TestQueriesSelectByWithWithoutAndArea(t *testing.T) {
	w := ecsWorld(t, ecsDeclared)
	for i := range 40 {
		w.Lua(`local g = %v ecs.add(g, "pouch") if g %% 2 == 0 then ecs.add(g, "tame") end`, w.NPC("goat", geo.Point{X: 101 + i, Y: 100}))
	}
	w.Expect("40 20 20", `ecs.count { with = "pouch" }, ecs.count { with = { "pouch", "tame" } }, #ecs.query { with = "npc", without = "tame" }`)
	w.Expect("2,4", `table.concat(ecs.query { with = "tame", area = { map = 0, x = 103, y = 101, range = 2 } }, ",")`)
	w.Expect("37,39", `table.concat(ecs.query { without = "tame", area = { map = "felucca", x1 = 137, y1 = -5, x2 = 9000, y2 = 9000 } }, ",")`)
	w.Expect("0", `ecs.count { area = { map = 1, x = 103, y = 100, range = 9 } }`)
}

func TestObserversHearOfAddingRemovingAndDeletion(t *testing.T) {
	w := ecsWorld(t, ecsDeclared+`heard = ""
		ecs.on_add("npc", function(s) heard = heard .. "born" .. s .. ";" end)
		ecs.on_add("pouch", function(s) heard = heard .. "+" .. s .. ";" end)
		ecs.on_remove("pouch", function(s, last) heard = heard .. "-" .. s .. ":" .. last.coins .. ";" end)`)
	goat := w.NPC("goat", ecsSpot)
	w.Tick()
	w.Lua(`ecs.add(1, "pouch") ecs.add(1, "pouch") ecs.add(1, "tame") ecs.remove(1, "pouch") ecs.add(1, "pouch", { coins = 6 })`)
	w.Factory.Delete(goat.Entity)
	w.Tick()
	w.Expect("born1;+1;-1:5;+1;-1:6;", "heard")
}

func TestNoScriptCanMakeComponentsWithoutEnd(t *testing.T) {
	t.Parallel()
	w := ecsWorld(t, `function fields(n) local t = {} for i = 1, n do t["f" .. i] = "number" end return t end`)
	w.Lua(`g = %v`, w.NPC("goat", ecsSpot))
	ecsRefuses(w, "at most 32 fields", `ecs.declare("wide", fields(33))`)
	ecsRefuses(w, "more than 1024 fields", `for i = 1, 40 do ecs.declare("w" .. i, fields(32)) end`)
	ecsRefuses(w, "256 components", `for i = 1, 300 do ecs.declare("c" .. i) end`)
	ecsRefuses(w, "4096 combinations", `for n = 1, 8000 do
		local i = 1 while n %% 2 ^ i == 0 do i = i + 1 end
		if not ecs.remove(g, "c" .. i) then ecs.add(g, "c" .. i) end
	end`)
	w.Tick()
}

func TestTheComponentsGuideRuns(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{Files: doctest.Files(t, "ecs.md")})
	ewe := w.NPC("ewe", ecsSpot)
	w.Run(125 * time.Second)
	w.Expect("5 0 10", `shear(%v, 7), ecs.get(%[1]v, "fleece", "length"), ecs.get(%[1]v, "wander", "chance")`, ewe)
	w.Expect("pasture 3 130", `spawns.list()[1], spawns.get("pasture").population, spawns.get("pasture").areas[1].x2`)
	w.Expect("5 nil", `#world.find_path(0, 10, 10, 0, 15, 10, 0), world.find_path(0, 10, 10, 0, 900, 10, 0)`)
	ecsRefuses(w, "already", `spawns.define { id = "pasture" }`)
	w.Factory.Delete(ewe.Entity)
	if w.Tick(); !strings.Contains(w.Log(), "A fleece of length 0 is gone.") {
		t.Errorf("the log is %s", w.Log())
	}
}
