package content

import (
	"math"
	"slices"
	"testing"
	"time"

	"moonstone/content/template"
	"moonstone/engine/random"
)

func TestMobileMergesTablesAndReplacesTheRest(t *testing.T) {
	catalog := mustLoad(t, files{
		mobiles: `[[mobile]]
id = "heir"
base_id = "base"
body = 201
skills = {Magery = 9, eval_int = 7}
resistances.cold = 2
sounds.death = 6
tags.b = "new"
equipment = [{items = ["bank_box"]}]`,
		"templates/mobiles/z.toml": `[[mobile]]
id = "base"
body = 400
strength = 55
flee_at = 0
skills = {magery = 1, alchemy = 2}
resistances.fire = 1
sounds.idle = 5
tags = {a = "kept", b = "old"}
equipment = [{items = ["door"]}, {items = ["door"]}]`,
	}.fs())
	base, heir, stream := catalog.Mobile("base"), catalog.Mobile("heir"), random.New(1, 1)
	same(t, "skills", heir.RollSkills(&stream), [template.Skills]int{0: 2, 16: 7, 25: 9})
	same(t, "the base's skills", base.RollSkills(&stream), [template.Skills]int{0: 2, 25: 1})
	same(t, "tags", []map[string]string{base.Tags, heir.Tags}, []map[string]string{{"a": "kept", "b": "old"}, {"a": "kept", "b": "new"}})
	same(t, "sounds", heir.Sounds, [template.SoundKinds]template.Optional[int]{1: template.Some(5), 4: template.Some(6)})
	same(t, "equipment", len(heir.Equipment), 1)
	same(t, "absence", []bool{heir.FleeAt.Set, heir.BleedChance.Set}, []bool{true, false})
	same(t, "notoriety", []template.Notoriety{base.Notoriety, heir.Notoriety}, []template.Notoriety{template.Innocent, template.Attackable})
	same(t, "opens doors", []bool{base.OpensDoors, heir.OpensDoors}, []bool{true, false})
	same(t, "roll", heir.Roll(&stream), template.Rolled{
		Name: "heir", Body: 201, Strength: 55, Dexterity: 10, Intelligence: 10, Hits: 55, Stamina: 10, Mana: 10,
		Resistances: [template.Elements]int{template.Fire: 1, template.Cold: 2},
	})
}

func TestItemsInheritAcrossJSONAndTOML(t *testing.T) {
	catalog := mustLoad(t, files{
		"scripts/items/public_moongate.lua": "",
		jsonDoc:                             `{"id": "public_moongate", "base_item": "teleporter", "itemId": "0x0F6C", "scriptId": "items.public_moongate", "hue": "hue(5:9)"}`,
		items: `[[item]]
id = "teleporter"
item_id = 0x1BC3
weight = 0.07
movable = false
rarity = "random_of:rare, Epic"
tags.a = "old"
[[item]]
id = "red_gate"
base_id = "public_moongate"
item_id = 0
tags.b = "new"`,
	}.fs())
	gate := catalog.Item("red_gate")
	same(t, "values", []int{gate.Graphic, gate.Weight.Value, gate.Hue.Min, gate.Hue.Max, gate.UseRange, gate.MaxWeight}, []int{0x0F6C, 7, 5, 9, 2, 400})
	same(t, "movable", gate.Movable, template.Some(false))
	same(t, "tags", gate.Tags, map[string]string{"b": "new"})
	same(t, "rarity", gate.Rarities, []template.Rarity{template.Common})
	same(t, "the base's rarity", catalog.Item("teleporter").Rarities, []template.Rarity{template.Rare, template.Epic})
	same(t, "script", append(gate.Script.Tables(), gate.Script.File()), []string{"public_moongate", "items_public_moongate", "scripts/items/public_moongate.lua"})
}

func TestFixedItemsDecayOnlyWithBothKeys(t *testing.T) {
	catalog := mustLoad(t, files{items: `item = [{id = "plain"}, {id = "never", decays = false}, {id = "half", decays = true},
		{id = "timed", decay_minutes = 5}, {id = "both", decays = true, decay_minutes = 5}]`}.fs())
	for id, want := range map[string][2]int{"plain": {60, 0}, "never": {0, 0}, "half": {60, 0}, "timed": {5, 0}, "both": {5, 5}} {
		var got [2]int
		for i, movable := range []bool{true, false} {
			if item := catalog.Item(id); item.DecaysAtAll(movable) {
				got[i] = item.DecayMinutes.Or(60)
			}
		}
		same(t, id, got, want)
	}
}

