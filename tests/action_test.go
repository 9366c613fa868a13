package tests

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"moonstone/engine/geo"
	"moonstone/internal/doctest"
	"moonstone/systems/dialog"
	"moonstone/tests/shardtest"
)

// actionHelpers lets a test write a definition by its id and what is special about it.
const actionHelpers = `
	function def(id, options)
		local d = { id = id, label = id, on_select = function(c) note(c.action.id) end }
		for k, v in pairs(options or {}) do d[k] = v end
		return d
	end
	function defs(prefix, count, options)
		local list = {}
		for i = 1, count do list[i] = def(prefix .. i, options) end
		return list
	end
	function ids()
		local list = {}
		for i, a in ipairs(menu.list()) do list[i] = a.id end
		return table.concat(list, " ")
	end
`

const moreEntry = "1011235"

func newActionScene(t *testing.T, script string) *dialogScene {
	t.Helper()
	return newDialogScene(t, map[string]string{"may fail": "yes"}, actionHelpers+script)
}

// as runs Lua as if it were in another file.
func (s *dialogScene) as(file, source string) string {
	s.T.Helper()
	results, err := s.Scripts.Eval(file, source)
	if err != nil {
		s.T.Fatal(err)
	}
	return strings.Join(results, ", ")
}

func (s *dialogScene) logged(want string) {
	s.T.Helper()
	if !strings.Contains(s.Log(), want) {
		s.T.Errorf("the log lacks %q:\n%s", want, s.Log())
	}
}

func TestActionOptionsAreCheckedToTheirLimits(t *testing.T) {
	s := newActionScene(t, `
		function nest(depth) return depth == 0 and 1 or { nest(depth - 1) } end
		function many(count, value) local list = {} for i = 1, count do list[i] = value end return list end
		cycle = {} cycle.again = cycle`)
	for _, good := range []string{
		`id = ("i"):rep(64)`, `label = ("é"):rep(80)`, `description = ("d"):rep(180), group = ("g"):rep(40)`,
		`icon = "interact"`, `icon = "person"`, `icon = "vehicle"`, `icon = "info"`, `icon = "lock"`, `icon = "tool"`, `icon = "location"`,
		`types = { "player", "npc", "mount", "door", "item", "world", "sky", "vehicle", "prop", "device", "object" }`,
		`types = many(32, "npc"), records = many(32, "cat"), entities = many(32, ann)`,
		`distance = 0.1`, `distance = 50`, `order = -1000`, `order = 1000`, `allow_self = true, self_only = true`,
		`data = nest(4)`, `data = ("x"):rep(2040)`, `data = false`, `data = { a = {}, b = { 1, "two" } }`, `on_select = "later"`,
	} {
		s.Expect("string", `type((menu.register(def("a", { `+good+` }))))`)
	}
	s.run("menu.clear()")
	for bad, cause := range map[string]string{
		`id = ("i"):rep(65)`: "id must be at most 64", `id = " "`: "id is required", `id = 7`: "id: string expected",
		`label = ("l"):rep(81)`: "label must be at most 80", `label = ""`: "label is required", `label = "a\nb"`: "one line", `label = "\xff"`: "UTF-8",
		`description = ("d"):rep(181)`: "at most 180", `group = ("g"):rep(41)`: "at most 40", `icon = "skull"`: "icon must be",
		`on_select = false`: "on_select must be", `can_interact = 1`: "can_interact must be", `lable = "x"`: `did you mean "label"`,
		`types = { "boat" }`: "each of types", `types = {}`: "list of 1 to 32", `types = many(33, "npc")`: "list of 1 to 32", `types = "npc"`: "table expected",
		`records = { 1 }`: "each of records", `records = many(33, "cat")`: "list of 1 to 32", `records = { "a", x = "b" }`: "no holes",
		`entities = { "7" }`: "each of entities", `entities = many(33, ann)`: "list of 1 to 32", `networked = 1`: "boolean expected",
		`distance = 0`: "distance must", `distance = 50.5`: "distance must", `distance = 0/0`: "distance must",
		`order = 1001`: "order must", `order = -1001`: "order must", `order = 1.5`: "integer expected", `cliloc = 0`: "cliloc must",
		`self_only = true`: "needs allow_self", `enabled = "no"`: "boolean expected",
		`data = nest(5)`: "4 tables deep", `data = cycle`: "4 tables deep", `data = ("x"):rep(2041)`: "2048 bytes", `data = many(1000, 1)`: "2048 bytes",
		`data = { print }`: "finite numbers", `data = { 1/0 }`: "finite numbers", `data = { 1, a = 2 }`: "strings as keys", `data = { [true] = 1 }`: "strings as keys",
	} {
		if got := s.Lua(`return menu.register(def("a", { ` + bad + ` }))`); !strings.HasPrefix(got, "nil") || !strings.Contains(got, cause) {
			t.Errorf("{ %s } gave %s, want nil and %q", bad, got, cause)
		}
	}
	s.Expect("0", "#menu.list()")
	s.Expect("1.1.0", "menu.get_version()")
	s.logged("the action is not registered")
}

