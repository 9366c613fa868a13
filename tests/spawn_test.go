package tests

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"moonstone/content/settings"
	"moonstone/engine/geo"
	"moonstone/engine/terrain/terraintest"
	"moonstone/tests/shardtest"
)

// spawnScene has one region, with these keys.
func spawnScene(keys string, land *terraintest.Builder) npcScene {
	return npcScene{land: land, sleeps: true, files: map[string]string{
		"templates/spawns/felucca/camp.toml": "[[spawn]]\nid = 'camp'\n" + strings.ReplaceAll(keys, "; ", "\n"),
		"templates/items/chest.toml":         "[[item]]\nid = 'chest'\nitem_id = 0xE40\ngold = 5",
	}}
}

func spawnCount(w *shardtest.World) int { return w.Spawns.Population()[w.Store.Symbols.Of("camp")] }

func spawnKillAll(w *shardtest.World) {
	for _, npc := range npcsOf(w) {
		w.Expect("true", "mobile.kill(%v)", npc)
	}
	w.Tick()
}

const spawnCamp = "mobile_ids = ['man']; areas = [{ x1 = 90, y1 = 90, x2 = 110, y2 = 110 }]; "

func TestARegionFillsAtOnceAndThenAddsABatchAtATime(t *testing.T) {
	t.Parallel()
	w := spawnScene(spawnCamp+"max = 10; call = 4; min_minutes = 2; max_minutes = 2", nil).start(t)
	w.Until(130*time.Second, "the first spawn", func() bool { return spawnCount(w) > 0 })
	if w.Run(time.Second); spawnCount(w) != 10 {
		t.Fatalf("the first spawn made %d", spawnCount(w))
	}
	w.Lua("s = %v home = npc.home(s)", npcsOf(w)[0])
	w.Expect("camp 110 90 90 110 110", "npc.get_prop(s, 'spawn.region'), npc.get_prop(s, 'spawn.y2'), home.x1, home.y1, home.x2, home.y2")

	w.Run(2 * time.Minute) // it was full, and sleeps again all the same
	spawnKillAll(w)
	for _, want := range []int{4, 8, 10, 10} {
		before := spawnCount(w)
		w.Run(115 * time.Second)
		early := spawnCount(w)
		if w.Run(5 * time.Second); early != before || spawnCount(w) != want {
			t.Fatalf("the population went from %d to %d and then %d, want %d after two minutes", before, early, spawnCount(w), want)
		}
	}
	w.Expect("true", "npc.set_prop(%v, 'spawn.region', nil)", npcsOf(w)[0])
	if w.Run(2 * time.Minute); len(npcsOf(w)) != 11 {
		t.Errorf("with one set free there are %d NPCs", len(npcsOf(w)))
	}
}

func TestWithoutInitialFillTheFirstSpawnIsOneBatchWithinTenMinutes(t *testing.T) {
	t.Parallel()
	scene := spawnScene(spawnCamp+"max = 10; call = 3; min_minutes = 600", nil)
	scene.settings = func(set *settings.Settings) { set.Ultima.Spawns.InitialFill = false }
	w := scene.start(t)
	if w.Run(611 * time.Second); spawnCount(w) != 3 {
		t.Errorf("the population is %d", spawnCount(w))
	}
}

func TestARegionRefillsBesideAPlainPlayerAndWhileAsleep(t *testing.T) {
	t.Parallel()
	w := spawnScene(spawnCamp+"max = 10; call = 10; max_minutes = 1", nil).start(t)
	ann := w.Join("Ann")
	for _, where := range []geo.Point{npcAt(100, 100), npcAt(250, 250)} {
		w.Run(time.Second)
		ann.Teleport(where)
		spawnKillAll(w)
		w.Until(71*time.Second, "the region to refill", func() bool { return spawnCount(w) == 10 })
	}
}

func TestSpawnsLandWhereTheirRegionSays(t *testing.T) {
	t.Parallel()
	// The house has a doorway in its south wall, a sealed closet, and stairs to a floor at 20 over its east end.
	closet, house, inside := terraintest.Area(10, 16, 13, 20), terraintest.Area(10, 10, 24, 20), terraintest.Area(11, 11, 23, 19)
	vault, pond := terraintest.Area(100, 100, 120, 120), terraintest.Area(140, 140, 150, 150)
	land := pathHouse().Room(closet, 0).Room(vault, 0).Land(pond, terraintest.Water, 0).
		Put(terraintest.Area(60, 60, 70, 70), terraintest.Wall, 0).Put(terraintest.Area(60, 60, 70, 70), terraintest.Floor, 20).
		Room(terraintest.Area(200, 200, 202, 202), 0)
	in := func(area geo.Rect, p geo.Point) bool { return area.Contains(p.X, p.Y) }
	const men, overHouse = "mobile_ids = ['man']; ", "areas = [{ x1 = 9, y1 = 9, x2 = 25, y2 = 21 }]; "
	for name, c := range map[string]struct {
		keys   string
		allows func(geo.Point) bool
	}{
		"downstairs": {men + overHouse + "pref_z = 0", func(p geo.Point) bool { return p.Z == 0 && !in(closet, p) && p != npcAt(15, 20) }},
		"upstairs":   {men + "areas = [{ x1 = 14, y1 = 8, x2 = 26, y2 = 22 }]; z = 20", func(p geo.Point) bool { return p.Z >= 16 && in(inside, p) }},
		"outside":    {men + overHouse + "only_outside = true", func(p geo.Point) bool { return p.Z > 0 || !in(terraintest.Area(17, 11, 23, 19), p) }},
		"excluded":   {men + overHouse + "exclude = [{ x1 = 10, y1 = 10, x2 = 24, y2 = 20 }]", func(p geo.Point) bool { return !in(house, p) }},
		"walled in":  {men + "areas = [{ x1 = 97, y1 = 97, x2 = 123, y2 = 123 }]", func(p geo.Point) bool { return in(vault, p) }},
		"cramped":    {men + "areas = [{ x1 = 200, y1 = 200, x2 = 202, y2 = 202 }]", func(p geo.Point) bool { return p == npcAt(201, 201) }},
		"fish":       {"mobile_ids = ['fish']; areas = [{ x1 = 130, y1 = 130, x2 = 160, y2 = 160 }]", func(p geo.Point) bool { return in(pond, p) }},
		"open country": {men + "areas = [{ x1 = 0, y1 = 0, x2 = 160, y2 = 160 }]; pref_z = 30", func(p geo.Point) bool {
			return p.Z == 0 && !in(vault, p) && !in(pond, p) && !in(house, p)
		}},
	} {
		t.Run(name, func(t *testing.T) {
			w := spawnScene(c.keys+"; max = 1000", land).start(t)
			npcDoor(w, npcAt(15, 20))
			w.Until(time.Minute, "1,000 spawns", func() bool { return spawnCount(w) == 1000 })
			for _, npc := range npcsOf(w) {
				p, mover := w.Where(npc), w.Kinds.Mover(w.Store.Mobile.Get(npc.Entity))
				if z, ok := w.Space.Facet(geo.Felucca).Grid.StandingZ(p.X, p.Y, p.Z, mover); !ok || z != p.Z || !c.allows(p) {
					t.Fatalf("an NPC was put at %v", p)
				}
			}
		})
	}
}

