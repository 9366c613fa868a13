package tests

import (
	"testing"

	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/tests/shardtest"
)

const arenaMobiles = `mobile = [
	{ id = "dummy", body = 17, hits = 5000, strength = 25, dexterity = 50, damage = 1, script_id = "witness" },
	{ id = "turtle", base_id = "dummy", armor = 40, blood_hue = -1, resistances = { fire = 50, poison = 100 } },
	{ id = "ripper", base_id = "dummy", bleed_chance = 100, skills = { wrestling = 120 } },
	{ id = "rat", name = "a rat", body = 238, hits = 1, gold = 30, script_id = "witness" },
	{ id = "monk", body = 0x190, hits = 5000, equipment = [{ items = ["cape"] }] },
	{ id = "saint", body = 0x190, notoriety = "invulnerable" }]`

const arenaItems = `item = [
	{ id = "sword", item_id = 0xF61, layer = "one_handed", weapon_type = "sword", damage_min = 20, damage_max = 20, speed = 50 },
	{ id = "bow", item_id = 0x13B2, layer = "two_handed", weapon_type = "bow", damage_min = 9, damage_max = 9, speed = 100 },
	{ id = "arrow", item_id = 0xF3F, stackable = true },
	{ id = "cape", item_id = 0x1515, layer = "cloak", armor_rating = 12 },
	{ id = "sack", item_id = 0xE76, container_gump = 0x3D },
	{ id = "holy_sack", base_id = "sack", loot_type = "blessed" },
	{ id = "charm", item_id = 0x1088, layer = "neck", loot_type = "blessed" },
	{ id = "keepsake", item_id = 0x1086, loot_type = "newbied" }]`

const arenaScript = `seen = {}
witness = {
	on_death = function(s, corpse, killer) seen.death = table.concat({ npc.name(s), item.name(corpse), killer or "nobody" }, "/") end,
	on_mobile_killed = function(_, killed, killer) seen.killed = killed .. "/" .. (killer or "nobody") end,
}`

// arena is a field with a player, Ann, whose blows neither gain nor lose by her strength and skills.
type arena struct{ market }

func newArena(t *testing.T, options shardtest.Options) arena {
	t.Parallel()
	options.Files = map[string]string{
		"templates/mobiles/m.toml": arenaMobiles, "templates/items/i.toml": arenaItems,
		"scripts/mobiles/witness.lua": arenaScript,
	}
	options.Settings = func(s *settings.Settings) { s.World.StartingItems = nil }
	w := shardtest.New(t, options)
	a := arena{market{World: w, ann: w.Join("Ann")}}
	a.Lua(`mobile.set_stats(%v, { strength = 125, stamina_max = 50, stamina = 50 }) mobile.set_skill(%[1]v, "Swordsmanship", 100)
		mobile.set_skill(%[1]v, "Archery", 100) mobile.set_skill(%[1]v, "Tactics", 0, 0) mobile.set_skill(%[1]v, "Anatomy", 0, 0)`, a.ann.Thing)
	return a
}

func (a arena) arm(p *shardtest.Player, id string) shardtest.Thing {
	item := a.give(p, id, 1)
	a.Expect("true", "item.equip(%v, %v)", item, p.Thing)
	a.Tick()
	return item
}

// target is an NPC that does not strike back.
func (a arena) target(id string, east int) shardtest.Thing {
	npc := a.NPC(id, fromStart(east, 0))
	a.Lua("npc.set_prop(%v, 'combat.passive', true) npc.set_prop(%[1]v, 'regen.hits', 0)", npc)
	a.Tick()
	return npc
}

func (a arena) hitsLost(t shardtest.Thing) int {
	hits := a.Store.Stats.Get(t.Entity).Hits
	return int(hits.Max - hits.Now)
}

func (a arena) expectHitsLost(t shardtest.Thing, want int) {
	a.T.Helper()
	if got := a.hitsLost(t); got != want {
		a.T.Errorf("%v has lost %d hits, want %d", t, got, want)
	}
}

func (a arena) corpseOf(t shardtest.Thing) shardtest.Thing {
	a.T.Helper()
	for _, e := range a.Store.World.Query(a.Store.Corpse).Entities() {
		if a.Store.Corpse.Get(e).Of == components.Serial(t.Serial) {
			return a.Thing(e)
		}
	}
	a.T.Fatalf("%v has no corpse", t)
	return shardtest.Thing{}
}

func (a arena) expectHeldBy(holder shardtest.Thing, items ...shardtest.Thing) {
	a.T.Helper()
	for _, item := range items {
		if got := a.Thing(a.Inventory.Holder(a.Again(item).Entity)); got.Serial != holder.Serial {
			a.T.Errorf("%s %v is held by %v, want %v", a.Kinds.Name(a.Again(item).Entity), item, got, holder)
		}
	}
}

func (a arena) expectColour(viewer *shardtest.Player, of shardtest.Thing, want uo.Notoriety) {
	a.T.Helper()
	if got := mobileAsSeen(viewer, of).Notoriety; got != want {
		a.T.Errorf("%v sees %v with notoriety %d, want %d", viewer.Thing, of, got, want)
	}
}

func (a arena) expectOpponent(p *shardtest.Player, want shardtest.Thing) {
	a.T.Helper()
	if got := bot.Get(p.Bot, func(v *bot.View) uint32 { return v.Opponent }); got != want.Serial {
		a.T.Errorf("the opponent is %d, want %v", got, want)
	}
}