func TestActionBatchesAreAtomicAndWithinTheQuotas(t *testing.T) {
	s := newActionScene(t, `first = menu.register(def("a"))`)
	for _, batch := range []string{
		`{ def("a", { label = "new" }), def("b", { order = 5000 }) }`, `{ def("a"), def("b"), def("b") }`,
		`{ def("a"), nil, def("b"), def("c") }`, `{ def("a"), 7 }`, `defs("n", 32)`, `def("b")`,
	} {
		s.Expect("nil", "(menu.register_many("+batch+"))")
		s.Expect("a/a", `ids() .. "/" .. menu.get(first).definition.label`)
	}
	s.Expect("31", `#menu.register_many(defs("n", 31))`)
	s.Expect("nil", `(menu.register(def("extra")))`)
	s.Expect("2", `#menu.register_many { def("a"), def("n1") }`)
	s.Expect("nil", "(menu.get(first))")
	for _, file := range []string{"b.lua", "c.lua", "d.lua"} {
		s.as(file, `assert(menu.register_many(defs("n", 32)))`)
	}
	if got := s.as("e.lua", `return menu.register(def("a"))`); !strings.Contains(got, "at most 128") {
		t.Errorf("the 129th action gave %s", got)
	}
	s.Expect("true", "menu.clear()")
	s.as("e.lua", `assert(menu.register(def("a")))`)
	if got := s.as("b.lua", "return #menu.list()"); got != "32" {
		t.Errorf("another script's clear left %s of 32", got)
	}
}

func TestActionTokensGoStaleAndDefinitionsAreCopies(t *testing.T) {
	s := newActionScene(t, `
		given = def("a", { types = { "npc", "item" }, data = { list = { 1, 2 }, mode = "x" }, group = "G" })
		old = menu.register(given)
		given.data.list[1], given.types[1] = 9, "sky"
		menu.get(old).definition.data.list[2] = 9`)
	s.Expect("1 2 npc 3", `(function(d) return table.concat(d.data.list, " ") .. " " .. d.types[1] .. " " .. d.distance end)(menu.get(old).definition)`)
	for _, patch := range []string{`id = "b"`, `distance = 99`, `self_only = true`, `colour = 1`} {
		s.Expect("nil", "(menu.update(old, { "+patch+" }))")
	}
	s.run(`assert(menu.set_enabled(old, false))
		new = assert(menu.update(old, { id = "a", label = "B", types = { "door" }, data = { other = 1 } }))
		d = menu.get(new).definition
		note(new ~= old, menu.get(new).token == new, d.label, d.group, #d.types, d.data.mode, d.enabled)
		note((menu.get(old)), (menu.update(old, {})), (menu.set_enabled(old, true)), (menu.unregister(old)))
		local a = menu.list()[1]
		note(a.token == new, a.id, a.label, a.enabled)
		new = menu.register(def("a"))
		note(menu.get(new).definition.group)
		other = menu.register(def("b"))
		note((menu.unregister_many { new, old }), ids())
		note(menu.unregister_many { new, new }, ids())
		note(menu.unregister(other), #menu.list())`)
	s.noted("true true B G 1 nil false; nil nil false false; true a B false; nil; false a b; true b; true 0")
}

