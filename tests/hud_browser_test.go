package tests

import (
	"fmt"
	"testing"
	"testing/fstest"

	"moonstone/tests/chromium"
	"moonstone/tests/shardtest"
)

// awaitHUDPixel waits for a condition on r, g, b and a, at a point of a menu with that screenalign.
func (s *browserScene) awaitHUDPixel(align int, x, y float64, condition string) {
	s.T.Helper()
	s.page.Await(`(({scale, left}) => (([r, g, b, a]) => %s)($('#status').getContext('2d').getImageData(left + %g * scale, %g * scale, 1, 1).data))(
		(await import('/js/hud/hud.js')).placement(%d))`, condition, x, y, align)
}

func (s *browserScene) holdTab(event string) {
	chromium.Eval[bool](s.page, fmt.Sprintf("document.body.dispatchEvent(new KeyboardEvent(%q, {code: 'Tab', bubbles: true}))", event))
}

// reloadHUD replaces the shard's layouts.
func (s *browserScene) reloadHUD(menus map[string]string) {
	files := fstest.MapFS{}
	for name, source := range menus {
		files[name] = &fstest.MapFile{Data: []byte(source)}
	}
	s.Scripts.LayoutFiles = files
	if err := s.Scripts.Reload(fstest.MapFS{}, "scripts").Err(); err != nil {
		s.T.Fatal(err)
	}
}

func TestABrowserSeesHealthChangeOnTheHUDAndPlaysInTheArena(t *testing.T) {
	s := newBrowserScene(t, shardtest.Options{Shipped: true})
	s.enter()
	const healthBarX, healthBarY = 180, 35
	s.awaitHUDPixel(0, healthBarX, healthBarY, "r > 150 && g < 100")
	s.Lua("mobile.set_stats(%v, { hits_max = 800, hits = 300 })", s.ann)
	s.page.Find("#status", "Health 30")
	s.awaitHUDPixel(0, healthBarX, healthBarY, "r < 50 && a > 200")

	gate := inBritain(6, -7)
	s.teleport(inBritain(5, -6))
	s.page.DoubleClick(s.inTheClear(gate.Raised(20)))
	s.page.Find("#status", "You are red")
	s.Lua(`local at = require("common.arena").stand("blue"); mobile.teleport(%v, at.x, at.y, at.z)`, s.ann)
	s.page.Find("#status", "You have the flag")
	at := s.Where(s.ann)
	at.X -= 6
	s.Lua("combat.attack(%v, %v)", s.ann, s.NPC("hind", at))
	s.page.Find("#status", "100%")
	s.rest()
	s.shoot("hud")
	s.holdTab("keydown")
	s.page.Find("#status", "Teams are tied at 0")
	s.awaitHUDPixel(1, 320, 330, "a > 200")
	s.shoot("scoreboard")
	s.holdTab("keyup")
	s.awaitHUDPixel(1, 320, 330, "a == 0")
}

func TestABrowserDrawsEachStyleAfterAReloadAndTheRealSamples(t *testing.T) {
	s := newBrowserScene(t, shardtest.Options{})
	s.enter()
	menu := "menuDef { rect 100 100 0 0 visible 1\n"
	for i := range 6 {
		menu += fmt.Sprintf(`itemDef { rect %d 0 60 60 style %d backcolor 1 0 0 1 background "grad" forecolor 0 1 0 1 visible 1 }
			itemDef { rect %[1]d 70 60 60 border %[3]d bordersize 4 bordercolor 0 0 1 1 text "Aa" textstyle %[2]d textalign %[4]d textalignx 30 textaligny 40 visible 1 }
			`, i*70, i, i%5, i%3)
	}
	s.reloadHUD(map[string]string{"ui/styles.menu": menu + `itemDef { rect 110 40 20 20 style 1 backcolor 1 1 0 1 text "On top" textaligny 120 visible 1 } }`})
	s.page.Find("#status", "On top")
	for _, probe := range []struct {
		x, y float64
		want string
	}{
		{130, 130, "a == 0"}, {180, 130, "r == 255 && g == 0"}, {220, 150, "r == 255 && g == 255"}, // empty, filled, and the last item
		{270, 130, "r == 255 && a == 255"}, {242, 130, "a < 80"}, {340, 105, "r == 0 && g > 250"}, // gradient, and a tinted shader
		{410, 130, "a > 100 && a < 200"}, {480, 130, "a == 255"}, // team colour and cinematic
		{130, 172, "a == 0"}, {200, 172, "b == 255"}, {172, 222, "b == 255"}, // no border, and a full one
		{270, 172, "b == 255"}, {242, 222, "a == 0"}, {340, 172, "a == 0"}, {312, 222, "b == 255"}, // horizontal and vertical
		{410, 228, "a == 255"}, {382, 228, "a < 80"}, // gradient
	} {
		s.awaitHUDPixel(1, probe.x, probe.y, probe.want)
	}
	s.shoot("hud-styles")

	s.reloadHUD(hudSamples(t))
	match := `hud.match("m", { type = %q, red = { score = 2 }, blue = { score = 1, carrier = %v }, players = { { serial = %[2]v, team = "red", score = 31 } } })`
	s.Lua(match, "ctf", s.ann)
	s.page.Find("#status", "31")
	s.awaitHUDPixel(1, 20, 470, "r > b + 50")
	s.shoot("sample-hud")
	s.holdTab("keydown")
	s.page.Find("#status", "Ann 31")
	s.awaitHUDPixel(1, 200, 80, "b > 150 && r < 50")
	s.shoot("sample-teams")
	s.Lua(match, "ffa", s.ann)
	s.page.Find("#status", "Place 1 with 31")
	s.awaitHUDPixel(1, 200, 80, "b < 60 && a > 200")
	s.shoot("sample-scores")
}
