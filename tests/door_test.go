package tests

import (
	"fmt"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"moonstone/engine/geo"
	"moonstone/engine/terrain/terraintest"
	"moonstone/net/uo"
	"moonstone/systems/door"
	"moonstone/tests/shardtest"
)

// doorTime is how long a door stands open by default.
const doorTime = 20 * time.Second

func TestEachSetOfDoorsSwingsAndSoundsAsItsOwn(t *testing.T) {
	f := newFurnished(t, "", shardtest.Options{})
	swings := []geo.Point{{X: -1, Y: 1}, {X: 1, Y: 1}, {X: -1}, {X: 1, Y: -1}, {X: 1, Y: 1}, {X: 1, Y: -1}, {}, {Y: -1}}
	leaf := f.lay("door", 1, fromStart(2, 0))
	for first, want := range map[int][]uint16{
		0x824: {0xEC, 0xF3}, 0x839: {0xEB, 0xF2}, 0x84C: {0xEC, 0xF3}, 0x866: {0xEB, 0xF2}, 0x1FED: {0xEC, 0xF3},
		0x675: {0xEC, 0xF3}, 0x6A5: {0xEA, 0xF1}, 0xE8: {0xED, 0xF4},
	} {
		for hanging, swing := range swings {
			f.Lua("item.set_item_id(%v, %d)", leaf, first+2*hanging)
			var sounds []uint16
			for _, sound := range entriesDuring[uo.Sound](f.ann, func() {
				f.ann.Do(f.ann.Use(leaf.Serial))
				f.expectAt(leaf, fromStart(2+swing.X, swing.Y))
				f.ann.Do(f.ann.Use(leaf.Serial))
			}) {
				sounds = append(sounds, sound.Sound)
			}
			if !cmp.Equal(sounds, want) {
				t.Errorf("%#x sounds %#x", first+2*hanging, sounds)
			}
		}
	}
}

func TestADoubleDoorOpensClosesAndLocksAsOne(t *testing.T) {
	f := newFurnished(t, decoration("type = 'IronGate'\nprops.facing = 'west_cw'", [2]int{0, -1}, [2]int{2, -1})+
		decoration("type = 'IronGate'\nprops.facing = 'east_ccw'", [2]int{1, -1}), shardtest.Options{Dir: t.TempDir()})
	f.restart()
	ann, left, right, single := f.ann, f.only(0, -1), f.only(1, -1), f.only(2, -1)
	open := func(want string) {
		t.Helper()
		f.Expect(want, "item.is_open(%v), item.is_open(%v), item.is_open(%v)", left, right, single)
	}
	if ann.Walk(geo.North, 1) {
		t.Fatal("Ann walked through a gate that the terrain does not know")
	}
	ann.Do(ann.Use(right.Serial))
	open("true true false")
	ann.Walk(geo.North, 1)
	if ann.Do(ann.Use(right.Serial)); !ann.Heard("standing in the doorway") {
		t.Error("the gate did not shut, and Ann was not told why")
	}
	f.Run(doorTime)
	open("true true false")
	ann.Walk(geo.North, 1)
	f.Run(doorTime)
	open("false false false")
	f.Lua("item.set_locked(%v, true)", left)
	ann.Do(ann.Use(right.Serial))
	open("false false false")
}

func TestTownDoorsAreFoundFromTheMapsDoorFrames(t *testing.T) {
	const wall = terraintest.Wall
	at := func(x, y int) geo.Point { return geo.Point{X: x, Y: y} }
	land := terraintest.New(256, 256).
		Room(terraintest.Area(4, 4, 12, 12), 0, at(7, 4), at(8, 4), at(4, 8), at(8, 12), at(12, 7), at(12, 8)).
		Room(terraintest.Area(20, 4, 28, 12), 0, at(22, 4), at(23, 4), at(24, 4), at(20, 8), at(24, 12), at(28, 8)).
		Put(terraintest.Tile(20, 8), terraintest.Table, 0).Land(terraintest.Tile(24, 12), terraintest.Water, 0). // blocked, and floorless
		Put(terraintest.Area(40, 4, 40, 12), wall, 0).Put(terraintest.Area(42, 4, 42, 12), wall, 0).             // a corridor
		Put(terraintest.Tile(50, 4), wall, 0).Put(terraintest.Tile(52, 4), wall, 2).                             // not level
		Put(terraintest.Tile(60, 4), wall, 20).Put(terraintest.Tile(62, 4), wall, 21).Put(terraintest.Tile(61, 4), terraintest.Floor, 20).
		Put(terraintest.Tile(70, 4), wall, 0).Put(terraintest.Tile(72, 4), wall, 0).
		Put(terraintest.Tile(80, 4), wall, 0).Put(terraintest.Tile(82, 4), wall, 0)
	f := newFurnished(t, `decoration = [
		{ type = "MetalDoor", item_id = 0x67D, locations = [[28, 8, 0]] },
		{ type = "Removed", from = "map", locations = [[71, 4, 0]] },
		{ type = "NoDoors", areas = [{ x1 = 80, y1 = 0, x2 = 90, y2 = 9 }] }]`, shardtest.Options{Land: land.Atlas(), FindDoors: true, Dir: t.TempDir()})
	f.restart()
	got := map[geo.Point]string{}
	for _, e := range f.Store.World.Query(f.Store.Door).Entities() {
		got[f.Where(f.Thing(e))] += fmt.Sprintf("%#x %v", f.Store.Item.Get(e).Graphic, f.Props.Get(e, door.LinkProp) != nil)
	}
	if diff := cmp.Diff(map[geo.Point]string{
		at(7, 4): "0x6a5 true", at(8, 4): "0x6a7 true", at(12, 7): "0x6af true", at(12, 8): "0x6ad true",
		at(4, 8): "0x6ad false", at(8, 12): "0x6a5 false", at(28, 8): "0x67d false", {X: 61, Y: 4, Z: 20}: "0x6a5 false",
	}, got); diff != "" {
		t.Error(diff)
	}
}
