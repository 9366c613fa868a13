package tests

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

// folderOf is a shard folder of just some files.
func folderOf(sources map[string]string) fstest.MapFS {
	files := fstest.MapFS{}
	for name, source := range sources {
		files[name] = &fstest.MapFile{Data: []byte(source)}
	}
	return files
}

// countingShard has a hen who counts her thinks, a module with state, and a handler of each arrival and departure.
func countingShard(scenarios string) fstest.MapFS {
	return folderOf(map[string]string{
		"templates/mobiles/hen.toml": "[[mobile]]\nid = 'hen'\nname = 'a hen'\nbody = 0xD0\nscript_id = 'hen'",
		"templates/items/egg.toml":   "[[item]]\nid = 'egg'\nitem_id = 0x9B5\nscript_id = 'egg'",
		"templates/spawns/felucca/hens.toml": `spawn = [
			{ id = "coop", mobile_ids = ["hen"], max = 3, min_minutes = 1, areas = [{ x1 = 1340, y1 = 2000, x2 = 1343, y2 = 2003 }] },
			{ id = "yard", mobile_ids = ["hen"], areas = [{ x1 = 1330, y1 = 2000, x2 = 1333, y2 = 2003 }] }]`,
		"scripts/mobiles/hen.lua": `hen = {} function hen.on_think(s) npc.set_prop(s, "thinks", (npc.get_prop(s, "thinks") or 0) + 1) end`,
		"scripts/items/egg.lua":   `egg = {} function egg.on_timer(s) item.set_prop(s, "hatched", true) end`,
		"scripts/tally.lua":       `local n = 0 return { next = function() n = n + 1 return n end }`,
		"scripts/init.lua": `assert(not world.get_prop("spoilt"), "this load fails")
			ecs.declare("badge", { rank = "integer" })
			for _, way in ipairs { "entered", "left" } do
				events.on("character_" .. way .. "_world", function() world.set_prop(way, (world.get_prop(way) or 0) + 1) end)
			end`,
		"tests/a_test.lua": scenarios,
	})
}

func TestAScenarioGoesOnAfterAReloadOrARestart(t *testing.T) {
	t.Parallel()
	passScenarios(t, countingShard(`
local tally, set_prop = require("tally"), world.set_prop
function helper() return "mine" end

test("no serial is issued twice", function()
	local gone = sim.spawn("hen")
	sim.restart()
	npc.delete(gone)
	expect.equal(sim.spawn("hen") > gone, true)
end)

for _, replace in ipairs { "reload", "restart" } do
	test(replace .. " ends what lives in Lua, and keeps the world", function()
		local ann, bird, heard = sim.player("Ann"), sim.spawn("hen"), 0
		events.on("player_say", function() heard = heard + 1 end)
		timer.after(1, function() error("a timer outlived its scripts") end)
		sim.say(ann, "one")
		tally.next()
		hen.patched = true
		ecs.add(bird, "badge", { rank = 7 })
		set_prop("kept", 1)

		sim[replace]()
		sim.say(ann, "two")
		wait(2)
		expect.equal({ heard, hen.patched or false, tally.next(), helper() }, { 1, false, 1, "mine" })
		expect.equal({ ecs.get(bird, "badge", "rank"), world.get_prop("kept"), sim.sees(ann, bird) }, { 7, 1, true })
		set_prop("later", 2)
		events.on("player_say", function() heard = heard + 10 end)
		sim.say(ann, "three")
		assert(pcall(sim[replace]))
		expect.equal({ heard, world.get_prop("later") }, { 11, 2 })
	end)
end

test("time passes while the shard is down", function()
	local ann, bob = sim.player("Ann", "game_master"), sim.player("Bob")
	local soon, late, began = item.give(ann, "egg"), item.give(ann, "egg"), world.now()
	item.start_timer(soon, "hatch", 86000)
	item.start_timer(late, "hatch", 87000)
	sim.logout(bob)
	sim.restart(86400)
	sim.advance(1)
	expect.between(world.now() - began, 86400, 86403)
	expect.equal({ item.get_prop(soon, "hatched"), item.get_prop(late, "hatched") }, { true })
	expect.equal({ world.players(), world.is_staff(ann), world.get_prop("entered"), world.get_prop("left") }, { { ann }, true, 3, 2 })
	sim.login(bob)
	expect.equal(world.players(), { ann, bob })
end)`), "")
}

