package tests

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"moonstone/engine/geo"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/systems/dialog"
	"moonstone/tests/shardtest"
)

// pointerScene is a dialogScene in which Ann's client speaks as a browser does.
type pointerScene struct {
	*dialogScene
	shown uo.TargetMenu
}

const noteMenuClosed = `
	events.on("menu_closed", function(e) note(e.reason) end)`

func newPointerScene(t *testing.T, script string) *pointerScene {
	t.Helper()
	s := &pointerScene{dialogScene: newDialogScene(t, map[string]string{"templates/mobiles/horse.toml": `
		[[mobile]]
		id = "horse"
		body = 200
		[mobile.taming]
		mount_item_id = 0x3E9F`}, actionHelpers+script)}
	s.send(uo.BrowserHello{})
	return s
}

func atThing(t shardtest.Thing) uo.TargetMenuRequest { return uo.TargetMenuRequest{Serial: t.Serial} }
func atTile(x, y int) uo.TargetMenuRequest           { return uo.TargetMenuRequest{At: geo.Point{X: x, Y: y}} }

// point asks for a target menu, and gives its rows' labels or clilocs, or else why there is none.
func (s *pointerScene) point(request uo.TargetMenuRequest) string {
	s.T.Helper()
	request.Epoch = s.shown.Epoch + 1
	s.send(request)
	s.shown = uo.TargetMenu{Epoch: request.Epoch}
	for _, menu := range bot.Get(s.ann.Bot, bot.Entries[uo.TargetMenu]) {
		if menu.Epoch == request.Epoch {
			s.shown = menu
		}
	}
	var words []string
	for _, row := range s.shown.Rows {
		if words = append(words, row.Label); row.Label == "" {
			words[len(words)-1] = fmt.Sprint(row.Cliloc)
		}
	}
	return strings.Join(words, " ") + s.closedFor()
}

// closedFor is the reason that the client has been given for closing the last menu, if any.
func (s *pointerScene) closedFor() string {
	for _, closed := range bot.Get(s.ann.Bot, bot.Entries[uo.TargetMenuClosed]) {
		if closed.Epoch == s.shown.Epoch {
			return closed.Reason
		}
	}
	return ""
}

func (s *pointerScene) expectRows(request uo.TargetMenuRequest, want string) {
	s.T.Helper()
	if got := s.point(request); got != want {
		s.T.Errorf("the target menu of %+v is %q, want %q", request, got, want)
	}
}

func (s *pointerScene) chooseRow(row int) {
	s.T.Helper()
	s.send(uo.TargetMenuChoice{Epoch: s.shown.Epoch, Token: s.shown.Rows[row].Token})
}

func TestActionShortcutsAndFiltersPickTheirTargets(t *testing.T) {
	s := newPointerScene(t, "")
	bob, horse := s.Join("Bob"), s.NPC("horse", geo.Point{X: 99, Y: 100})
	door := s.made(`item.create("lever", 0, 102, 102, 0)`)
	s.Doors.Hang(door.Entity, geo.Place{Point: geo.Point{X: 102, Y: 102}}, 0x675)
	s.expectRows(atTile(100, 130), "")
	s.run(`
		for _, kind in ipairs { "players", "npcs", "mounts", "vehicles", "doors", "items", "props", "world", "sky", "self" } do
			assert(type(menu["register_" .. kind](def(kind, { types = { "door" } }))) == "string")
		end
		assert(#menu.register_models({ "lever", "horse" }, { def("models") }) == 1)
		assert(menu.register_entities({ the_clerk, the_lever }, def("entities", { types = { "npc" } })))
		assert(menu.register_many {
			def("any"), def("me", { allow_self = true, types = { "player" } }), def("off", { enabled = false }),
			def("net", { networked = true }), def("local", { networked = false }), def("far", { distance = 50, types = { "world" } }),
		})`)
	for request, want := range map[uo.TargetMenuRequest]string{
		atThing(s.ann.Thing): paperdollEntry + " 3006145 self me",
		atThing(bob.Thing):   paperdollEntry + " 3000197 players any me net",
		atThing(s.clerk):     paperdollEntry + " npcs entities any net",
		atThing(horse):       "mounts vehicles models any net",
		atThing(door):        "doors models any net",
		atThing(s.lever):     "items props models any net",
		atTile(103, 97):      "world any local far",
		atTile(104, 97):      "far",
		atTile(118, 100):     "far",
		atTile(119, 100):     "sky",
		{Miss: true}:         "sky",
		{Serial: 0x4FFFFFFF}: "target_changed",
		{At: geo.Point{X: 103, Y: 103}, Graphic: 0xB00}: "world any local far",
		{At: geo.Point{X: 102, Y: 103}, Graphic: 0xB00}: "target_changed",
		{At: geo.Point{X: 101, Y: 101, Z: 40}}:          "target_changed",
	} {
		s.expectRows(request, want)
	}
	s.run("mobile.kill(ann)")
	s.expectRows(atThing(s.clerk), paperdollEntry)
}

