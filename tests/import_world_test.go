package tests

import (
	"fmt"
	"path"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"moonstone/components"
	"moonstone/content"
	"moonstone/content/modernuo"
	"moonstone/content/settings"
	"moonstone/engine/geo"
	"moonstone/engine/terrain/terraintest"
	"moonstone/internal/doctest"
	"moonstone/net/bot"
	"moonstone/tests/shardtest"
)

// importedWorld is the shipped shard on a small client map, with what the sources import.
func importedWorld(t *testing.T, land *terraintest.Builder, texts map[string]string) *shardtest.World {
	var sources []modernuo.Source
	for name, text := range texts {
		sources = append(sources, modernuo.Source{FS: fstest.MapFS{name: {Data: []byte(text)}}, Path: name, Name: name, Folder: path.Dir(name)})
	}
	catalog, _ := content.Load(content.Default())
	result, files := modernuo.Import(sources, catalog), map[string]string{}
	if len(result.Problems) > 0 {
		t.Fatal(result.Problems)
	}
	for name, text := range result.Files {
		files[name] = string(text)
	}
	return shardtest.New(t, shardtest.Options{Shipped: true, Land: land.Atlas(), Files: files, Settings: func(s *settings.Settings) { s.World.AlwaysAwake = true }})
}

func TestAnImportedNPCAppearsAtOnceOnItsSpotAndStrollsWithinItsWalkingRange(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"Banker", "Horse"} {
		spot := geo.Point{X: 105, Y: 100}
		w := importedWorld(t, terraintest.New(256, 256), map[string]string{"a.json": `[{"map": "Felucca", "location": [105, 100, 0],
			"homeRange": 0, "walkingRange": 3, "minDelay": "01:00:00", "entries": [{"name": "` + name + `"}]}]`})
		w.Until(time.Second, name, func() bool { return w.Store.World.Query(w.Store.Spawned).Count() == 1 })
		npcs := w.Store.World.Query(w.Store.Spawned).Entities()
		if at := w.Where(w.Thing(npcs[0])); at != spot {
			t.Errorf("the %s appears at %v", name, at)
		}
		farthest := 0
		for range 600 {
			w.Run(time.Second)
			farthest = max(farthest, w.Where(w.Thing(npcs[0])).Distance(spot))
		}
		if farthest != 3 {
			t.Errorf("the %s went %d tiles from its spot", name, farthest)
		}
	}
}

func TestASpawnerOnATileWithNoRoomSpawnsInItsWalkingRange(t *testing.T) {
	w := importedWorld(t, terraintest.New(256, 256).Put(terraintest.Tile(105, 100), terraintest.Wall, 0), map[string]string{
		"a.json": `[{"map": "Felucca", "location": [105, 100, 0], "homeRange": 0, "walkingRange": 2, "entries": [{"name": "Banker"}]}]`,
	})
	w.Until(time.Second, "the banker", func() bool { return w.Lua("return #world.mobiles_in_range(0, 105, 100, 2)") == "1" })
}

func TestAnImportedTeleporterLeadsThroughADoorIntoADarkDungeon(t *testing.T) {
	w := importedWorld(t, terraintest.New(256, 256), map[string]string{
		"Britannia/_cave.cfg": "MetalDoor 0x0675 (Facing=WestCW)\n100 99 0",
		"signs.cfg":           "1 3032 101 99 0 Keep out",
		"teleporters.json":    `[{"src": {"map": "Felucca", "loc": [100, 98, 0]}, "dst": {"map": "Felucca", "loc": [200, 200, 0]}, "back": true}]`,
		"regions.json":        `[{"$type": "DungeonRegion", "Map": "Felucca", "Name": "Cave", "Area": [{"x1": 190, "y1": 190, "x2": 210, "y2": 210}]}]`,
	})
	ann := w.Join("Ann")
	w.Lua("world.set_weather(0, 0)")
	w.Expect("Keep out", "item.name(world.items_in_range(0, 101, 99, 0)[1])")
	if ann.Walk(geo.North, 1) {
		t.Fatal("Ann walks through a shut door")
	}
	ann.Do(ann.Use(w.Thing(w.Store.World.Query(w.Store.Door).Entities()[0]).Serial))
	ann.Walk(geo.North, 2)
	w.Run(2 * time.Second)
	ann.Look(func(v *bot.View) {
		if at := w.Where(ann.Thing); at != (geo.Point{X: 200, Y: 200}) || v.Darkness != 26 || v.Weather.Particles != 0 {
			t.Errorf("Ann is at %v, in darkness %d and the weather %+v", at, v.Darkness, v.Weather)
		}
	})
}

