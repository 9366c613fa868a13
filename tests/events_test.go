package tests

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"moonstone/content/settings"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/internal/doctest"
	"moonstone/net/uo"
	"moonstone/tests/shardtest"
)

// overhear gives scripts hear(event, fields, only), and told(), which empties the list of what was heard.
func overhear(w *shardtest.World) {
	w.Lua(`local lines = {}
		function hear(name, fields, only)
			return events.on(name, function(event)
				local line = { name }
				for field in fields:gmatch("[^ ]+") do line[#line + 1] = tostring(event[field]) end
				lines[#lines + 1] = table.concat(line, " ")
			end, only)
		end
		function told() local all = table.concat(lines, "; ") lines = {} return all end`)
}

func expectTold(w *shardtest.World, format string, args ...any) {
	w.T.Helper()
	w.Tick()
	w.Tick()
	w.Expect(fmt.Sprintf(format, args...), "told()")
}

func TestScriptsHearOfAFightFromTheFirstBlowToTheResurrection(t *testing.T) {
	a := newArena(t, shardtest.Options{})
	ann, dummy := a.ann, a.target("dummy", 1)
	a.arm(ann, "sword")
	overhear(a.World)
	a.Lua(`mobile.set_stats(%v, { hits_max = 50, hits = 30 })
		hear("mobile_damaged", "serial template amount element attacker player hits hits_max") hear("mobile_healed", "amount hits")
		hear("skill_used", "serial skill success", { component = "player" })
		hear("mobile_died", "serial template killer player x y map") hear("mobile_resurrected", "template x")
		events.on("mobile_died", function(death) corpse, gone = death.corpse, mobile.name(death.serial) == nil end)`, dummy)
	ann.Do(ann.Attack(dummy.Serial))
	a.Lua("combat.stop(%v)", ann.Thing)
	expectTold(a.World, "skill_used %[2]v swordsmanship true; skill_used %[2]v tactics false; skill_used %[2]v anatomy false; "+
		"mobile_damaged %[1]v dummy 20 physical %[2]v %[2]v 10 50", dummy, ann.Thing)
	a.Lua("combat.heal(%v, 100) combat.heal(%[1]v, 1) combat.damage(%[1]v, 500, %v, 'fire')", dummy, ann.Thing)
	expectTold(a.World, "mobile_healed 40 50; mobile_damaged %[1]v dummy 50 fire %[2]v %[2]v 0 50; mobile_died %[1]v dummy %[2]v %[2]v 101 100 0", dummy, ann.Thing)
	a.Expect("true true", "gone, mobile.resurrect(corpse)")
	expectTold(a.World, "mobile_resurrected dummy 101")
	a.Lua("mobile.kill(%v) mobile.resurrect(%[1]v)", ann.Thing)
	expectTold(a.World, "mobile_died %v nil nil nil 100 100 0; mobile_resurrected nil 100", ann.Thing)
}

func TestScriptsHearOfTeleportsSkillsClicksAndItems(t *testing.T) {
	a := newArena(t, shardtest.Options{})
	ann, dummy := a.ann, a.target("dummy", 1)
	overhear(a.World)
	a.Lua(`hear("skill_gained", "serial skill") hear("item_used", "template user") hear("mobile_used", "template user")
		hear("item_gained", "template holder amount") hear("item_lost", "template holder amount")
		events.on("mobile_teleported", function(jump) jumped = jump.from.y .. ">" .. jump.y end)
		mobile.teleport(%v, 100, 101, 0) skill.check(%[1]v, "cooking", 0, 100)`, ann.Thing)
	arrows := a.give(ann, "arrow", 7)
	expectTold(a.World, "skill_gained %v cooking; item_gained arrow %[1]v 7", ann.Thing)
	a.Expect("100>101", "jumped")
	ann.Do(ann.Use(a.pack(ann).Serial))
	a.Run(time.Second)
	a.Lua("told()")
	ann.Do(ann.Use(arrows.Serial))
	ann.Do(ann.Use(dummy.Serial))
	a.Lua("item.consume(%v, 2) item.delete(%[1]v)", arrows)
	expectTold(a.World, "item_used arrow %v; mobile_used dummy %[1]v; item_lost arrow %[1]v 2; item_lost arrow %[1]v 5", ann.Thing)
}

func TestScriptsHearOfDealsThatGoThrough(t *testing.T) {
	g := newGrocery(t, "")
	overhear(g.World)
	g.Lua(`hear("item_bought", "template amount price player vendor") hear("item_sold", "template amount price", { template = "apple" })`)
	wares := g.window(g.ann, "buy")
	g.ann.Do(g.ann.Buy(g.grocer.Serial, lineOf(wares[0], 1), lineOf(wares[2], 1))) // too costly
	wares = g.window(g.ann, "buy")
	g.ann.Do(g.ann.Buy(g.grocer.Serial, lineOf(wares[0], 4), lineOf(wares[1], 2)))
	expectTold(g.World, "item_bought apple 4 12 %v %v; item_bought sword 1 50 %[1]v %[2]v; item_bought sword 1 50 %[1]v %[2]v", g.ann.Thing, g.grocer)
	var order []uo.OrderLine
	for _, ware := range g.window(g.ann, "sell") {
		order = append(order, lineOf(ware, ware.Amount))
	}
	g.ann.Do(g.ann.Sell(g.grocer.Serial, order...))
	expectTold(g.World, "item_sold apple 4 4")
}