func TestActionContextDescribesTheLatestSelection(t *testing.T) {
	s := newPointerScene(t, `
		menu.register(def("a", { types = { "item", "sky", "player" }, allow_self = true, data = { n = 1 },
			can_interact = function(c) c.action.data.n = c.action.data.n + 1 return c.action.data.n == 2 end,
			on_select = function(context) c = context note(menu.is_open(ann)) end }))
		events.on("menu_opened", function(e) note("opened", e.name) end)
		events.on("menu_selected", function(e) note("chose", e.kind, e.action and e.action.data.n) end)`+noteMenuClosed)
	s.Expect("true false false nil nil", "menu.is_ready(ann), menu.is_ready(the_clerk), menu.is_open(ann), menu.get_context(ann), menu.get_target(ann)")
	s.point(uo.TargetMenuRequest{Serial: s.lever.Serial, ScreenX: 0xFFFF})
	s.Expect("true item nil lever", "menu.is_open(ann), menu.get_context(ann).kind, menu.get_context(ann).action, menu.get_target(ann).record")
	s.run("item.move_to(the_lever, 100, 102, 0)")
	s.chooseRow(0)
	s.noted("opened Ann; false; selected; chose item 1")
	s.Expect("true true true 2 102 100 1 1 0 true true", `c.player == ann, c.target.serial == the_lever, c.target.networked,
		c.player_distance, c.position.y, c.origin.y, c.direction.y, c.screen.x, c.screen.y, c.hit, c.has_surface`)
	s.Expect("a test.lua true 1", "c.action.id, c.action.owner, c.action.token == menu.list()[1].token, c.action.data.n")

	s.point(uo.TargetMenuRequest{At: geo.Point{X: 0xFFFF - 9, Y: 100}, Miss: true})
	s.chooseRow(0)
	s.Expect("sky sky false false false nil -1 82", "c.kind, c.target.kind, c.target.networked, c.hit, c.has_surface, c.player_distance, c.direction.x, c.position.x")
	s.point(atThing(s.ann.Thing))
	s.chooseRow(2)
	s.Expect("self player true false nil", "c.kind, c.target.kind, c.target.is_local_player, c.has_surface, c.target.record")
}