func TestGenderDecidesBodyNameBeardAndClothes(t *testing.T) {
	catalog := mustLoad(t, files{
		namesFile: `names = [{id = "male", names = ["Al"]}, {id = "female", names = ["Bea"]}]`,
		mobiles: `mobile = [{id = "base", name = "Hidden"}, {id = "m", base_id = "base", race = "human", gender = "random", name_list = "{gender}",` +
			`hair = [], beard = [7], equipment = [{items = ["door"], gender = "female", hue = 33}]}]`,
	}.fs())
	type looks struct {
		Name                     string
		Body, Hair, Beard, Dyeds int
	}
	m, stream, seen := catalog.Mobile("m"), random.New(1, 1), map[looks]bool{}
	for range 50 {
		r := m.Roll(&stream)
		dyed := slices.DeleteFunc(m.RollEquipment(&stream, r.Gender, nil), func(p template.Pile) bool { return p.Hue != 33 })
		seen[looks{r.Name, r.Body, r.Hair, r.Beard, len(dyed)}] = slices.Contains(template.Human.Looks(r.Gender).SkinHues, r.Hue)
	}
	same(t, "looks", seen, map[looks]bool{{"Al", 400, 0, 7, 0}: true, {"Bea", 401, 0, 0, 1}: true})
}

func TestPicksFollowTheirWeights(t *testing.T) {
	catalog := mustLoad(t, files{
		mobiles: `mobile = [{id = "a", body = 1}, {id = "b", body = 1}, {id = "c", body = 1}, {id = "never", body = 1}]`,
		lists: `npc_list = [{id = "inner", entries = [{mobile_id = "c", weight = 50}]},
			{id = "outer", entries = [{mobile_id = "never", weight = 0}, {mobile_id = "b", weight = 6}, {npc_list_id = "inner", weight = 3}]}]`,
		spawns: "[[spawn]]\nid = 's'\nmobile_ids = ['a']\nnpc_list_ids = ['outer']\n" + area,
		loots: `loot = [{id = "coins", entries = [{item_id = "0x0eed_gold_coin", amount = "1-3"}]},
			{id = "purse", entries = [{weight = 3}, {loot_template_id = "coins", amount = 2}]}]`,
	}.fs())
	const draws = 20000
	stream, shares := random.New(1, 1), map[string]float64{}
	for range draws {
		shares[catalog.Spawn("s").PickMobile(&stream).ID] += 1.0 / draws
		for _, pile := range catalog.Loot("purse").Roll(&stream, nil) {
			shares["gold"] += float64(pile.Amount) / draws
		}
	}
	for id, want := range map[string]float64{"a": 0.1, "b": 0.6, "c": 0.3, "never": 0, "gold": 1} {
		if math.Abs(shares[id]-want) > want/10 {
			t.Errorf("%s came %g times a draw, want %g", id, shares[id], want)
		}
	}
}

func TestSpawnDelaysKeepToTheirMinutes(t *testing.T) {
	spawn := mustLoad(t, files{spawns: "[[spawn]]\nid = 's'\nitem_ids = ['door']\nmin_minutes = 30\nmax_minutes = 32.5\n" + area}.fs()).Spawn("s")
	stream := random.New(1, 1)
	var first, later []time.Duration
	for range 1000 {
		first = append(first, spawn.RollFirstDelay(&stream).Round(30*time.Second))
		later = append(later, spawn.RollDelay(&stream).Round(30*time.Second))
	}
	same(t, "minutes", []float64{slices.Min(first).Minutes(), slices.Max(first).Minutes(), slices.Min(later).Minutes(), slices.Max(later).Minutes()},
		[]float64{0, 10, 30, 32.5})
}

// rollEverything checks that whatever loads can be made.
func rollEverything(t *testing.T, catalog *template.Catalog) {
	t.Helper()
	stream := random.New(1, 1)
	var piles []template.Pile
	for _, m := range catalog.Mobiles {
		piles = m.RollLoot(&stream, m.RollEquipment(&stream, m.Roll(&stream).Gender, piles))
	}
	for _, loot := range catalog.Loots {
		piles = loot.Roll(&stream, piles)
	}
	for _, list := range catalog.NPCLists {
		if list.Pick(&stream).Abstract() {
			t.Errorf("%s picked a template with no body", list.ID)
		}
	}
	for _, spawn := range catalog.Spawns {
		if item := spawn.PickItem(&stream); item != nil {
			piles = item.RollLoot(&stream, append(piles, item.Roll(&stream)))
		} else if spawn.PickMobile(&stream).Abstract() {
			t.Errorf("%s picked a template with no body", spawn.ID)
		}
	}
	for _, pile := range piles {
		if pile.Item.Graphic == 0 || pile.Amount < 1 {
			t.Errorf("rolled %d of %+v", pile.Amount, pile.Item)
		}
	}
}
