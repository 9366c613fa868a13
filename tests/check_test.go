package tests

import (
	"io/fs"
	"maps"
	"strings"
	"testing"
	"testing/fstest"

	"moonstone/content"
	"moonstone/content/problem"
	"moonstone/shard"
)

type shardFiles = map[string]string

// checkWith checks a small sound shard with some files added or replaced.
func checkWith(changes shardFiles) problem.List {
	files := shardFiles{
		"scripts/init.lua":         "",
		"scripts/common/talk.lua":  "local talk = {}\nfunction talk.greet() end\nreturn talk",
		"scripts/items/bell.lua":   `bell = { talk = require("common.talk") }`,
		"scripts/mobiles/cat.lua":  "cat = {}",
		"templates/mobiles/m.toml": `mobile = [{ id = "cat", body = 201, script_id = "cat" }]`,
		"templates/items/i.toml":   `item = [{ id = "bell", item_id = 0x1C12, script_id = "bell" }]`,
	}
	maps.Copy(files, changes)
	folder := fstest.MapFS{}
	for name, text := range files {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return shard.Check(folder)
}

// catWith is a script whose second line is some code.
func catWith(code string) shardFiles {
	return shardFiles{"scripts/mobiles/cat.lua": "cat = {}\n" + code}
}

func thinking(code string) shardFiles {
	return catWith("function cat.on_think(serial) " + code + " end")
}

func wantOneWarning(t *testing.T, files shardFiles, place, cause string) {
	t.Helper()
	problems := checkWith(files)
	if len(problems) != 1 || !strings.HasPrefix(problems.String(), place+": warning: ") || !strings.Contains(problems[0].Cause, cause) {
		t.Errorf("%q:\ngot  %v\nwant %s: warning: %s", files, problems, place, cause)
	}
}

func TestCheckWarnsOfHooksThatNeverRun(t *testing.T) {
	t.Parallel()
	for code, cause := range map[string]string{
		"function cat.on_speach() end":                                  `on_speach is no hook, and nothing calls it; did you mean "on_speech"?`,
		"function cat.onThink() end":                                    `did you mean "on_think"?`,
		"function cat.think() end":                                      `did you mean "on_think"?`,
		"cat = { on_mobile_inrange = print }":                           `did you mean "on_mobile_in_range"?`,
		"function cat.on_sneeze() end":                                  "on_sneeze is no hook, and nothing calls it",
		"local hooks = { on_sneeze = print } cat = hooks":               "on_sneeze is no hook",
		"print({ on_drag_dorp = function() end })":                      `did you mean "on_drag_drop"?`,
		"form = {} function form.on_buton() end":                        `did you mean "on_button"?`,
		"function cat.on_use() end":                                     "on_use is a hook of items",
		"function bell_hooks() function bell.on_think() end end":        "on_think is a hook of NPCs",
		"function cat:on_speech(serial, speaker) end":                   "defined with a colon",
		`local talk = require("common.talk") cat.on_think = talk.geret`: `did you mean "greet"?`,
	} {
		wantOneWarning(t, catWith(code), "scripts/mobiles/cat.lua:2", cause)
	}
	wantOneWarning(t, shardFiles{"scripts/mobiles/dog.lua": "dog = { on_think = print }"}, "scripts/mobiles/dog.lua:1", `no template has script_id = "dog"`)
	wantOneWarning(t, catWith("pet = {}"), "scripts/mobiles/cat.lua:2", "replaces the module pet")
}

func TestCheckWarnsOfCallsThatCannotWork(t *testing.T) {
	t.Parallel()
	for code, cause := range map[string]string{
		`npc.sya(serial, "a")`:                              `Moonstone does not have npc.sya; did you mean "say"?`,
		`if npc.fly then end`:                               "Moonstone does not have npc.fly",
		`local n = npc; (function() n.wandr(serial) end)()`: `did you mean "wander"?`,
		`ncp.say(serial, "a")`:                              `there is no module or table ncp; did you mean "npc"?`,
		`spell.kast(serial)`:                                "Moonstone does not have spell.kast",
		`wiat(1)`:                                           `there is no function wiat; did you mean "wait"?`,
		`_G.wiat(1)`:                                        "there is no function wiat",
		`purr() end local function purr()`:                  "declared later",
		`npc.wander(serail)`:                                `no script sets the global serail, so it is nil; did you mean "serial"?`,
		`print(os.time())`:                                  "use world.now",
		`string.split("a")`:                                 "Lua 5.2 has no string.split",
		`cat.purr()`:                                        "no script defines the function cat.purr",
		`require("common.talk").gret()`:                     `require("common.talk").gret; did you mean "greet"?`,
		`require("common.tlak")`:                            `did you mean "common.talk"?`,
		`if npc.name(serial) == DirectionType.Nort then end`: `DirectionType has no member Nort, so this is nil; did you mean "North"?`,
		`npc:wander(serial)`:                                      "use a dot",
		`npc.say("Meow")`:                                         "npc.say takes (serial, text), and is given no text",
		`npc.say("Meow", serial)`:                                 "serial: integer expected, got string",
		`npc.say(serial, "Meow", 0x35)`:                           "argument 3 is ignored",
		`item.give(serial, "bel", math.random(1))`:                `there is no item template "bel"; did you mean "bell"?`,
		`item.give(serial, BELL) end local BELL = "bell" do`:      "declared later",
		`local id = "bel" item.give(serial, id)`:                  `there is no item template "bel"`,
		`mobile.skill(serial, "minning")`:                         `did you mean "Mining"?`,
		`item.give(serial, "gold_coin")`:                          `did you mean "0x0eed_gold_coin"?`,
		`ecs.get(serial, "postion")`:                              `did you mean "position"?`,
		`pet.set_order(serial, "folow")`:                          `did you mean "follow"?`,
		`npc.nearby(serial, 50)`:                                  "range must be from 0 to 32",
		`gump.open(serial, "naming")`:                             `there is no gump layout "naming"`,
		`for i = 1, 3 do if i > 1 then npc.wandr(serial) end end`: "npc.wandr",
	} {
		wantOneWarning(t, thinking(code), "scripts/mobiles/cat.lua:2", cause)
	}
	wantOneWarning(t, catWith(`item.create("bel" .. "", 0, 1, 1, 0)`), "scripts/mobiles/cat.lua:2", `there is no item template "bel"`)
	wantOneWarning(t, catWith(`item.create("bel", 0, 1, 1, 0)`), "scripts/mobiles/cat.lua:2", `there is no item template "bel"`)
	if problems := checkWith(catWith("ncp.say()")); len(problems) != 1 || problems[0].Warning {
		t.Errorf("a line that fails as it loads is reported as %v", problems)
	}
}

func TestCheckIsSilentAboutHonestScripts(t *testing.T) {
	t.Parallel()
	with := func(files shardFiles, name, text string) shardFiles { files[name] = text; return files }
	for _, files := range []shardFiles{
		catWith("function cat.helper() end function cat.can_see_mouse() end cat.on_duty = true cat.speed = 3"),
		catWith("function cat.on_hit() end function cat.on_think() cat.on_hit() end"),
		catWith("function cat.think() end function cat.on_think() cat.think() end"),
		catWith("function cat.on_idle() end function cat.on_think(s) cat['on_' .. s]() end"),
		catWith("function cat.on_button() end function cat.on_close() end function cat:on_think() npc.wander(self) end"),
		catWith(`function cat.on_pet() end menu.register { id = "a", label = "A", on_select = "on_pet" }`),
		catWith(`function cat.on_pet() end menu.register { id = "a", label = "A", on_select = "cat.on_pet" }`),
		catWith(`menu.register { id = "a", label = "A", on_select = function() end, can_interact = function() end }`),
		catWith("base = { purr = print } setmetatable(cat, { __index = base }) function cat.on_think() cat.purr() cat:purr() end"),
		catWith("setmetatable(cat, { __index = function() return print end }) function cat.on_think() cat.anything() end"),
		catWith("book = book or {} function book.open() end function cat.on_think() book.open() end"),
		catWith("function cat.on_spawn() state = { tick = print } cat.later = print end function cat.on_think() state.tick() cat.later() end"),
		catWith("function cat.on_spawn(s) _G['n' .. s] = print end function cat.on_think() n1() end"),
		catWith("function string.split() end function cat.on_think() string.split() end"),
		with(thinking("shared.f() count = (count or 0) + 1"), "scripts/init.lua", "shared = { f = print }"),
		with(thinking("late()"), "scripts/init.lua", "timer.after(1, function() late = print end)"),
		with(thinking(`require("common.lazy").f()`), "scripts/common/lazy.lua", "return { f = print }"),
		with(thinking(`require("quests." .. serial)`), "scripts/quests/one.lua", ""),
		with(thinking(`pcall(require, "common.extra") pcall(require, "common.absent")`), "scripts/common/extra.lua", ""),
		with(catWith("cat = setmetatable({}, { __index = animal })"), "scripts/mobiles/animal.lua", "animal = { on_think = print }"),
		thinking(`ecs.declare("late") ecs.add(serial, "late")`),
		thinking("if quests then quests.offer(serial) end"),
		thinking("if quests ~= nil then quests.offer() end local _ = extras and extras.run() if type(hook) == 'function' then hook() end"),
		thinking("if not cat.purr then return end cat.purr()"),
		thinking("local unpack = unpack or table.unpack unpack({})"),
		thinking("if pcall(function() return npc.fly end) then end if DirectionType.Up then end"),
		thinking("local npc = { anything = print } npc.anything(1, 2, 3)"),
		thinking("local t = npc t = cat t.anything = print t.anything()"),
		thinking("local t = npc; (function() t = { fly = print } end)() t.fly()"),
		thinking(`local id = serial > 1 and "sword" or "axe" item.give(serial, id) item.give(serial, cat.id or "shield")`),
		thinking(`local id = "none" for _ = 1, 2 do item.give(serial, id) id = "bell" end`),
		thinking(`local _ENV = { own = print } own()`),
		thinking(`npc.say(table.unpack({ serial, "a" })) log.info("{a}", 1, 2) npc.walk_to(serial, 1, 1, nil, 2)`),
		{"scripts/cat_test.lua": "test('a', function() sim.player('Ann') end)", "scripts/.history/old.lua": "nothing("},
	} {
		if problems := checkWith(files); len(problems) > 0 {
			t.Errorf("%q:\n%v", files, problems)
		}
	}
}

func TestCheckWarnsOfFilesThatNothingReads(t *testing.T) {
	t.Parallel()
	for file, cause := range map[string]string{
		"scripts/mobile/dog.lua":           `nothing has require("mobile.dog")`,
		"scripts/welcome.lua":              "only init.lua",
		"scripts/mobiles/dog.lua.txt":      "end in .lua",
		"scripts/mobiles/dog.toml":         "end in .lua",
		"templates/mobiles/dog.tml":        "end in .toml",
		"templates/mobiles/dog.yaml":       "end in .toml",
		"templates/mobiles/dog.json":       "not read",
		"templates/gumps/form.toml":        "not read",
		"data/name.toml":                   `did you mean "data/names.toml"?`,
		"data/messages.json":               `did you mean "data/messages.toml"?`,
		"data/tariffs.toml":                "no loader looks for",
		"ui/extra/hud.menu":                "not read",
		"tests/cat_tests.lua":              "ends in _test.lua",
		"moonstone.toml.txt":               `did you mean "moonstone.toml"?`,
		"moonston.toml":                    `did you mean "moonstone.toml"?`,
		"names.toml":                       "move it into data/",
		"script/mobiles/dog.lua -> script": `did you mean "scripts"?`,
		"mobiles/dog.toml -> mobiles":      "move it into scripts/ or templates/",
	} {
		file, place, moved := strings.Cut(file, " -> ")
		if !moved {
			place = file
		}
		wantOneWarning(t, shardFiles{file: ""}, place+":1", cause)
	}
	honest := shardFiles{}
	for file := range strings.FieldsSeq(`README.md world.db backups/world.db stylua.toml .luarc.json definitions/moonstone.lua uo/data.xml tools/make.lua
		moonstone.toml.bak scripts/README.md scripts/mobiles/old.lua.off templates/notes.txt templates/items/i.toml.bak ui/menudef.h ui/logo.png
		tests/cat_test.lua DATA/Names.TOML`) {
		honest[file] = ""
	}
	if problems := checkWith(honest); len(problems) > 0 {
		t.Error(problems)
	}
}

func TestCheckWarnsOfAnEngineItemThatCannotDoItsJob(t *testing.T) {
	t.Parallel()
	for keys, cause := range map[string]string{
		"id = 'bank_box'\nitem_id = 0x1C12":                                                     "no bank opens",
		"id = 'bank_box'\ncontainer_gump = 0x4A":                                                "has no item_id",
		"id = 'bank_box'\nitem_id = 0xE7C\ncontainer_gump = 0x4A\nvisibility = 'administrator'": "hidden from players",
		"id = '0x0e75_backpack'\nitem_id = 0x1C12":                                              "no backpack opens",
		"id = '0x0eed_gold_coin'\nitem_id = 0xEED\nstackable = false":                           "does not stack",
	} {
		wantOneWarning(t, shardFiles{"templates/items/own.toml": "\n[[item]]\n" + keys}, "templates/items/own.toml:2", cause)
	}
}

func TestASyntaxErrorInATemplateFileIsAllThatIsReportedOfIt(t *testing.T) {
	t.Parallel()
	shipped := fstest.MapFS{}
	mustSave(t, fs.WalkDir(content.Default(), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			shipped[name] = &fstest.MapFile{}
			shipped[name].Data, err = fs.ReadFile(content.Default(), name)
		}
		return err
	}))
	shipped["templates/items/travel.json"].Data = []byte("{\n\"id\": \"public_moongate\",\n\"base_item\": \"teleporter\",\n\n}")
	const want = "templates/items/travel.json:5: not valid JSON: a comma cannot come before }; remove the last on line 3"
	if got := shard.Check(shipped).String(); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}

	problems := checkWith(shardFiles{
		"templates/items/z.json": `[{ "id": "bells", "base_item": "bell" },]`,
		"templates/items/a.toml": `item = [{ id = "chime", base_id = "bells" }]`,
		"scripts/init.lua":       `function gift(p) item.give(p, "bells") end`,
		"moonstone.toml":         "[world]\nstarting_items = ['bells']",
	})
	if len(problems) != 1 || problems[0].File != "templates/items/z.json" {
		t.Errorf("an id near another's: %v", problems)
	}
}

