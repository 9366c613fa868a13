package tests

import (
	"testing"

	"moonstone/engine/geo"
	"moonstone/tests/chromium"
	"moonstone/tests/shardtest"
)

func TestAPhonesBrowserPlaysByTouchAndFindsItsWayByTheMaps(t *testing.T) {
	s := newBrowserScene(t, shardtest.Options{Shipped: true})
	s.page.BecomePhone(390, 760)
	s.enter()
	s.page.Find("#hint", "Tap twice")
	s.shoot("phone-arrival")
	s.page.Tap(s.page.Find("#hint button", "Got it"))
	s.readsTheMaps()
	s.playsByTouch()
	s.tradesByTouch()
}

// closeWindow taps the cross of the only window.
func (s *browserScene) closeWindow() {
	s.fitsTheScreen()
	s.page.Tap(s.page.Find(".window .close", ""))
	s.page.Await("!$('.window')")
}

func (s *browserScene) fitsTheScreen() {
	s.T.Helper()
	if out := chromium.Eval[[]string](s.page, `[...document.querySelectorAll('.window, .menu, #toolbar button, #chat, #minimap')].filter(e =>
		(r => r.left < 0 || r.top < 0 || r.right > innerWidth + 1 || r.bottom > innerHeight + 1)(e.getBoundingClientRect())).map(e => e.textContent)`); len(out) > 0 {
		s.T.Errorf("these run off the screen: %q", out)
	}
}

func (s *browserScene) readsTheMaps() {
	p := s.page
	// The minimap's own pixels: the compass's red north is up and to the right, and the land is drawn.
	p.Await(`(c => (at => at(0.79, 0.16)[0] > 2 * at(0.79, 0.16)[1] && at(0.16, 0.16)[0] < 2 * at(0.16, 0.16)[1] + 1 && at(0.5, 0.75)[0] > 50)(
		(x, y) => c.getContext('2d').getImageData(x * c.width, y * c.height, 1, 1).data))($('#minimap canvas'))`)
	p.Tap(p.Find("#minimap button", ""))
	p.Find(".map header", "Felucca")
	p.Find(".sheet > canvas", "Britain: ")
	p.Find(".sheet > canvas", "Skara Brae: 694 tiles west")
	p.Await("!$('.map .status').textContent")
	s.shoot("phone-map")
	for range 6 {
		p.Tap(p.Find("[aria-label='Zoom in']", ""))
	}
	for _, mark := range []string{"Moongate: ", "healer: ", "banker: ", "The Old Crypt: "} {
		p.Find(".sheet > canvas", mark)
	}
	s.shoot("phone-map-near")
	s.closeWindow()

	wilds := inBritain(0, 48)
	wilds.Z = s.Space.Facet(geo.Felucca).Grid.GroundZ(wilds.X, wilds.Y)
	s.teleport(wilds)
	p.Find("#minimap", "Britain: 48 tiles north")
	s.Lua("mobile.kill(%v)", s.ann)
	p.Await(`/Healer: \d+ tiles [a-z-]+Your corpse: here/.test($('#minimap').textContent)`)
	s.shoot("phone-ghost")
	s.Lua("mobile.resurrect(%s)", chromium.Eval[string](p, "(w => w.contents(0).find(item => item.graphic == w.CORPSE).serial + '')(await import('/js/world.js'))"))
	p.Await("!%s.player.ghost", browserWorld)
}

func (s *browserScene) playsByTouch() {
	p, street := s.page, inBritain(0, 26)
	s.teleport(street)
	s.clearTheStreets()
	goal := inBritain(0, 29)
	p.Tap(s.inTheClear(goal))
	s.arrive(goal)

	// A finger that slides up and to the right steers north, for as long as it is down.
	self := s.onPage(goal)
	p.Touch(chromium.Point{X: self.X + 60, Y: self.Y - 60})
	p.Slide(chromium.Point{X: self.X + 120, Y: self.Y - 120})
	p.Until("Ann to be steered north", func() bool { return s.Where(s.ann).Y <= street.Y })
	p.Lift()
	p.Await("(await import('/js/walk.js')).steering.held < 0 && !%s.player.drawnAt(performance.now() - 300).moving", browserWorld)
	s.teleport(street)

	keeper := s.npcAt("provisioner", inBritain(1, 25))
	p.Touch(s.onMobile(keeper))
	buy := p.Find(".menu button", "Buy")
	p.Lift()
	s.fitsTheScreen()
	p.Tap(buy)
	p.Tap(p.Find(".ware:has([aria-label=bag]) [aria-label='One more']", ""))
	s.fitsTheScreen()
	s.shoot("phone-shop")
	p.Tap(p.Find("form .primary", "Buy"))
	s.awaitLua("1", "#item.find(%v, 'bag')", s.ann)

	p.Tap(p.Find("#toolbar button", "Backpack"))
	bag := p.Find(s.slotOf("item.find(%v, 'bag')[1]", s.ann), "")
	apple := s.slotOf("item.find(%v, 'apple')[1]", s.ann)
	p.Touch(p.Find(apple, ""))
	p.Slide(bag)
	p.Lift()
	s.awaitLua("1", "#item.contents(item.find(%v, 'bag')[1])", s.ann)
	p.Await("!$(%q)", apple)
	bag = p.Find(s.slotOf("item.find(%v, 'bag')[1]", s.ann), "")
	p.DoubleTap(bag)
	p.Find(".window header", "Bag")
	s.shoot("phone-bags")
	p.Tap(p.Find(".window:last-child .close", ""))
	s.closeWindow()

	p.Tap(p.Find("#toolbar button", "Actions"))
	p.Tap(s.onMobile(keeper))
	row := p.Find("[role=menuitem]", "Sell")
	s.shoot("phone-actions")
	p.Tap(row)
	p.Find(".window header", "Sell: ")
	s.closeWindow()

	p.Tap(p.Find("#toolbar button", "More"))
	s.shoot("phone-more")
	p.Tap(p.Find("#toolbar button", "Skills"))
	p.Find(".skills", "Tactics")
	s.closeWindow()

	p.Touch(chromium.Point{X: 150, Y: 500}, chromium.Point{X: 250, Y: 500})
	p.Slide(chromium.Point{X: 125, Y: 500}, chromium.Point{X: 275, Y: 500})
	p.Lift()
	p.Await("%s.view.scale == 1.5", browserView)
	s.Lua("for line = 1, 20 do mobile.message(%v, 'Line ' .. line) end", s.ann)
	p.Tap(p.Find("#say", ""))
	p.Await("$('#journal').clientHeight > 200")
	p.Type("hello\r")
	p.Find("#journal", "Ann: hello")
	p.Await("(j => j.scrollTop + j.clientHeight >= j.scrollHeight - 1)($('#journal'))")
	p.Resize(390, 420) // as the keyboard leaves it
	p.Await("innerHeight == 420 && $('#say').getBoundingClientRect().bottom <= $('#toolbar').getBoundingClientRect().top")
	if s.Where(s.ann) != street {
		s.T.Errorf("menus, drags and a pinch walked Ann to %v", s.Where(s.ann))
	}
}