func TestAScenarioLogsOutSleepsAndStartsOneRegion(t *testing.T) {
	t.Parallel()
	passScenarios(t, countingShard(`
test("logging out ends what a client had going", function()
	local ann, bob, why = sim.player("Ann"), sim.player("Bob"), nil
	party.add(ann, bob)
	sim.walk(ann, "East")
	local at = mobile.location(ann)
	target.pick(ann, function(picked) why = picked.reason end)
	sim.logout(ann)
	expect.equal({ why, party.members(bob), sim.sees(bob, ann), world.get_prop("left") }, { "disconnected", {}, false, 1 })
	sim.login(ann)
	expect.equal({ mobile.location(ann), sim.sees(bob, ann), sim.sees(ann, bob) }, { at, true, true })
end)

test("a fighter lingers", function()
	local ann, bob = sim.player("Ann"), sim.player("Bob")
	assert(sim.attack(ann, bob))
	sim.logout(ann)
	assert(sim.sees(bob, ann), "Ann left in the middle of a fight")
	sim.login(ann)
	expect.equal({ world.get_prop("entered"), world.get_prop("left") }, { 3, 1 })
end)

test("sleep and the one region outlast a restart", function()
	sim.allow_sleep()
	local hens = sim.start_spawn("coop")
	expect.equal(#hens, 3)
	npc.delete(hens[3])
	sim.restart()
	sim.advance(90)
	expect.equal({ spawns.get("coop").population, spawns.get("yard").population, npc.get_prop(hens[1], "thinks") }, { 3, 0 })
	sim.player("Ann")
	sim.await(function() return npc.get_prop(hens[1], "thinks") end, 1)
end)`), "")
}

func TestAScenarioThatMisusesARestartIsToldSoAndLeavesNoFile(t *testing.T) {
	temporary := t.TempDir()
	t.Setenv("TMPDIR", temporary)
	cases := []struct{ body, want string }{
		{`world.set_prop("spoilt", true) sim.reload()`, "a_test.lua:1: the reload failed:\nscripts/init.lua:1: this load fails"},
		{`world.set_prop("spoilt", true) sim.restart()`, "a_test.lua:2: the restart failed: scripts/init.lua:1: this load fails"},
		{`coroutine.wrap(sim.reload)()`, "cannot be replaced from inside a coroutine"},
		{`sim.restart(-1)`, "seconds: a number from 0 to 315360000 expected"},
		{`local g = gump.create("g", 0, 0) sim.restart() g:text { x = 0, y = 0 }`, "a_test.lua:5: 'text' belongs to scripts that have since been replaced"},
		{`local ann = sim.player("Ann") sim.logout(ann) sim.say(ann, "hi")`, "Ann is logged out"},
		{`sim.login(sim.player("Ann"))`, "Ann is logged in already"},
		{`sim.start_spawn("cop")`, `there is no spawn region "cop" on generated terrain; did you mean "coop"?`},
	}
	var source strings.Builder
	for _, c := range cases {
		source.WriteString(`test("", function() ` + c.body + " end)\n")
	}
	results := runScenarios(t, countingShard(source.String()), "")
	if len(results) != len(cases) {
		t.Fatalf("results: %+v", results)
	}
	for i, r := range results {
		if !strings.Contains(r.Failure, cases[i].want) {
			t.Errorf("%s failed with %q, want %q", cases[i].body, r.Failure, cases[i].want)
		}
	}
	if left, _ := os.ReadDir(temporary); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
}