func TestCheckWarnsOfAShopThatNoScriptOpens(t *testing.T) {
	t.Parallel()
	shopWith := func(more shardFiles) shardFiles {
		files := shardFiles{
			"templates/shops/s.toml":  "\n[[shop]]\nid = 'bells'\nvendors = ['cat']\nbuy = [{ item = 'bell', price = 2 }]",
			"scripts/common/shop.lua": "return { add = function(hooks) hooks.on_speech = vendor.open_buy end }",
			"scripts/init.lua":        "require('common.shop')",
		}
		maps.Copy(files, more)
		return files
	}
	wantOneWarning(t, shopWith(nil), "templates/shops/s.toml:2", `no script opens the shop "bells" for its vendor "cat": in scripts/mobiles/cat.lua`)
	wantOneWarning(t, shopWith(shardFiles{"templates/mobiles/m.toml": `mobile = [{ id = "cat", body = 201 }]`}), "templates/shops/s.toml:2", "has no script_id")
	for _, opener := range []shardFiles{
		catWith("require('common.shop').add(cat)"),
		catWith("function cat.on_speech(s, p) vendor.open_buy_once(s, p) end"),
		{"scripts/mobiles/zz.lua": "require('common.shop').add(cat)"},
		{"scripts/mobiles/base.lua": "base = {} require('common.shop').add(base)", "scripts/mobiles/cat.lua": "cat = base"},
		{"scripts/init.lua": "require('common.shop') events.on('player_say', function(e) vendor.open_buy(1, e.serial) end)"},
	} {
		if problems := checkWith(shopWith(opener)); len(problems) > 0 {
			t.Errorf("%q:\n%v", opener, problems)
		}
	}
}
