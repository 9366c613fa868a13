package tests

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"moonstone/engine/geo"
	"moonstone/tests/chromium"
	"moonstone/tests/shardtest"
)

// inBritain is a point on the ground, so far from the moongate.
func inBritain(dx, dy int) geo.Point {
	return geo.Point{X: britainGate.X + dx, Y: britainGate.Y + dy, Z: britainGate.Z}
}

func TestABrowserPlaysTheShippedShard(t *testing.T) {
	s := newBrowserScene(t, shardtest.Options{Shipped: true})
	p := s.page
	s.enter()
	s.shoot("arrival")
	if chromium.Eval[bool](p, "$('#journal').textContent.includes('export client')") {
		t.Error("the browser was given the notice that is for UO clients")
	}

	s.teleport(inBritain(-16, 0))
	p.Type(kb.ArrowUp)
	s.arrive(inBritain(-17, -1))

	// The route leads through the bank's door, which the client opens.
	p.Click(s.inTheClear(inBritain(-17, -8)))
	s.arrive(inBritain(-17, -8))
	p.Type("\rbank\r")
	p.Find("#journal", "Ann: bank")
	p.Find(".window header", "Bank box")
	p.Type("b")
	box := "[data-container='" + chromium.Eval[string](p, "$('[data-container]').dataset.container") + "']"
	p.Drag(p.Find(".slot", "1000"), p.Find(box, ""), chromedp.ModifierShift)
	p.Find("[name=amount]", "")
	s.shoot("split")
	p.Type("300\r")
	s.awaitLua("300", "bank.balance(%v)", s.ann)
	p.Find("#status", "700 gold")
	p.Type("p")
	p.Find(".portrait", "")
	p.Hover(p.Find(box+" .slot", "300"))
	p.Find("#tooltip", "300 gold")
	s.shoot("bank")

	shirt := chromium.Eval[string](p, "(await import('/js/world.js')).wornOn("+s.ann.String()+", 5).serial + ''")
	slot := "[data-serial='" + shirt + "']"
	p.Drag(p.Find(slot, ""), p.Find(box, ""))
	p.Drag(p.Find(box+" "+slot, ""), p.Find(".portrait", ""))
	p.Find(".worn "+slot, "")
	p.Type(kb.Escape + kb.Escape + kb.Escape)

	s.teleport(inBritain(-22, -7))
	p.Click(s.inTheClear(inBritain(-22, -11).Raised(20)))
	s.arrive(inBritain(-22, -11).Raised(17))
	s.shoot("upstairs")

	// A double click on a far item walks to it first.
	s.teleport(inBritain(4, 1))
	s.Lua("world.set_global_light(24)")
	p.DoubleClick(s.inTheClear(inBritain(0, 0).Raised(20)))
	p.Find(".gump", "Minoc")
	s.shoot("moongate")
	for _, label := range []string{"Ilshenar", "Honor"} {
		p.Find(".gump .part", label)
		p.Click(chromium.Eval[chromium.Point](p, fmt.Sprintf(`(r => ({X: r.x - 20, Y: r.y + 9}))(
			[...document.querySelectorAll('.gump .part')].find(e => !e.hidden && e.textContent == %q).getBoundingClientRect())`, label)))
	}
	p.Await("%s.facet == %d", browserWorld, geo.Ilshenar)
	s.rest()
	s.shoot("ilshenar")
}

const browserDialogs = `
function show(player)
    local g = gump.create("survey", 420, 80)
    g:background { gump = 9200, width = 340, height = 230 }
    g:html { x = 20, y = 15, width = 290, height = 40, text = "<b>Well met</b><img src=x onerror=alert(1)> " .. gump.escape("<i>friend</i>") }
    g:item { x = 280, y = 60, item = 0xEED }
    g:page()
    g:text { x = 60, y = 70, text = "Go on" }
    g:button { x = 20, y = 70, up = 4005, down = 4007, page = 2 }
    g:page()
    g:checkbox { x = 20, y = 70, switch = 7, bind = "ticked" }
    g:text { x = 60, y = 70, text = "<u>Tick me</u>", hue = 52 }
    g:text_entry { x = 20, y = 110, width = 200, height = 24, entry = 1, bind = "words" }
    g:button { x = 20, y = 180, up = 4023, down = 4025, on_click = function(_, _, args) answer = args.words .. " " .. tostring(args.ticked) end }
    gump.send(player, g, {})
end
`

func TestABrowserAnswersDialogsAndKeepsTextAsText(t *testing.T) {
	s := newBrowserScene(t, shardtest.Options{Files: map[string]string{
		"scripts/init.lua":            browserDialogs,
		"templates/mobiles/mark.toml": "[[mobile]]\nid = \"mark\"\nname = \"<b>Orc</b>\"\nbody = 17\n",
	}})
	p := s.page
	s.enter()
	orc := s.NPC("mark", geo.Point{X: shardtest.Start.X + 1, Y: shardtest.Start.Y - 1})

	p.Type("\r<img src=x> &amp;\r")
	p.Find("#journal", "Ann: <img src=x> &amp;")
	p.Hover(s.onMobile(orc))
	p.Find("#tooltip", "<b>Orc</b>")
	s.Lua("show(%v)", s.ann)
	p.Find(".gump .html", "Well met <i>friend</i>")
	p.Click(p.Find(".gump button.part", "›"))
	p.Find(".gump", "<u>Tick me</u>")
	p.Click(p.Find(".gump [type=checkbox]", ""))
	p.Click(p.Find(".gump input:not([type])", ""))
	p.Type("sword")
	s.shoot("gump")
	if chromium.Eval[bool](p, "$('#game :is(img, b, i, u)') !== null") {
		t.Error("text became markup")
	}
	p.Click(p.Find(".gump button", "✓"))
	s.awaitLua("sword true", "answer")

	s.Lua("prompt.ask(%v, function(text) answer = text end)", s.ann)
	p.Await("document.activeElement.id == 'say'")
	p.Type("Petrel\r")
	s.awaitLua("Petrel", "answer")

	s.Lua("target.pick(%v, function(picked) answer = picked.serial end)", s.ann)
	p.Await("$('.aiming')")
	p.Click(s.onMobile(orc))
	s.awaitLua(orc.String(), "answer")

	s.Lua(`old_menu.question(%v, "Which way?", { "North", "South" }, function(choice) answer = choice end)`, s.ann)
	south := p.Find("button", "South")
	p.RightClick(s.onMobile(s.ann))
	paperdoll := p.Find(".menu button", "Open the paperdoll")
	s.shoot("menus")
	p.Click(paperdoll)
	p.Find(".portrait", "")
	p.Click(south)
	s.awaitLua("2", "answer")

	s.Lua("effect.lightning(%v) mobile.kill(%v)", s.ann, s.ann)
	p.Await("%s.player.ghost", browserWorld)
	p.Find("#status", "Health 0 /")
	s.shoot("death")

	p.Click(p.Find("button", "Log out"))
	s.logIn("wrong")
	p.Find("#notice", "password is wrong")
	s.logIn("secret")
	remove := p.Find("button", "Delete")
	s.shoot("characters")
	p.Click(remove)
	p.Click(p.Find("button", "Delete for ever"))
	p.Find("h2", "A new character")
}
