package tests

import (
	"fmt"
	"testing"
	"time"

	"moonstone/engine/geo"
	"moonstone/tests/chromium"
)

func TestABrowserBuysAHouseFurnishesItAndTradesItAway(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes a browser and the shipped world")
	}
	s := aloneInBritain(t)
	p, carpenter := s.page, s.beside("carpenter", 2, -2)
	s.Lua("ann = %v; item.give(ann, %q, 35000); bank.deposit(ann, 35000)", s.ann, coinID)
	p.RightClick(s.onMobile(carpenter))
	p.Click(p.Find(".menu button", "Buy"))
	p.Await(`(e => (e?.scrollIntoView(), e))($(".ware [aria-label='deed to a small house']"))`)
	p.Click(p.Find(".ware:has([aria-label='deed to a small house']) [aria-label='One more']", ""))
	s.shoot("house-buy")
	p.Click(p.Find("form .primary", "Buy"))
	s.awaitLua("1", "item.count(ann, 'small_house_deed')")

	site := geo.Point{X: 1377, Y: 1945}
	_, _ = fmt.Sscan(s.Lua("return world.land(0, %d, %d).z", site.X, site.Y), &site.Z)
	at := func(x, y, z int) geo.Point { return geo.Point{X: site.X + x, Y: site.Y + y, Z: site.Z + z} }
	s.teleport(at(1, 6, 0))
	p.Type("b")
	p.DoubleClick(p.Find(s.slotOf("item.find(ann, 'small_house_deed')[1]"), ""))
	p.Find("#aiming", "Choose a place")
	p.Hover(s.onPage(at(0, 4, 0)))
	p.Await("(await import('/js/placement.js')).site?.x == %d", site.X)
	p.Click(s.onPage(at(0, 4, 0)))
	s.told("The house is yours.")
	s.Lua("home = house.owned(ann)[1]; chest, lamp = item.create_in(ann, 'wooden_chest'), item.create_in(ann, 'apple')")
	thing := func(expression string) chromium.Point {
		s.rest() // the view may still be moving, or waiting for the house's shape
		return s.whereDrawn(hutSerial(s.World, expression))
	}
	sign := func(label string) {
		p.DoubleClick(thing("house.info(home).sign"))
		p.Find(".gump", "Owner: Ann")
		s.shoot("house-sign")
		s.choose(label)
	}
	sign("Rename the house")
	s.told("What should the sign say?")
	p.Type("<b>Nook</b>\r")
	s.told("The sign is repainted.")
	sign("Cut a key")
	s.told("A key is in your backpack.")

	p.Click(s.onPage(at(0, 1, 7)))
	s.arrive(at(0, 1, 7)) // through its locked door
	p.Drag(p.Find(s.slotOf("chest"), ""), s.onPage(at(-2, 1, 7)))
	s.awaitLua("true", "item.location(chest) ~= nil")
	p.Await("!$(%q)", s.slotOf("chest")) // the other slots move up when it goes
	p.Drag(p.Find(s.slotOf("lamp"), ""), s.onPage(at(0, -1, 7)))
	s.awaitLua("true", "item.location(lamp) ~= nil")
	s.say("I wish to lock this down")
	p.Find("#aiming", "")
	p.Click(thing("lamp"))
	s.told("It is locked down.")
	s.say("I wish to secure this")
	p.Find("#aiming", "")
	p.Click(thing("chest"))
	p.Find(".gump", "Who may open it?")
	s.shoot("house-secure")
	s.choose("The owner alone")
	p.Hover(thing("chest"))
	p.Find("#tooltip", "Secure, for the house's owner")

	s.teleport(at(0, 4, 2))
	fay := s.Join("Fay")
	fay.Teleport(at(-1, 5, 0))
	sign("Trade the house")
	p.Find("#aiming", "")
	p.Click(s.onMobile(fay.Thing))
	p.Find(".trade .mine", "with 2 things kept")
	s.Run(time.Second)
	fay.Do(fay.AcceptTrade(true))
	p.Find(".trade .theirs .yes", "")
	s.shoot("house-trade")
	p.Click(p.Find(".trade button", "Accept"))
	s.told("The house is no longer yours.")
	s.rest()
	s.Expect("Fay nil", "house.info(home).owner_name, house.of(ann)")
	p.Hover(thing("house.info(home).sign"))
	p.Find("#tooltip", "Owner: Fay")
	p.Find("#tooltip", "<b>Nook</b>")
	s.shoot("house-sold")
}

// whereDrawn is a point at which a click picks an item.
func (s *browserScene) whereDrawn(serial uint32) chromium.Point {
	s.T.Helper()
	s.page.Await(`window.spot = (({ drawn, pick, toPage }) => {
		const thing = drawn.find(e => e.thing.serial == %d)?.thing, foot = thing && toPage(thing);
		const hits = Array.from({ length: thing ? 441 : 0 }, (_, i) => ({X: foot.x + i %% 21 * 4 - 40, Y: foot.y - Math.floor(i / 21) * 5 + 10}))
			.filter(p => pick(p.X, p.Y, other => other.serial)?.serial == thing.serial);
		return hits[hits.length >> 1];
	})(%s)`, serial, browserView)
	return chromium.Eval[chromium.Point](s.page, "window.spot")
}