func TestABlockedRegionWarnsOnceAndTriesAgainEachMinute(t *testing.T) {
	t.Parallel()
	w := spawnScene("mobile_ids = ['man', 'dog']; max = 100000; areas = [{ x1 = 5, y1 = 5, x2 = 5, y2 = 5 }]; max_minutes = 60", nil).start(t)
	door := npcDoor(w, npcAt(5, 5))
	w.Run(185 * time.Second)
	w.Factory.Delete(door)
	if w.Run(50 * time.Second); spawnCount(w) != 0 || strings.Count(w.Log(), "nowhere to stand") != 1 || !strings.Contains(w.Log(), "camp.toml") {
		t.Fatalf("the population is %d, and the log:\n%s", spawnCount(w), w.Log())
	}
	w.Until(6*time.Second, "the next try", func() bool { return spawnCount(w) > 0 })
}

func TestARegionOfItemsReplacesThoseTakenFromTheGround(t *testing.T) {
	t.Parallel()
	w := spawnScene("item_ids = ['chest']; max = 3; areas = [{ x1 = 5, y1 = 5, x2 = 9, y2 = 9 }]", nil).start(t)
	w.Run(time.Second)
	chests := w.Store.World.Query(w.Store.Spawned).Entities()
	if len(chests) != 3 || len(w.Inventory.Contents(chests[0])) != 1 {
		t.Fatalf("there are %d chests, or they hold no gold", len(chests))
	}
	w.Space.Take(chests[0])
	w.Run(10 * time.Second)
	w.Expect("3", "#world.items_in_range(0, 7, 7, 2)")
}

func TestALargeFillIsSpreadOverTicksAndServesPlayersFirst(t *testing.T) {
	t.Parallel()
	w := spawnScene(spawnCamp+"max = 300\n[[spawn]]; id = 'wilds'; mobile_ids = ['dog']; max = 250; areas = [{ x1 = 200, y1 = 200, x2 = 2000, y2 = 2000 }]",
		terraintest.New(2048, 2048)).start(t)
	w.Join("Ann")
	w.Until(time.Second, "the camp to fill", func() bool { return spawnCount(w) == 300 })
	for count := len(npcsOf(w)); count < 550; count = len(npcsOf(w)) {
		// Each of these is the first in its part of the map, which has to be baked.
		if w.Tick(); len(npcsOf(w))-count > 8 || w.Clock.Elapsed() > 9*time.Second {
			t.Fatalf("a tick took the population from %d to %d", count, len(npcsOf(w)))
		}
	}
}

func TestAScriptDefinesARegionWithTheKeysOfASpawnFile(t *testing.T) {
	t.Parallel()
	const region = `spawns.define { id = "%s", map = 0, areas = { { x1 = 10, y1 = 10, x2 = 20, y2 = 20 } }, %s }`
	w := shardtest.New(t, shardtest.Options{Files: map[string]string{
		"templates/mobiles/ewe.toml":     "[[mobile]]\nid = 'ewe'\nbody = 207",
		"templates/npc_lists/flock.toml": "[[npc_list]]\nid = 'flock'\nentries = [{ mobile_id = 'ewe' }]",
		"scripts/init.lua":               fmt.Sprintf(region, "fold", `npc_list_ids = { "flock" }, max = 3, only_outside = true, pref_z = 4`),
	}})
	w.Run(11 * time.Second)
	w.Expect("3", `spawns.get("fold").population`)
	if r := w.Spawns.Regions()[0]; !r.OnlyOutside || r.Ceiling(10) != 14 {
		t.Errorf("only_outside is %v, and the ceiling over ground at 10 is %d", r.OnlyOutside, r.Ceiling(10))
	}
	ecsRefuses(w, "no NPC list", fmt.Sprintf(region, "a", `npc_list_ids = { "herd" }`))
	ecsRefuses(w, "true or false", fmt.Sprintf(region, "b", `mobile_ids = { "ewe" }, only_outside = "no"`))
	ecsRefuses(w, "pref_z must be", fmt.Sprintf(region, "c", `mobile_ids = { "ewe" }, pref_z = 999`))
}