func TestActionsBelongToTheFileThatWasLoadingOrRunning(t *testing.T) {
	s := newDialogScene(t, map[string]string{
		"scripts/common/helper.lua": `return function(id) return menu.register { id = id, label = id, on_select = print } end`,
		"scripts/common/self_renaming.lua": `
			local token
			token = menu.register { id = "rename", label = "Old", cliloc = 7, on_select = function(c)
				token = assert(menu.update(token, { label = "New" }))
				note(c.action.owner, menu.get(token).definition.label)
			end }`,
		"scripts/items/lever.lua":   `lever = {} require("common.self_renaming") lever_token = require("common.helper")("same")`,
		"scripts/mobiles/clerk.lua": `clerk = {} clerk_token = require("common.helper")("same")`,
	}, actionHelpers)
	if got := s.as("scripts/mobiles/clerk.lua", `
		return ids(), (menu.get(lever_token)), (menu.update(lever_token, {})), (menu.set_enabled(lever_token, false)),
			(menu.unregister(lever_token)), (menu.unregister_many { clerk_token, lever_token }), ids()`); got != "same, nil, nil, false, false, false, same" {
		t.Errorf("the clerk's script got %s", got)
	}
	s.expectMenu(s.ann, s.lever, "7 "+moreEntry)
	s.choose(s.lever, 0)
	s.noted("scripts/items/lever.lua New")
}

func TestActionsWithAClilocArePlainEntriesAndTheRestAreInAGump(t *testing.T) {
	s := newActionScene(t, menuScript+`
		menu.register_npcs { def("late", { cliloc = 12, order = 5 }), def("early", { cliloc = 11, order = -5 }) }`)
	s.expectMenu(s.ann, s.clerk, paperdollEntry+" "+scriptEntries+" 11 12")
	s.choose(s.clerk, 4)
	s.noted("early")

	s.run(`menu.register_many { def("<b>two", { group = "B" }), def("one", { group = "A" }), def("zero", { group = "B", order = -1 }) }`)
	s.expectMenu(s.ann, s.clerk, paperdollEntry+" "+scriptEntries+" 11 12 "+moreEntry)
	s.choose(s.clerk, 6)
	if got, want := s.gump().Lines[1:], []string{"B", "zero", "A", "one", "B", "<b>two"}; !slices.Equal(got, want) {
		t.Errorf("the gump lists %q, want %q", got, want)
	}
	s.press(2)
	s.noted("one")
}

func TestActionsPastTheCapOfTwentyAreInTheGumpAndAtMost24Show(t *testing.T) {
	s := newActionScene(t, `menu.register_many(defs("n", 20, { cliloc = 7 }))`)
	s.expectMenu(s.ann, s.lever, strings.Repeat("7 ", 19)+"7")
	s.run(`menu.register_many(defs("n", 30, { cliloc = 7 }))`)
	s.expectMenu(s.ann, s.lever, strings.Repeat("7 ", 19)+moreEntry)
	s.choose(s.lever, 19)
	if got := s.gump().Lines[1:]; !slices.Equal(got, []string{"n20", "n21", "n22", "n23", "n24"}) {
		t.Errorf("the gump lists %q", got)
	}
	s.press(5)
	s.noted("n24")

	s.run(`function lever.on_context_menu() return defs("own", 20, { cliloc = 8 }) end
		function lever.on_context_menu_select(_, _, id) note(id) end`)
	s.expectMenu(s.ann, s.lever, strings.Repeat("8 ", 19)+moreEntry)
	s.choose(s.lever, 19)
	s.press(1)
	s.noted("own20")
}

func TestActionPredicatesMustGiveExactlyTrueAtDisplayAndAgainAtTheChoice(t *testing.T) {
	s := newActionScene(t, `
		answer = true
		for i, fn in ipairs {
			function() return answer end, function() return 1 end, function() end, function() error("oops") end,
			function() wait(1) return true end, "missing",
		} do menu.register(def("p" .. i, { cliloc = i, can_interact = fn })) end`)
	s.expectMenu(s.ann, s.lever, "1")
	s.logged("oops")
	s.logged("which is no function")
	s.run("answer = false")
	s.choose(s.lever, 0)
	s.noted("")
	s.refused(dialog.NotOffered, 1)

	s.run(`menu.clear() asked = 0
		menu.register(def("a", { cliloc = 1, can_interact = function()
			asked = asked + 1
			return asked == 1 or item.delete(the_lever)
		end }))`)
	s.expectMenu(s.ann, s.lever, "1")
	s.choose(s.lever, 0)
	s.noted("")
	s.refused(dialog.Gone, 1)
}

