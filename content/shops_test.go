package content

import (
	"strings"
	"testing"

	"moonstone/content/template"
	"moonstone/engine/geo"
)

func TestMistakesInShopsTamingComponentsAndMessagesHaveTheirLines(t *testing.T) {
	const shops, head = "templates/shops/a.toml", "[[shop]]\nid = 's'\nvendors = ['cat']\n"
	for _, c := range []struct{ file, text, want string }{
		{shops, head + "buy = [{item = 'dor', price = 1}]", `:4: unknown item template "dor"`},
		{shops, head + "buy = [{item = 'door'}]", ":4: this buy needs price"},
		{shops, head + "buy = ['door']", `:4: the item "door" has no buy_price`},
		{shops, head + "sell = ['dor']", `:4: unknown item template "dor"`},
		{mobiles, cat + "sounds = 65533", ":4: sounds must be"},
		{shops, head + "sell = [{item = 'door', price = 65536}]", ":4: price must be"},
		{shops, head + "sell = [{item = 'bank_check', price = 1}]", ":4: \"bank_check\" is money"},
		{shops, head + "buy = [{item = 'door', price = 1}]\nsell = [{item = 'door', price = 2}]", ":1: warning: this shop pays 2"},
		{shops, head + "buy = []\n[[shop]]\nid = 't'\nvendors = ['cat']\nbuy = []", `:7: "cat" already keeps the shop "s"`},
		{mobiles, cat + "taming.min_skill = 120.5", ":4: min_skill must be"},
		{mobiles, cat + "taming.foods = ['meet']", ":4: warning: no item template"},
		{mobiles, cat + "components.a.b = ['north']", ":4: b must be a point"},
		{template.MessagesFile, "[messages]\nhello = 'a'", ":2: the key of a message"},
	} {
		shard := files{mobiles: cat}
		shard[c.file] = c.text
		if _, problems := Load(shard.fs()); len(problems) != 1 || !strings.Contains(problems.String(), c.file+c.want) {
			t.Errorf("%q: got %v, want %s", c.text, problems, c.want)
		}
	}
}

func TestAShopBuysBackItsWaresAtHalfItsLowestPrice(t *testing.T) {
	catalog := mustLoad(t, files{mobiles: cat, "templates/items/a.toml": `item = [
  {id = "pot", item_id = 1, buy_price = 11}, {id = "pan", item_id = 2, buy_price = 30, sell_price = 4},
  {id = "pin", item_id = 3, buy_price = 1},
]`, "templates/shops/a.toml": `[[shop]]
id = "s"
vendors = ["cat"]
buy = [{item = "pot", price = 40, hue = 5}, "pot", "pan", "pin"]
sell = ["pan"]
buys_back = true`}.fs())
	shop, bids := catalog.Mobile("cat").Shop, map[string]int{}
	for _, bid := range shop.Bids {
		bids[bid.Item.ID] += bid.Price
	}
	same(t, "bids", bids, map[string]int{"pot": 5, "pan": 4})
	same(t, "the price of a bare id", shop.Wares[1].Price, 11)
}

func TestOneNumberGivesFiveSoundsInARow(t *testing.T) {
	heir := mustLoad(t, files{mobiles: cat + "sounds = 0x69\n[[mobile]]\nid = 'heir'\nbase_id = 'cat'\nsounds.idle = 7"}.fs()).Mobile("heir")
	for kind, want := range map[string]int{"start_attack": 0x69, "idle": 7, "attack": 0x6B, "hurt": 0x6C, "death": 0x6D} {
		got, _ := heir.Sound(kind)
		same(t, kind, got, want)
	}
}

func TestTamingAndComponentsAreInheritedByKey(t *testing.T) {
	catalog := mustLoad(t, files{mobiles: cat + `taming = {min_skill = 29.1, foods = ["door"]}
components = {patrol = {pause = 1, points = ["(1, 2, -3)"]}, shy = {}}
[[mobile]]
id = "heir"
base_id = "cat"
taming.slots = 2
components = {patrol.pause = -2.5, shy = false}`}.fs())
	heir := catalog.Mobile("heir")
	same(t, "taming", *heir.Taming, template.Taming{MinSkill: 29.1, Slots: 2, Foods: []string{"door"}})
	same(t, "components", heir.Components, []template.Component{{Name: "patrol", File: mobiles, Line: 10, Fields: []template.ComponentField{
		{Name: "pause", File: mobiles, Line: 10, Value: -2.5},
		{Name: "points", File: mobiles, Line: 5, Value: []geo.Point{{X: 1, Y: 2, Z: -3}}},
	}}})
	same(t, "the base's pause", catalog.Mobile("cat").Components[0].Fields[0].Value, any(1.0))
}

func TestNoShippedShopPaysWhatAnotherAsks(t *testing.T) {
	shops, pairs := mustLoad(t, Default()).Shops, 0
	for _, seller := range shops {
		for _, ware := range seller.Wares {
			for _, buyer := range shops {
				for _, bid := range buyer.Bids {
					if bid.Item != ware.Item {
						continue
					}
					if pairs++; bid.Price >= ware.Price {
						t.Errorf("%s asks %d for %s, and %s pays %d", seller.ID, ware.Price, bid.Item.ID, buyer.ID, bid.Price)
					}
				}
			}
		}
	}
	if pairs == 0 {
		t.Error("nothing is both bought and sold")
	}
}