func TestAFilterIsJudgedAtTheEventAndItsMistakesAreNamed(t *testing.T) {
	a := newArena(t, shardtest.Options{})
	marked, plain, rat := a.target("dummy", 1), a.target("dummy", 2), a.target("rat", 3)
	overhear(a.World)
	a.Lua(`ecs.declare("wanted") ecs.add(%v, "wanted")
		hear("mobile_died", "serial", { component = "wanted" }) hear("mobile_died", "template", { template = { "rat", "saint" } })
		hear("mobile_died", "name", { template = "rat", component = "wanted" })
		mobile.kill(%[1]v) mobile.kill(%v) mobile.kill(%v)`, marked, plain, rat)
	a.Tick()
	a.Tick()
	a.Expect("true true 2", `(function(all) return all:find("died %v") ~= nil, all:find("died rat") ~= nil, select(2, all:gsub("died", "")) end)(told())`, marked)

	for call, want := range map[string]string{
		`"mobile_dyed", print`:                           `did you mean "mobile_died"`,
		`"mobile_died", print, { templat = "dummy" }`:    `did you mean "template"`,
		`"mobile_died", print, { template = { 7 } }`:     "template must be the id of one",
		`"mobile_died", print, { component = "wantid" }`: `did you mean "wanted"`,
		`"player_say", print, { template = "dummy" }`:    "about a player, who has no template",
	} {
		if _, err := a.Scripts.Eval("test.lua", "events.on("+call+")"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("events.on(%s) gave %v, want %s", call, err, want)
		}
	}
	if a.Lua(`events.on("mobile_died", print, { template = "dumy" })`); !strings.Contains(a.Log(), `did you mean \"dummy\"`) {
		t.Errorf("the log has %s", a.Log())
	}
}

func TestASystemHasAListenerOnlyWhileAScriptListens(t *testing.T) {
	const listens = `events.on("before_damage", function(blow) blow.amount = blow.amount + 1 end)`
	w := impWorld(t, "", nil)
	imp := w.NPC("imp", shardtest.Start)
	expect := func(heard bool, lost string) {
		t.Helper()
		if w.Expect(lost, "combat.heal(%v, 9) * 0 + combat.damage(%[1]v, 1)", imp); w.Combat.BeforeWound.Heard() != heard {
			t.Errorf("the question is heard: %v", !heard)
		}
	}
	w.Lua("mobile.set_stats(%v, { hits_max = 9, hits = 9 })", imp)
	expect(false, "1")
	w.Lua("first = " + listens + " second = " + listens)
	expect(true, "3")
	w.Lua("events.off(first)")
	expect(true, "2")
	w.Lua("events.off(second)")
	expect(false, "1")

	reload := func(source string) error {
		return w.Scripts.Reload(fstest.MapFS{"init.lua": {Data: []byte(source)}}, "scripts").Err()
	}
	if reload(listens+" error()") == nil {
		t.Fatal("a broken script was loaded")
	}
	expect(false, "1")
	// The second of these must not hear the first one's handler while it loads.
	for range 2 {
		if err := reload(fmt.Sprintf("%s assert(combat.damage(%v, 1) == 2)", listens, imp)); err != nil {
			t.Fatal(err)
		}
		expect(true, "2")
	}
	if err := reload(""); err != nil {
		t.Fatal(err)
	}
	expect(false, "1")
}

// BenchmarkWound hurts and heals an NPC, under each kind of listener.
func BenchmarkWound(b *testing.B) {
	for _, c := range [][2]string{
		{"unheard", ""},
		{"filtered_out", `ecs.declare("boss") for _, name in ipairs({ "before_damage", "mobile_damaged" }) do events.on(name, print, { component = "boss" }) end`},
		{"mobile_damaged", `events.on("mobile_damaged", function() end)`},
		{"before_damage", `events.on("before_damage", function() end)`},
	} {
		b.Run(c[0], func(b *testing.B) {
			w := impWorld(b, "imp = {} "+c[1], func(set *settings.Settings) { set.World.Workers = 1 })
			imp, blows := w.NPC("imp", geo.Point{X: 20, Y: 20}), 0
			w.Lua("mobile.set_stats(%v, { hits_max = 9, hits = 9 })", imp)
			for b.Loop() {
				if w.Combat.Heal(imp.Entity, w.Combat.Damage(imp.Entity, ecs.Entity{}, 1, template.Physical)) != 1 {
					b.Fatal("no hit was lost")
				}
				if blows++; blows%1000 == 0 {
					w.Tick()
				}
			}
		})
	}
}

func TestTheExamplesOfTheEventsPagePass(t *testing.T) {
	t.Parallel()
	files := fstest.MapFS{"templates/mobiles/orc.toml": {Data: []byte(`mobile = [{ id = "orc", body = 17, hits = 50 }]`)}}
	for name, text := range doctest.Files(t, "events.md") {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	passScenarios(t, files, "")
}
