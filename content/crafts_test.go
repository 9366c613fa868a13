package content

import (
	"maps"
	"strings"
	"testing"

	"moonstone/content/template"
)

const (
	smithFile = "data/crafts/smith.toml"
	smithHead = "id = 'smith'\nname = 'Smith'\nskill = 'blacksmith'\n[[group]]\nname = 'All'\n[[group.recipe]]\n"
	nailHead  = smithHead + "item = 'nail'\nskill_min = -5\nskill_max = 20\n"
	oreHead   = "[[resource]]\nid = 'ore'\narea = 8\namount_min = 2\n"
)

func smithy(more files) files {
	shard := files{mobiles: cat, "templates/items/a.toml": `item = [{id = "ore", item_id = 1}, {id = "bar", item_id = 2}, {id = "nail", item_id = 3}, {id = "slag", item_id = 4}]`}
	maps.Copy(shard, more)
	return shard
}

func TestMistakesInHarvestsAndCraftsHaveTheirLines(t *testing.T) {
	for _, c := range []struct{ file, text, want string }{
		{harvestFile, oreHead, ":1: this resource needs amount_max"},
		{harvestFile, oreHead + "amount_max = 1", ":5: amount_max is 1, which is less than amount_min"},
		{harvestFile, oreHead + "amount_max = 3\nrespawn_max_minutes = 10081", ":6: respawn_max_minutes must be"},
		{harvestFile, oreHead + "amount_max = 3\nvein = [{id = 'a', weight = 0}]", ":6: weight must be"},
		{harvestFile, oreHead + "amount_max = 3\nvein = [{id = 'a', weight = 1},\n{id = 'a', weight = 1}]", `:7: the resource has the vein "a" already`},
		{harvestFile, oreHead + "amount_max = 3\n" + oreHead + "amount_max = 3", `:7: the resource "ore" is already declared at data/harvest.toml:1`},
		{smithFile, nailHead, ":6: this recipe needs resources"},
		{smithFile, nailHead + "resources = []", ":10: resources is empty"},
		{smithFile, nailHead + "resources = ['barr']", `:10: "barr" is neither a resource of data/crafts/resources.toml nor an item template; did you mean "bar"?`},
		{smithFile, nailHead + "resources = [{resource = 'bar', amount = 0}]", ":10: amount must be"},
		{smithFile, nailHead + "resources = ['bar']\nspell = 'heal'", `:11: no spell of data/spells.toml has the key "heal"`},
		{smithFile, nailHead + "resources = ['bar']\nskills = [{skill = 'minning', min = 0, max = 1}]", `:11: unknown skill "minning"`},
		{smithFile, smithHead + "item = 'nail'\nskill_min = 5\nskill_max = 151\nresources = ['bar']", ":9: skill_max must be"},
		{smithFile, "tools = ['ore',\n'ore']\n" + nailHead + "resources = ['bar']", `:2: "ore" is already a tool`},
		{resourcesFile, "[[resource]]\nid = 'a'\ntemplates = ['baar']", `:3: unknown item template "baar"`},
		{resourcesFile, "[[resource]]\nid = 'a'\ntemplates = ['bar']\nmaterials = [{template = 'ore', name = 'raw'}]", ":4: a resource has templates"},
		{resourcesFile, "conversion = [{from = 'ore', to = 'bar', with = 'forge'},\n{from = 'ore', to = 'slag', with = 'forge'}]", ":2: line 1 already says"},
	} {
		if _, problems := Load(smithy(files{c.file: c.text}).fs()); len(problems) != 1 || !strings.Contains(problems.String(), c.file+c.want) {
			t.Errorf("%q: got %v, want %s", c.text, problems, c.want)
		}
	}
}

func TestGoldFromNothingIsFoundThroughChainsOfRecipes(t *testing.T) {
	const (
		shop  = "templates/shops/a.toml"
		smelt = "resource = [{id = 'metal', templates = ['slag', 'bar']}]\nconversion = [{from = 'ore', to = 'bar', gives = 2, with = 'forge'},\n"
		nails = nailHead + "amount = 3\nresources = [{resource = 'metal', amount = 3}]"
	)
	pays := func(price string) string {
		return "[[shop]]\nid = 's'\nvendors = ['cat']\nbuy = [{item = 'ore', price = 10}, {item = 'slag', price = 50}]\nsell = [{item = 'nail', price = " + price + "}]"
	}
	for name, c := range map[string]struct{ price, conversions, recipe, want string }{
		"an even trade": {"5", "]", nails, ""},
		"a chain": {"6", "]", nails, shop + `:1: warning: this shop pays 6 for "nail", which can be made for 5 ` +
			"(buy ore for 10 at templates/shops/a.toml:1, make bar at data/crafts/resources.toml:2, make nail at data/crafts/smith.toml:6)"},
		"a ring that multiplies": {"1", "{from = 'bar', to = 'ore', with = 'axe'}]", nails, "make ore at data/crafts/resources.toml:3"},
		"a ring that does not":   {"5", "{from = 'bar', takes = 2, to = 'ore', with = 'axe'}]", nails, ""},
		"what no shop sells":     {"99", "]", nailHead + "resources = ['bar', 'door']", ""},
		"coining":                {"1", "{from = 'bar', to = '0x0eed_gold_coin', gives = 6, with = 'anvil'}]", nails, "resources.toml:3: warning: a gold coin can be made"},
	} {
		_, problems := Load(smithy(files{shop: pays(c.price), resourcesFile: smelt + c.conversions, smithFile: c.recipe}).fs())
		if (len(problems) == 0) != (c.want == "") || !strings.Contains(problems.String(), c.want) {
			t.Errorf("%s: got %v, want %s", name, problems, c.want)
		}
	}
}

func TestTheShippedShopsSellEveryToolAndBuyEveryProductAtNoGain(t *testing.T) {
	catalog, problems := Load(Default())
	if len(problems) > 0 || len(catalog.Trades.Crafts) != 9 {
		t.Fatalf("%d crafts: %v", len(catalog.Trades.Crafts), problems)
	}
	sold, bought := map[*template.Item]bool{}, map[*template.Item]bool{}
	for _, shop := range catalog.Shops {
		for _, ware := range shop.Wares {
			sold[ware.Item] = true
		}
		for _, bid := range shop.Bids {
			bought[bid.Item] = true
		}
	}
	for tool := range catalog.Trades.ByTool {
		if !sold[tool] {
			t.Errorf("no shop sells %s", tool.ID)
		}
	}
	for _, p := range processes(catalog) {
		if !bought[p.product] {
			t.Errorf("no shop buys %s", p.product.ID)
		}
	}
}

func FuzzCraftFiles(f *testing.F) {
	f.Add(nailHead+"resources = ['metal']", "resource = [{id = 'metal', materials = [{template = 'bar', name = 'a'}]}]\nconversion = [{from = 'ore', to = 'bar', with = 'a'}]", oreHead)
	f.Fuzz(func(t *testing.T, craft, resources, harvest string) {
		_, problems := Load(smithy(files{smithFile: craft, resourcesFile: resources, harvestFile: harvest}).fs())
		for _, p := range problems {
			if p.File == "" || p.Line < 1 {
				t.Errorf("%v has no place", p)
			}
		}
	})
}
