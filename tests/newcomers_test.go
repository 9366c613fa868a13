package tests

import (
	"testing"

	"moonstone/content/template"
	"moonstone/internal/doctest"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/tests/chromium"
	"moonstone/tests/shardtest"
)

func createAs(w *shardtest.World, wish uo.CreateCharacter) *shardtest.Player {
	p := w.Connect(bot.Options{Account: wish.Name})
	p.Do(p.Create(wish))
	p.Entered()
	return p
}

func TestNewCharactersFollowTheDataFiles(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{Files: map[string]string{
		"templates/items/i.toml": `item = [{ id = "pole", item_id = 0x0E89, layer = "two_handed", two_handed_weapon = true, weapon_type = "mace" },
			{ id = "dagger", item_id = 0x0F52, layer = "one_handed", weapon_type = "fencing" },
			{ id = "ore", item_id = 0x19B9, stackable = true }, { id = "veil", item_id = 0x1540 }, { id = "fourth", item_id = 0x1541 }]`,
		"data/professions.toml": `profession = [{ id = 9, name = "Giant", str = 90, dex = 11, int = 12, skills = [
			{ skill = "Mining", value = 70 }, { skill = "Tactics", value = 5 }, { skill = "Healing", value = 5 }, { skill = "Alchemy", value = 5 }] }]`,
		"data/races.toml": "[[race]]\nrace = 'human'\nskin_hues = ['1002-1004', 1050]\n[race.female]\nbody = 184\nhair = [0x203B]",
		"data/starting_items.toml": `set = [{ common = true, items = [{ items = ["0x0eed_gold_coin"], amount = 1000, newbie = false }] },
			{ skill = "Mining", items = [{ items = ["pole"], equip = true }, { items = ["ore"], amount = "1d1+2", hue = 5 }] },
			{ skill = "Alchemy", items = [{ items = ["fourth"] }] }, { race = "human", gender = "female", items = [{ items = ["veil"] }] }]`,
	}})
	ann := createAs(w, uo.CreateCharacter{Name: "Ann", Race: uo.Human, Female: true, Profession: 9, SkinHue: 1040})
	bob := createAs(w, uo.CreateCharacter{Name: "Bob", Race: uo.Human, Profession: 4, Strength: 90, Skills: [4]uo.StartingSkill{{ID: 0, Points: 99}}})
	w.Lua(`function owns(p) return item.count(p, "0x0eed_gold_coin"), item.count(p, "ore", 5), item.count(p, "veil"), item.count(p, "fourth"), item.count(p, "dagger") end`)
	w.Expect("90 70 mace 1000 3 1 0 1", "mobile.stats(%v).strength, mobile.skills(%[1]v).mining, combat.weapon(%[1]v).type, owns(%[1]v)", ann.Thing)
	w.Expect("60 50 fencing 1000 0 0 1 0", "mobile.stats(%v).strength, mobile.skills(%[1]v).alchemy, combat.weapon(%[1]v).type, owns(%[1]v)", bob.Thing)
	w.Lua("mobile.kill(%v) mobile.resurrect(%[1]v)", ann.Thing)
	w.Expect("184 0 3 1 0 0", "mobile.stats(%v).body, owns(%[1]v)", ann.Thing)
	if hue := w.Store.Mobile.Get(ann.Entity).Hue; hue != 1050|template.SkinHueFlag {
		t.Errorf("her skin is %#x", hue)
	}
}

func TestEachShippedProfessionStartsWithGearThatItCanUse(t *testing.T) {
	t.Parallel()
	w := shardtest.New(t, shardtest.Options{Shipped: true})
	needs := map[string]string{
		"Warrior":    `combat.weapon(p).skill == "swordsmanship" and has("bandage")`,
		"Mage":       `spell.find_book(p, "magic_arrow") ~= nil and has("sulfurous_ash")`,
		"Blacksmith": `has("tongs") and has("iron_ingot") and has("pickaxe")`,
		"Archer":     `combat.weapon(p).skill == "archery" and combat.spend_ammo(p)`,
		"Bard":       `has("tambourine")`,
		"Tamer":      `has("bandage")`,
		"Thief":      `has("lockpick")`,
	}
	for _, profession := range w.Kinds.Catalog().Newcomers.Professions {
		p := createAs(w, uo.CreateCharacter{Name: profession.Name, Race: uo.Human, Profession: profession.ID})
		w.Lua("p = %v function has(id) return item.count(p, id) > 0 end", p.Thing)
		w.Expect("true true", needs[profession.Name]+", mobile.weight(p) < mobile.max_weight(p)")
		for item := range w.Inventory.Carried(p.Entity) {
			if made := w.Kinds.Item(item); made != nil && made.StrengthRequired > profession.Stats[0] {
				t.Errorf("a %s is too weak for its %s", profession.Name, made.ID)
			}
		}
	}
}

func TestAPlayerChoosesAmongTheShardsCities(t *testing.T) {
	t.Parallel()
	w := shardtest.New(t, shardtest.Options{Shipped: true, Files: map[string]string{"data/starting_cities.toml": `starting_city = [
		{ town = "Britain", location = "(1337, 1999, 5)", map = "Felucca" }, { town = "Twin", location = "(1338, 1999, 5)", map = "Trammel" }]`}})
	w.Expect("1338 1", "mobile.location(%v).x, mobile.location(%[1]v).map", createAs(w, uo.CreateCharacter{Name: "Ann", Race: uo.Human, City: 1}).Thing)
}

func TestTheManualsExamplesOfCharactersWork(t *testing.T) {
	t.Parallel()
	w := shardtest.New(t, shardtest.Options{Shipped: true, Files: doctest.Files(t, "characters.md")})
	ann := createAs(w, uo.CreateCharacter{Name: "Ann", Race: uo.Human, Female: true, Profession: 12})
	w.Lua("ann = %v mobile.set_stats(ann, { fame = 5000, karma = 1000 })", ann.Thing)
	w.Expect("Dame Ann, Skilled Miner axe 100", "mobile.title(ann), combat.weapon(ann).type, item.count(ann, 'bandage')")
}

func TestTheBrowsersFormOffersTheShardsProfessions(t *testing.T) {
	s := newBrowserScene(t, shardtest.Options{Files: map[string]string{
		"scripts/init.lua": `events.on("character_created", function(e) made = e.serial end)`,
		"data/professions.toml": `profession = [{ id = 1, name = "Page", str = 10, dex = 10, int = 10 },
			{ id = 20, name = "Giant", str = 90, dex = 10, int = 10, skills = [{ skill = "mace_fighting", value = 70 }] }]`,
	}})
	p := s.page
	s.logIn("secret")
	p.Find("h2", "A new character")
	p.Await("$('#screen select').value === 'Page'")
	p.Type("Ann")
	chromium.Eval[bool](p, "($('#screen select').value = 'Giant', $('#screen select').dispatchEvent(new Event('input', {bubbles: true})))")
	p.Find(".faint", "Mace Fighting")
	s.shoot("professions")
	p.Click(p.Find("button", "Enter the world"))
	p.Await("%s.inWorld", browserWorld)
	s.awaitLua("70", "made and mobile.skills(made).mace_fighting")
}
