package tests

import (
	"strings"
	"testing"
	"time"

	"moonstone/engine/geo"
	"moonstone/internal/doctest"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/tests/shardtest"
)

const clerkTemplate = `mobile = [{ id = "clerk", name = "Clerk", body = 0x190, notoriety = "invulnerable" }]`

// stallShard has Ann's public hut, in which her vendor offers a pebble for 70,000 gold, and Bob, who has that.
func stallShard(t *testing.T, script string) (w *shardtest.World, ann, bob *shardtest.Player) {
	w = hutShard(t, hutLand(), map[string]string{"templates/mobiles/clerk.toml": clerkTemplate, "scripts/init.lua": hutKind + "\n" + script}, nil)
	ann, bob = w.Join("Ann"), w.Join("Bob")
	w.Lua(`ann, bob = %v, %v home = assert(build(ann, 40, 40))`, ann.Thing, bob.Thing)
	ann.Teleport(geo.Point{X: 40, Y: 40})
	w.Lua(`assert(house.set_public(home, ann, true)) vendor, pebble = assert(player_vendor.place(ann, "clerk")), item.create_in(ann, "pebble")`)
	bob.Teleport(geo.Point{X: 41, Y: 40})
	w.Run(100 * time.Millisecond)
	w.Lua(`assert(player_vendor.stock(vendor, ann, pebble)) assert(player_vendor.set_price(vendor, ann, pebble, 70000, "<b>Rare</b>\n"))
		for _ = 1, 2 do assert(item.give(bob, "0x0eed_gold_coin", 35000)) bank.deposit(bob, 35000) end
		function buy() return player_vendor.buy(vendor, bob, pebble, player_vendor.quote(vendor, pebble).token) end`)
	return w, ann, bob
}

func TestAVendorsPricesAreTextAndItsTakingsOutliveItsOwner(t *testing.T) {
	w, ann, bob := stallShard(t, doctest.Blocks(t, "player-vendors.md", "lua")[0])
	pebble := hutSerial(w, "pebble")
	bob.Do(bob.Send(uo.Use{Serial: hutSerial(w, "mobile.backpack(vendor)")}))
	bob.Do(bob.Send(uo.TooltipRequest{Serials: []uint32{pebble}}))
	lines := bot.Get(bob.Bot, func(v *bot.View) []uo.TooltipLine { return v.Tooltips[pebble].Lines })
	if len(lines) != 3 || lines[1].Args != "Price: 70000 gold" || strings.Contains(lines[2].Args, "<") || !strings.Contains(lines[2].Args, "Rare") {
		t.Errorf("the tooltip is %+v", lines)
	}

	w.Lua(`old = player_vendor.quote(vendor, pebble).token item.set_prop(pebble, "charges", 0)`)
	w.Expect("false", `(player_vendor.buy(vendor, bob, pebble, old))`)
	w.Expect("true 70000 0", `buy(), player_vendor.info(vendor).till, bank.balance(bob)`)
	w.Until(time.Second, "the manual's script", func() bool { return bob.Heard("A bargain at 70000 gold!") })

	w.Lua(`assert(player_vendor.stock(vendor, ann, item.create_in(ann, "pebble")))`)
	ann.Leave()
	if err := w.Roster.Delete(w.Store.Player.Get(ann.Entity).AccountID, 0); err != nil {
		t.Fatal(err)
	}
	w.Restart()
	heir := w.Join("Ann")
	w.Until(time.Second, "the news", func() bool { return heir.Heard("Your vendor Clerk has left with its owner.") })
	w.Expect("70000", `bank.balance(%v)`, heir.Thing)
	if kept := w.Inventory.LoadIn(w.Factory.BankBox(heir.Entity)).Items; kept != 3 {
		t.Errorf("the bank box has %d items, want a crate with a pebble and a check", kept)
	}
}

func TestAVendorLeavesAHouseThatChangesHands(t *testing.T) {
	w, ann, bob := stallShard(t, `events.on("player_vendor_closed", function(e) why = e.reason end)`)
	w.Expect("false", `(player_vendor.evict(vendor, bob))`)
	w.Lua(`assert(house.offer(home, ann, bob))`)
	w.Run(600 * time.Millisecond)
	ann.Do(ann.AcceptTrade(true))
	bob.Do(bob.AcceptTrade(true))
	w.Run(200 * time.Millisecond)
	w.Expect("transferred true nil", `why, item.owner(pebble) == ann, mobile.name(vendor)`)

	w.Lua(`assert(house.set_rank(home, bob, ann, "co_owner")) vendor = assert(player_vendor.place(ann, "clerk")) assert(player_vendor.evict(vendor, bob))`)
	w.Run(200 * time.Millisecond)
	w.Expect("evicted", "why")
}