func TestActionPredicatesShareABudget(t *testing.T) {
	s := newActionScene(t, `
		asked = 0
		menu.register_many(defs("slow", 10, { can_interact = function() asked = asked + 1 while true do end end }))
		menu.register(def("plain", { cliloc = 7 }))`)
	s.expectMenu(s.ann, s.lever, "7")
	s.Expect("2", "asked")
	s.logged("spent the menu's budget")
}

func TestActionCallbacksMayBeNamedMayWaitAndAreLoggedWhenTheyFail(t *testing.T) {
	s := newActionScene(t, `
		function clerk.own() note("own") wait(0.01) note("waited") end
		function lever.dotted() note("dotted") return false end
		function global() note("global") error("broken") end`)
	s.as("scripts/mobiles/clerk.lua", `for i, name in ipairs { "own", "lever.dotted", "global" } do
		menu.register(def(name, { cliloc = i, on_select = name })) end`)
	for i, want := range []string{"own; waited", "dotted", "global"} {
		s.expectMenu(s.ann, s.lever, "1 2 3")
		s.choose(s.lever, i)
		s.noted(want)
	}
	s.logged("its on_select gave false")
	s.logged("broken")
}

func TestActionsPassTheChecksOfAnyEntry(t *testing.T) {
	t.Parallel()
	for name, parting := range dialogPartings {
		for form, index := range map[string]int{"list": 0, "gump": 1} {
			t.Run(name+"/"+form, func(t *testing.T) {
				s := newActionScene(t, `menu.register_many { def("plain", { cliloc = 7 }), def("labelled") }`)
				s.expectMenu(s.ann, s.lever, "7 "+moreEntry)
				if form == "list" {
					parting.do(s)
					s.choose(s.lever, index)
					s.refused(parting.cause, 1)
				} else {
					s.choose(s.lever, index)
					shown := s.gump()
					parting.do(s)
					s.ann.Do(s.ann.Press(shown, 1, nil))
				}
				s.noted("")
				s.Expect("false", "menu.is_open(ann)")
			})
		}
	}
}

func TestActionsOfTheGroundAndTheSkyAreReachedByACommand(t *testing.T) {
	s := newActionScene(t, `
		local function where(c) note(c.kind, c.position.x, c.position.y) end
		menu.register_world(def("dig", { on_select = where }))
		menu.register_sky(def("wish", { on_select = function(c) note(c.kind, c.hit, c.player_distance) end }))`)
	point := func(x int) {
		s.ann.Do(s.ann.Say(".actions"))
		s.ann.Do(s.ann.TargetTile(geo.Point{X: x, Y: 100}, 0))
	}
	point(103)
	s.press(1)
	s.noted("world 103 100")
	if point(104); !s.ann.Heard("There is nothing to do there.") {
		t.Error("ground beyond the action's distance had a menu")
	}
	point(103)
	s.ann.Teleport(geo.Point{X: 98, Y: 100})
	s.press(1)
	s.noted("")
	s.ann.Do(s.ann.Say(".actions Sky"))
	s.press(1)
	s.noted("sky false nil")
}

func TestActionExamplesOfTheManualWork(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{Files: doctest.Files(t, "actions.md")})
	s := &dialogScene{World: w, ann: w.Join("Ann")}
	bob := w.Join("Bob")
	const addToParty = 3000197
	s.expectMenu(s.ann, bob.Thing, fmt.Sprint(paperdollEntry, " ", addToParty, " ", moreEntry))
	s.choose(bob.Thing, 2)
	if s.press(1); !bob.Heard("Ann waves warmly.") {
		t.Error("Bob was not greeted")
	}
}
