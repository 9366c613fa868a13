package tests

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"moonstone/content/template"
	"moonstone/engine/terrain/terraintest"
	"moonstone/internal/bodies"
	"moonstone/internal/doctest"
	"moonstone/net/bot"
	"moonstone/tests/shardtest"
)

// bestiaryField is the shipped content on an empty field, with a player who outlasts any blow.
func bestiaryField(t *testing.T) (*shardtest.World, *shardtest.Player) {
	t.Parallel()
	w := shardtest.New(t, shardtest.Options{Shipped: true, Land: npcField().Atlas()})
	ann := w.Join("Ann")
	w.Expect("true", "mobile.set_stats(%v, {hits_max = 60000, hits = 60000})", ann.Thing)
	return w, ann
}

func bestiaryOf(w *shardtest.World) []*template.Mobile {
	return slices.DeleteFunc(slices.Clone(w.Kinds.Catalog().Mobiles), func(c *template.Mobile) bool { return strings.HasPrefix(c.ID, "base_") })
}

func TestEveryShippedCreatureHasALookAVoiceAndAScript(t *testing.T) {
	w, _ := bestiaryField(t)
	creatures := bestiaryOf(w)
	if len(creatures) < 250 {
		t.Errorf("there are %d templates", len(creatures))
	}
	for _, c := range creatures {
		body := c.BodyOf(c.Gender)
		if _, known := bodies.Of(body); !known {
			t.Errorf("%s: body %d is not in the table", c.ID, body)
		}
		if _, cries := c.Sound("death"); !cries && c.BodyType() != template.BodyHuman {
			t.Errorf("%s dies in silence", c.ID)
		}
		if c.Script.ID == "" {
			t.Errorf("%s has no script", c.ID)
		}
		if c.Taming != nil && c.Taming.MountItemID.Set && bodies.Mounts()[c.Taming.MountItemID.Value] != body {
			t.Errorf("%s changes its body when it is ridden", c.ID)
		}
	}
}

func TestShippedMonstersAttackAndNothingElseDoes(t *testing.T) {
	w, ann := bestiaryField(t)
	for _, c := range bestiaryOf(w) {
		npc := w.NPC(c.ID, npcAt(101, 100))
		target := func() string { return w.Lua("return combat.target(%v)", npc) }
		if c.Notoriety == template.Murderer {
			w.Until(6*time.Second, c.ID+" to attack", func() bool { return target() == ann.String() })
		} else if w.Run(time.Second); target() != "nil" {
			t.Errorf("%s attacks", c.ID)
		}
		w.Expect("true", "npc.delete(%v)", npc)
		w.Tick()
	}
}

func TestEveryShippedShopOpensAndEveryGuildmasterTeaches(t *testing.T) {
	w, ann := bestiaryField(t)
	for _, c := range bestiaryOf(w) {
		if c.Shop == nil && c.Script.ID != "shopkeeper" && c.Script.ID != "guildmaster" {
			continue
		}
		npc := w.NPC(c.ID, npcAt(101, 100))
		w.Run(time.Second)
		if c.Script.ID == "guildmaster" {
			w.Expect("true", "#trainer.skills(%v, %v) > 0", npc, ann.Thing)
		} else {
			ann.Do(ann.Say("vendor buy"))
			w.Run(time.Second)
			if shown := bot.Get(ann.Bot, (*bot.View).Wares); c.Shop == nil || len(shown) != len(c.Shop.Wares) {
				t.Errorf("the %s shows %d wares", c.ID, len(shown))
			}
		}
		w.Expect("true", "npc.delete(%v)", npc)
	}
}

func TestEveryWareIsWornOrOpenedOrAnswersADoubleClick(t *testing.T) {
	w, ann := bestiaryField(t)
	seen := map[*template.Item]bool{}
	told := func() int { // a craft's tool answers with a gump
		return bot.Get(ann.Bot, func(v *bot.View) int { return len(v.Journal) + len(v.Gumps) })
	}
	for _, shop := range w.Kinds.Catalog().Shops {
		for _, ware := range shop.Wares {
			good := ware.Item
			if !good.Weight.Set || !good.Stackable.Set || good.Name == "" {
				t.Errorf("%s lacks a name, a weight or stackable", good.ID)
			}
			if seen[good] || good.Script.ID == "" && (good.Layer.Set || good.ContainerGump.Set) {
				continue
			}
			seen[good] = true
			serial, _ := strconv.Atoi(w.Lua("return item.create_in(%v, %q)", ann.Thing, good.ID))
			w.Tick()
			before := told()
			ann.Do(ann.Use(uint32(serial)))
			w.Until(time.Second, "an answer from the "+good.ID, func() bool {
				return told() != before || w.Lua("return item.worn_by(%d) ~= nil", serial) == "true"
			})
			w.Lua("item.move_into(%d, %v) item.delete(%[1]d) gump.close(%[2]v, 'craft') spell.cancel(%[2]v)", serial, ann.Thing)
		}
	}
}

func TestSeaCreaturesSpawnAndStayInTheWater(t *testing.T) {
	t.Parallel()
	lake := terraintest.Area(103, 60, 200, 140)
	w := shardtest.New(t, shardtest.Options{Shipped: true, Land: npcField().Land(lake, terraintest.Water, 0).Atlas(), Files: map[string]string{
		"templates/spawns/felucca/lake.toml": `spawn = [{id = "lake", mobile_ids = ["kraken", "sea_serpent", "dolphin"], max = 12,
			areas = [{x1 = 90, y1 = 85, x2 = 160, y2 = 115}]}]`,
	}})
	ann := w.Join("Ann")
	w.Expect("true", "mobile.set_stats(%v, {hits_max = 60000, hits = 60000})", ann.Thing)
	w.Run(30 * time.Second)
	swimmers := w.Lua(`local wet = 0
		for _, s in ipairs(ecs.query({with = {"npc", "position"}})) do
			local at = npc.location(s)
			wet = wet + (world.is_water(at.map, at.x, at.y) and 1 or 0)
		end
		return wet`)
	if swimmers != "12" {
		t.Errorf("%s of 12 are in the water", swimmers)
	}
}

func TestTheManualsDrakeBreathesAndBites(t *testing.T) {
	t.Parallel()
	w := shardtest.New(t, shardtest.Options{Shipped: true, Land: npcField().Atlas(), Files: doctest.Files(t, "world.md")})
	ann := w.Join("Ann")
	w.Expect("true", "mobile.set_stats(%v, {hits_max = 60000, hits = 60000})", ann.Thing)
	drake := w.NPC("marsh_drake", npcAt(107, 100))
	w.Until(2*time.Second, "a breath", func() bool { return w.Lua("return mobile.stats(%v).hits < 60000", ann.Thing) == "true" })
	if gap := w.Where(drake).Distance(w.Where(ann.Thing)); gap < 2 {
		t.Errorf("the drake first hurt Ann from %d tiles", gap)
	}
	w.Until(3*time.Minute, "a bite", func() bool { return w.Lua("return mobile.poison_level(%v)", ann.Thing) == "2" })
}
