package tests

import (
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"moonstone/engine/geo"
	"moonstone/engine/nav"
	"moonstone/engine/random"
	"moonstone/engine/terrain"
	"moonstone/engine/terrain/terraintest"
	"moonstone/shard"
	"moonstone/tests/shardtest"
)

const shapesFile, shapes = "templates/items/shapes.toml", `item = [
	{ id = "wall", item_id = 0x3001, solid = true },
	{ id = "railing", item_id = 0x3002, solid = true, height = 11, see_through = true },
	{ id = "plank", item_id = 0x3003, floor = true, height = 1 },
	{ id = "desk", item_id = 0x3004, solid = true, floor = true, height = 6 },
	{ id = "step", item_id = 0x3005, stairs = true, height = 5 },
	{ id = "illusion", item_id = 0x0080, movable = false, solid = false }]`

func TestATemplatesShapeCountsForStepsDropsAndSpawns(t *testing.T) {
	f := newFurnished(t, decoration("type = 'Static'\nitem_id = 0x3001", [2]int{0, -1}, [2]int{20, 20})+decoration("template = 'plank'", [2]int{1, 0}, [2]int{20, 21})+
		decoration("template = 'desk'", [2]int{-1, 0})+decoration("template = 'illusion'", [2]int{0, 1}), shardtest.Options{
		Land: terraintest.New(256, 256).Land(terraintest.Tile(101, 100), terraintest.Water, 0).Atlas(),
		Files: map[string]string{shapesFile: shapes, "templates/spawns/felucca/a.toml": `spawn = [{ id = "a", mobile_ids = ["porter"], max = 4, call = 4,
			areas = [{ x1 = 120, y1 = 120, x2 = 120, y2 = 121 }] }]`},
	})
	ann := f.ann
	if ann.Walk(geo.North, 1) || ann.Walk(geo.West, 1) || !ann.Walk(geo.South, 1) || !ann.Walk(geo.North, 1) || !ann.Walk(geo.East, 1) {
		t.Fatal("the wall and the desk should stop Ann, and the illusion and the plank should not")
	}
	f.expectAt(ann.Thing, fromStart(1, 0).Raised(1))
	f.pack(ann)
	rock := f.give(ann, "rock", 1)
	ann.Do(ann.Lift(rock.Serial, 1))
	ann.Do(ann.Drop(fromStart(-1, 0)))
	f.expectAt(rock, fromStart(-1, 0).Raised(6))
	f.Until(time.Minute, "the spawns", func() bool { return f.Store.World.Query(f.Store.Spawned).Count() == 4 })
	for _, npc := range f.Store.World.Query(f.Store.Spawned).Entities() {
		f.expectAt(f.Thing(npc), fromStart(20, 21).Raised(1))
	}

	ann.Teleport(shardtest.Start)
	f.rewrite(map[string]string{shapesFile: strings.Replace(shapes, "solid = true", "solid = false", 1)})
	if !ann.Walk(geo.North, 1) {
		t.Error("the wall still stands in the way after its template changed")
	}
}

// The terrain's own statics are what the baked rules are tested with, and what the oracle judges.
func TestShapedItemsAnswerAsStaticsOfThatShapeDo(t *testing.T) {
	const solid, floor, opaque = terrain.Impassable, terrain.Surface, terrain.NoShoot
	ids := []string{"wall", "railing", "plank", "desk", "step"}
	statics := terraintest.New(256, 256)
	for i, info := range []terrain.ItemInfo{
		{Flags: solid | opaque, Height: 20}, {Flags: solid, Height: 11}, {Flags: floor | opaque, Height: 1},
		{Flags: solid | floor | opaque, Height: 6}, {Flags: floor | terrain.Bridge, Height: 5},
	} {
		statics.Describe(0x3001+uint16(i), info)
	}
	built := shardtest.New(t, shardtest.Options{Files: map[string]string{shapesFile: shapes}})
	dice, taken := random.New(1, 2), map[geo.Point]bool{}
	tile := func() geo.Point { return fromStart(dice.Between(0, 19), dice.Between(0, 19)) }
	for range 150 {
		at, which := tile(), dice.Between(0, len(ids)-1)
		taken[at] = true
		statics.Put(terraintest.Tile(at.X, at.Y), 0x3001+uint16(which), 0)
		built.Lua("item.create(%q, 0, %d, %d, 0)", ids[which], at.X, at.Y)
	}
	built.Tick()
	got, want := built.Space.Facet(geo.Felucca), shardtest.New(t, shardtest.Options{Land: statics.Atlas()}).Space.Facet(geo.Felucca)
	var searcher nav.Searcher
	hidden := 0
	for range 1000 {
		from, to, d := tile().Raised(dice.Between(0, 2)), tile(), geo.Direction(dice.Between(0, 7))
		z, ok := got.Grid.Step(from, d, nav.Walks)
		if wantZ, wantOK := want.Grid.Step(from, d, nav.Walks); ok != wantOK || ok && z != wantZ {
			t.Fatalf("a step %v from %v gives %d %v, want %d %v", d, from, z, ok, wantZ, wantOK)
		}
		if from.Z = 0; taken[from] || taken[to] { // an item at either end never hides, and a static may
			continue
		}
		if seen := got.Sight.Clear(from.Raised(14), to.Raised(3)); seen != want.Sight.Clear(from.Raised(14), to.Raised(3)) {
			t.Fatalf("sight from %v to %v is %v", from, to, seen)
		} else if !seen {
			hidden++
		}
		request := nav.Request{From: from, To: to, Mover: nav.Walks, Window: geo.Around(from, 32), MaxWork: 10000}
		if steps := len(searcher.Find(got.Grid, request, nil).Steps); steps != len(searcher.Find(want.Grid, request, nil).Steps) {
			t.Fatalf("the path from %v to %v has %d steps", from, to, steps)
		}
	}
	if hidden < 50 {
		t.Errorf("only %d lines of sight were blocked", hidden)
	}
}

func TestAGraphicThatNothingDescribesDrawsAWarning(t *testing.T) {
	files := map[string]string{
		"scripts/init.lua": "", shapesFile: "[[item]]\nid = 'wall'\nitem_id = 0x3080\n[[item]]\nid = 'known'\nitem_id = 0x3081\nsolid = true",
		decorFile: decoration("type = 'Static'\nitem_id = 0x3081", [2]int{}) + decoration("type = 'Static'\nitem_id = 0x3082", [2]int{}),
	}
	folder := fstest.MapFS{}
	for name, text := range files {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	w := shardtest.New(t, shardtest.Options{Files: files})
	for when, said := range map[string]string{"check": shard.Check(folder).String(), "start": w.Log(), "reload": w.Reload().String()} {
		if strings.Count(said, "does not know") != 2 || !strings.Contains(said, shapesFile+":1: warning: the terrain does not know the graphic 0x3080") ||
			!strings.Contains(said, decorFile+":5: warning: the terrain does not know the graphic 0x3082") {
			t.Errorf("%s says:\n%s", when, said)
		}
	}
}
