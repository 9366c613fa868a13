package tests

import (
	"fmt"
	"strings"
	"testing"

	"moonstone/components"
	"moonstone/net/bot"
	"moonstone/tests/chromium"
	"moonstone/tests/shardtest"
)

const overviewCamera = "(await import('/operator/js/camera.js'))"

// refusalsExpected passes over the line that Chromium's console has for each 403.
type refusalsExpected struct{ testing.TB }

func (r refusalsExpected) Errorf(format string, args ...any) {
	if text := fmt.Sprintf(format, args...); !strings.Contains(text, "status of 403") {
		r.Error(text)
	}
}

func signInToWatch(p *chromium.Page, name string) {
	p.Click(p.Find("[name=account]", ""))
	p.Type(name + "\t" + hostedPassword + "\r")
}

func TestInABrowserAPlayerIsRefusedTheOperatorsViewAndAnAdministratorInspectsAnNPC(t *testing.T) {
	chromium.Require(t)
	h, walker := hostWatched(t)
	h.do(func() { h.world.Props.Set(h.world.Store.Find(components.Serial(walker)), "rested_at", 1798509159.0) })
	h.enter(bot.Options{Account: "ann"})
	p := chromium.Open(refusalsExpected{t}, h.ViewURL())
	screens := browserScene{World: &shardtest.World{T: t}, page: p}

	p.Navigating(func() { signInToWatch(p, "ann") })
	p.Find("#notice", "for staff")
	screens.shoot("operator-refused")

	p.Navigating(func() { signInToWatch(p, "root") })
	p.Find("#census", "2 NPCs · 25 sectors awake")
	p.Find("#online", "1 player online")
	p.Click(p.Find("#players button", "ann"))
	p.Find("#entity h2", "ann")
	onPage := func(x, y int) chromium.Point {
		return chromium.Eval[chromium.Point](p, fmt.Sprintf(
			"(([X, Y]) => ({X, Y: Y + $('#map').getBoundingClientRect().top}))(%s.toCanvas(%d.5, %d.5))", overviewCamera, x, y))
	}
	p.Drag(onPage(90, 100), onPage(85, 100))
	p.Await("Math.floor(%s.camera.x) == 105", overviewCamera)
	p.Click(p.Find("#zoom-in", ""))
	p.Await("(await import('/operator/js/map.js')).scene.nearby?.marks.some(mark => mark.x == 105)")
	p.Click(onPage(105, 104))
	p.Find("#entity h2", "<b>Orc</b>")
	p.Find("#entity p", "3 steps to 108, 104")
	p.Find("#entity dd", `Template="mark"`)
	p.Find("#entity dd", "1798509159 (2026-12-29 01:52:39 UTC)")
	screens.expectOnPage("false", "$('#entity').textContent.includes('Role=')")

	const pixel = "$('#map').getContext('2d').getImageData(...%s.toCanvas(%v, %v), 1, 1).data"
	p.Await(pixel+".join() == '255,243,107,255'", overviewCamera, 107, 104.5) // the path
	p.Await(pixel+"[3] == 255", overviewCamera, 110, 98)                      // the land
	p.Find("#systems li", "visibility")
	p.Find("#scripts li", "init.lua")
	p.Await("(c => c.getContext('2d').getImageData(c.width - 2, c.height - 1, 1, 1).data[3])($('#systems canvas'))")
	screens.shoot("operator-entity")

	const cutOff = `(li => { li.firstChild.textContent = 'mobiles/townsfolk/a_rather_long_name_for_a_script.lua'
		return [...document.querySelectorAll('li, li span, figcaption')].some(e => e.scrollWidth > e.clientWidth + 1 || e.getBoundingClientRect().right > innerWidth)
	})($('#scripts li'))`
	screens.expectOnPage("false", cutOff)
	p.Resize(390, 1300)
	screens.expectOnPage("false", cutOff)
	screens.shoot("operator-narrow")

	p.Navigating(func() { h.console("ban root 2h too curious", "banned") })
	p.Find("#notice", "too curious. The ban ends in 2 hours.")
	p.Navigating(func() { signInToWatch(p, "root") })
	p.Find("#notice", "too curious. The ban ends in 2 hours.")
}