func TestStaffGoToNamedPlaces(t *testing.T) {
	t.Parallel()
	w := importedWorld(t, terraintest.New(256, 256), map[string]string{"felucca.json": `{"name": "Felucca", "categories": [
		{"name": "Factions", "locations": [{"name": "Cove", "location": [1, 1, 0]}]},
		{"name": "Towns", "categories": [
			{"name": "Cove", "locations": [{"name": "Docks", "location": [10, 10, 0]}, {"name": "Center", "location": [20, 20, 0]}]},
			{"name": "Nujel'm", "locations": [{"name": "Docks", "location": [30, 30, 0]}, {"name": "Level 2", "location": [40, 40, 0]}]}]}]}`})
	gm := w.JoinAs("Gwen", components.GameMaster)
	for typed, want := range map[string]string{
		"cove": "20, 20, 0", "Factions/Cove": "1, 1, 0", "nujelm": "30, 30, 0", "COVE docks": "10, 10, 0", "level 2": "40, 40, 0",
		"Towns/Nujel'm/Docks on felucca": "30, 30, 0", "cove felucca": "20, 20, 0", "docks": "Towns/Cove/Docks on felucca",
		"britain": "No named place matches", "cove malas": "No named place matches",
	} {
		expectReply(t, gm, ".go "+typed, want)
	}
	expectReply(t, gm, ".places", "felucca Factions\nfelucca Towns")
	expectReply(t, gm, ".places docks cove", "Towns/Cove/Docks on felucca: 10, 10, 0")

	w.Save(map[string]string{"data/locations.toml": strings.Replace(doctest.Blocks(t, "commands.md", "toml")[0], "2255, 1166", "50, 50", 1),
		"data/locations/modernuo/felucca.toml": ""})
	expectReply(t, gm, ".go cove docks", "50, 50, 0")
}

func TestManySpawnersWithNoRoomKeepTheLogShortAndCanBeListed(t *testing.T) {
	spawners := `{"map": "Felucca", "location": [100, 90, 0], "entries": [{"name": "Dog"}]}`
	for x := range 20 {
		spawners += fmt.Sprintf(`, {"map": "Felucca", "location": [%d, 5, 0], "entries": [{"name": "Dog"}]}`, x)
	}
	w := importedWorld(t, terraintest.New(256, 256).Land(terraintest.Area(0, 0, 30, 10), terraintest.Water, 0), map[string]string{"a.json": "[" + spawners + "]"})
	w.Run(5 * time.Second)
	if lines := strings.Count(w.Log(), "nowhere to stand"); lines != 6 {
		t.Errorf("the log has %d lines about it:\n%s", lines, w.Log())
	}
	expectReply(t, w.JoinAs("Gwen", components.GameMaster), ".spawns list empty", "Regions: 20.", "felucca_a_19_5: 0 of 1")
}

func TestSpawnersWithNoRoomDoNotKeepTheOthersFromFilling(t *testing.T) {
	spawners := `{"map": "Felucca", "location": [200, 200, 0], "homeRange": 20, "count": 20, "entries": [{"name": "Dog", "maxCount": 20}]}`
	spawners += strings.Repeat(`, {"map": "Felucca", "location": [5, 5, 0], "count": 16, "entries": [{"name": "Dog", "maxCount": 16}]}`, 100)
	w := importedWorld(t, terraintest.New(256, 256).Land(terraintest.Area(0, 0, 10, 10), terraintest.Water, 0), map[string]string{"a.json": "[" + spawners + "]"})
	w.Run(10 * time.Second)
	dogs, all := w.Store.World.Query(w.Store.Spawned), w.Spawns.Regions()
	w.Spawns.Clear(all)
	w.Spawns.Fill(all)
	w.Until(time.Second, "the dogs that have room", func() bool { return dogs.Count() == 20 })
}