func TestActionMenusCloseForEachReason(t *testing.T) {
	dismiss := func(why string) func(*pointerScene) {
		return func(s *pointerScene) { s.send(uo.TargetMenuClosed{Epoch: s.shown.Epoch, Reason: why}) }
	}
	lua := func(source string) func(*pointerScene) { return func(s *pointerScene) { s.run(source) } }
	thenChoose := func(source string) func(*pointerScene) {
		return func(s *pointerScene) { s.run(source); s.chooseRow(0) }
	}
	s := newPointerScene(t, noteMenuClosed)
	for _, c := range []struct {
		reason string
		do     func(*pointerScene)
	}{
		{"cancelled", dismiss("cancelled")}, {"cancelled", dismiss("selected")}, {"pause", dismiss("pause")}, {"input_released", dismiss("input_released")},
		{"cancelled", func(s *pointerScene) { s.ann.Do(s.ann.AskMenu(0)) }},
		{"target_changed", lua("item.move_to(the_lever, 100, 103, 0)")},
		{"target_changed", thenChoose("mobile.teleport(ann, 100, 95, 0)")},
		{"action_unavailable", thenChoose("menu.unregister(token)")},
		{"action_unavailable", thenChoose("menu.update(token, {})")},
		{"action_unavailable", thenChoose("menu.set_enabled(token, false)")},
		{"action_unavailable", func(s *pointerScene) { s.shown.Rows[0].Token++; s.chooseRow(0) }},
		{"provider_closed", lua("assert(menu.close(ann) and not menu.close(ann))")},
		{"provider_disabled", lua("menu.set_targeting_enabled(ann, false)")},
		{"resource_stopped", func(s *pointerScene) { s.Scripts.WindUp() }},
		{"death", lua("mobile.kill(ann)")},
	} {
		s.run(`token = menu.register(def("a")) menu.set_targeting_enabled(ann, true) mobile.resurrect(ann)
			mobile.teleport(ann, 100, 100, 0) item.move_to(the_lever, 100, 101, 0)`)
		s.expectRows(atThing(s.lever), "a")
		s.Run(250 * time.Millisecond)
		c.do(s)
		s.Run(250 * time.Millisecond)
		s.chooseRow(0)
		if s.noted(c.reason); s.closedFor() != c.reason {
			t.Errorf("the client was told %q, want %q", s.closedFor(), c.reason)
		}
	}
	s.point(atThing(s.clerk))
	s.ann.Leave()
	s.noted("disconnect")
}

func TestActionChoicesNeedTheEpochAndATokenOfTheOpenMenu(t *testing.T) {
	s := newPointerScene(t, menuScript+` menu.register(def("a"))`)
	s.expectRows(atThing(s.lever), "3006105 3006130 7 a")
	old := s.shown
	s.point(atThing(s.lever))
	s.send(uo.TargetMenuChoice{Epoch: old.Epoch, Token: s.shown.Rows[3].Token}, uo.TargetMenuClosed{Epoch: old.Epoch})
	s.refused(dialog.Stale, 1)
	s.chooseRow(3)
	s.chooseRow(3)
	s.noted("a")
	s.point(atThing(s.lever))
	s.send(uo.TargetMenuChoice{Epoch: s.shown.Epoch, Token: old.Rows[3].Token})
	s.point(atThing(s.lever))
	s.chooseRow(1)
	s.noted("")
	s.refused(dialog.NotOffered, 2)
}

func TestActionClaimsAreEachScriptsOwnAndEndWithTheVisit(t *testing.T) {
	s := newPointerScene(t, `menu.register(def("a", { cliloc = 7 })) menu.set_targeting_enabled(ann, false)`)
	bob := s.Join("Bob")
	s.as("other.lua", "menu.set_targeting_enabled(ann, false) menu.set_targeting_enabled(ann, false)")
	s.Expect("true false true false", "menu.set_targeting_enabled(ann, true), menu.is_targeting_enabled(ann), menu.is_targeting_enabled(%v), menu.set_targeting_enabled(the_clerk, false)", bob.Thing)
	s.expectRows(atThing(s.clerk), "provider_disabled")
	s.expectMenu(s.ann, s.clerk, paperdollEntry)
	s.expectMenu(bob, s.clerk, paperdollEntry+" 7")
	s.as("other.lua", "menu.set_targeting_enabled(ann, true)")
	s.expectRows(atThing(s.clerk), paperdollEntry+" a")
	s.run("menu.set_targeting_enabled(ann, false)")
	s.ann.Leave()
	s.Expect("true", "menu.is_targeting_enabled(ann)")
}

func TestActionsAndClaimsEndWithTheirLoadAndOutliveOneThatFails(t *testing.T) {
	s := newPointerScene(t, `world.set_prop("token", menu.register(def("old")))`)
	reload := func(source string) {
		s.Scripts.WindUp()
		s.Scripts.Reload(fstest.MapFS{"init.lua": {Data: []byte(actionHelpers + source)}}, "scripts")
	}
	reload(`menu.register(def("broken")) error("no")`)
	s.expectRows(atThing(s.lever), "old")
	s.run("menu.set_targeting_enabled(ann, false)")
	reload("")
	s.run(`menu.register(def("new"))`)
	s.expectRows(atThing(s.lever), "new")
	s.Expect("nil", `(menu.get(world.get_prop("token")))`)
}
