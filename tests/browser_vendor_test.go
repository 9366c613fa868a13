package tests

import (
	"testing"

	"moonstone/engine/geo"
	"moonstone/tests/shardtest"
)

func TestABrowserStocksAVendorAndBuysFromAnother(t *testing.T) {
	s := newBrowserScene(t, shardtest.Options{Land: hutLand().Atlas(), Files: map[string]string{
		"templates/items/huts.toml":        hutTemplates,
		"templates/mobiles/clerk.toml":     `mobile = [{ id = "clerk", name = "Clerk", body = 0x190, notoriety = "invulnerable", script_id = "hired_vendor" }]`,
		"scripts/init.lua":                 hutKind,
		"scripts/common/panel.lua":         shippedFile(t, "scripts/common/panel.lua"),
		"scripts/common/stall.lua":         shippedFile(t, "scripts/common/stall.lua"),
		"scripts/mobiles/hired_vendor.lua": shippedFile(t, "scripts/mobiles/hired_vendor.lua"),
	}})
	s.enter()
	p, bob := s.page, s.Join("Bob")
	p.Click(p.Find("button", "Got it"))
	s.Lua(`ann, bob = %v, %v local home = assert(build(ann, 40, 40))
		mobile.teleport(ann, 41, 39, 0) assert(house.set_rank(home, ann, bob, "co_owner")) hers = assert(player_vendor.place(ann, "clerk")) mobile.teleport(ann, 40, 40, 0)
		mobile.teleport(bob, 39, 41, 0) his = assert(player_vendor.place(bob, "clerk")) mobile.teleport(bob, 38, 38, 0)
		item.give(ann, "0x0eed_gold_coin", 100) pebble, coffer = item.create_in(ann, "pebble"), item.create_in(bob, "coffer")`, s.ann, bob.Thing)
	p.Await("%s.drawn.some(e => e.thing.serial == %s)", browserView, s.Lua("return his"))
	s.Lua(`assert(player_vendor.stock(his, bob, coffer)) assert(player_vendor.set_price(his, bob, coffer, 30, "<b>Oak</b>"))`)

	p.Type("b")
	p.Drag(p.Find(s.slotOf("pebble"), ""), s.onPage(geo.Point{X: 41, Y: 39, Z: 8}))
	s.fillIn("250\tSmooth")
	s.shoot("vendor_price")
	s.choose("Sell")
	s.told("It is on sale for 250 gold.")

	p.DoubleClick(s.onPage(geo.Point{X: 39, Y: 41, Z: 8}))
	p.Find(".gump", "Clerk, who sells for Bob")
	s.choose("Open the pack")
	p.Hover(p.Find(s.slotOf("coffer"), ""))
	p.Find("#tooltip", "Seller's note: <b>Oak</b>")
	s.shoot("vendor_pack")
	s.expectOnPage("false", "document.body.textContent.includes('Take all')")
	p.Drag(p.Find(s.slotOf("coffer"), ""), s.onPage(geo.Point{X: 40, Y: 40, Z: 8}))
	p.Find(".gump", "Price: 30 gold")
	s.choose("Buy")
	s.told("for 30 gold")
	s.Expect("true 30", "item.owner(coffer) == ann, player_vendor.info(his).till")
}
