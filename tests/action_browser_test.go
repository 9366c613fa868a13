package tests

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"moonstone/components"
	"moonstone/engine/geo"
	"moonstone/tests/chromium"
	"moonstone/tests/shardtest"
)

const (
	targetRow = "#target-menu .action"
	altKey    = "AltLeft"
)

// target presses a key afresh and clicks, and waits for a row.
func (s *browserScene) target(key string, at chromium.Point, label string) chromium.Point {
	s.T.Helper()
	s.page.Release(key)
	s.page.Hold(key)
	s.page.Click(at)
	return s.page.Find(targetRow, label)
}

func (s *browserScene) expectOnPage(want, expression string) {
	s.T.Helper()
	if got := chromium.Eval[string](s.page, "String("+expression+")"); got != want {
		s.T.Errorf("%s is %q, want %q", expression, got, want)
	}
}

func TestABrowserOpensTheBankFromTheTargetMenu(t *testing.T) {
	s := newBrowserScene(t, shardtest.Options{Shipped: true})
	s.enter()
	// Nobody may pass in front of the banker.
	s.Lua("local at = mobile.location(%v) for _, m in ipairs(world.mobiles_in_range(at.map, at.x, at.y, 18)) do npc.delete(m) end", s.ann)
	s.Tick()
	banker := s.NPC("banker", s.Where(s.ann).Moved(geo.East).Moved(geo.NorthEast))
	s.Lua("mobile.set_frozen(%v, true)", banker)
	s.Store.Mobile.Edit(s.ann.Entity).Role = components.GameMaster
	row := s.target(altKey, s.onMobile(banker), "Open the bank box")
	s.page.Find(targetRow, "Open the paperdoll")
	s.page.Find(targetRow+".danger", "Delete")
	s.page.Hover(row)
	s.page.Await("!$('#target-menu').getAnimations({subtree: true}).length")
	s.shoot("target-menu")
	s.page.Click(row)
	s.page.Find(".window header", "Bank box")
	s.expectOnPage("null", "$('#target-menu')")

	s.page.Click(s.target(altKey, s.onMobile(banker), "Delete"))
	s.page.Release(altKey)
	s.page.Find(".gump", "Cancel")
	s.shoot("staff-form")
	s.expectOnPage("true,false", "[...document.querySelectorAll('.gump [type=radio]')].map(radio => radio.checked)")
}

func TestABrowserTargetMenuClosesNavigatesAndStaysInTheWindow(t *testing.T) {
	s := newBrowserScene(t, shardtest.Options{Files: map[string]string{"scripts/init.lua": `
		closed, chosen = "", ""
		events.on("menu_closed", function(e) closed = e.reason end)
		for i, icon in ipairs { "interact", "person", "vehicle", "info", "lock", "tool", "location" } do
			menu.register { id = icon, icon = icon, label = "<b>" .. icon .. ("!"):rep(i == 6 and 60 or 0), description = "About " .. icon,
				group = i < 4 and "First" or "Second", danger = i == 7, types = { "world", "sky", "player", "item" }, allow_self = true, distance = 18,
				on_select = function(c) chosen = c.kind .. " " .. c.action.id end }
		end`}})
	s.enter()
	p, ground := s.page, s.onPage(geo.Point{X: 103, Y: 99})
	closed := func(reason string) {
		t.Helper()
		s.awaitLua(reason, "closed")
		s.Lua("closed = ''")
		p.Await("!$('#target-menu')")
	}

	s.target(altKey, ground, "<b>interact")
	s.expectOnPage("null,208,27,About interact", "[$('.selected') + '', $('.action').offsetWidth, $('.action').offsetHeight, $('.action').title]")
	s.expectOnPage("null rgb(24, 214, 231)", "$('#target-menu .heading') + ' ' + getComputedStyle($('.eye')).color")
	p.Type("\r" + kb.ArrowUp + kb.ArrowDown + kb.ArrowDown)
	p.Hover(p.Find(targetRow, "location"))
	s.expectOnPage("<b>person", "$('.selected').textContent")
	p.Type("\r")
	closed("selected")
	s.Expect("world person", "chosen")

	coin := s.Lua(`return item.create("0x0eed_gold_coin", 0, 97, 101, 0)`)
	p.Await("%s.drawn.some(e => e.thing.serial == %s)", browserView, coin)
	for _, way := range []struct {
		reason string
		at     chromium.Point
		do     func()
	}{
		{"input_released", ground, func() { p.Release(altKey) }},
		{"cancelled", ground, func() { p.Type(kb.Escape) }},
		{"cancelled", ground, func() { p.RightClick(s.onPage(geo.Point{X: 96, Y: 100})) }},
		{"pause", ground, func() { chromium.Eval[bool](p, "dispatchEvent(new Event('blur'))") }},
		{"target_changed", s.onPage(geo.Point{X: 97, Y: 101}), func() { s.Lua("item.move_to(%s, 97, 104, 0)", coin) }},
		{"provider_closed", ground, func() { s.Lua("menu.close(%v)", s.ann) }},
	} {
		s.target(altKey, way.at, "interact")
		way.do()
		closed(way.reason)
	}
	s.expectOnPage("false", "document.body.classList.contains('targeting')")
	if at := s.Where(s.ann); at != shardtest.Start {
		t.Errorf("targeting walked Ann to %v", at)
	}

	p.Click(s.target(altKey, s.onMobile(s.ann), "lock"))
	s.awaitLua("self lock", "chosen")
	p.Release(altKey)

	p.Click(p.Find("#toolbar button", "Settings"))
	p.Click(p.Find("label:has([readonly]) input", ""))
	p.Type("q")
	p.Click(p.Find("label", "Headings"))
	s.shoot("target-settings")
	set := func(key, value string) {
		chromium.Eval[bool](p, fmt.Sprintf("!(await import('/js/settings.js')).settings.find(s => s.key == 'moonstone.%s').set(%s)", key, value))
	}
	set("targetScale", "9")
	set("targetAccent", "'#a78bfa'")
	p.Type(kb.Escape)
	p.ReduceMotion()
	const inWindow = "[$('.rows'), $('.eye')].map(e => e.getBoundingClientRect()).every(r => r.x >= 0 && r.y >= 0 && r.right <= innerWidth && r.bottom <= innerHeight)"
	for _, corner := range []chromium.Point{{X: 1277, Y: 2}, {X: 2, Y: 717}, {X: 1277, Y: 717}} {
		s.target("KeyQ", corner, "interact")
		s.expectOnPage("true", inWindow)
	}
	p.Type(kb.End)
	s.shoot("target-corner")
	s.expectOnPage(strings.Join([]string{"312", "First", "rgb(167, 139, 250)", "none"}, ","),
		"[$('.action').offsetWidth, $('#target-menu .heading').textContent, getComputedStyle($('.eye')).color, getComputedStyle($('.rows')).animationName]")
	p.Type("\r")
	s.awaitLua("sky location", "chosen")

	set("targetAccent", "'url(x)'")
	s.target("KeyQ", ground, "interact")
	s.expectOnPage("rgb(24, 214, 231)", "getComputedStyle($('.eye')).color")
	s.Lua("mobile.kill(%v)", s.ann)
	closed("death")
	p.Release("KeyQ")
	p.Hold("KeyQ")
	p.Click(ground)
	p.Find("#target-menu", "Nothing to do here")
}
