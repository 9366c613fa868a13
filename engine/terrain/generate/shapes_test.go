package generate_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"moonstone/engine/geo"
	"moonstone/engine/nav"
	"moonstone/engine/terrain"
	"moonstone/engine/terrain/generate"
	"moonstone/engine/terrain/terraintest"
)

var middle = geo.Point{X: 16, Y: 16}

func offset(x, y, z int) geo.Point { return geo.Point{X: middle.X + x, Y: middle.Y + y, Z: z} }

// built is a meadow with a shape's parts, and some more, as its statics.
func built(t *testing.T, id uint16, more ...terrain.Part) *nav.Grid {
	t.Helper()
	tiles, b := generate.New(1).Atlas().Tiles(), terraintest.New(32, 32)
	for _, part := range append(more, tiles.Shape(id).Solid()...) {
		info := *tiles.Item(part.Graphic)
		if info.Name == "" || len(info.Name) > 20 {
			t.Fatalf("shape %#x has %#x, whose name %q does not suit tiledata.mul", id, part.Graphic, info.Name)
		}
		at := offset(int(part.X), int(part.Y), int(part.Z))
		b.Describe(part.Graphic, info).Put(terraintest.Tile(at.X, at.Y), part.Graphic, at.Z)
	}
	return newGrid(b.Map())
}

func anywhere(int, int) bool { return true }

func TestEveryFloorOfEveryHouseIsReachedByItsFrontDoorAlone(t *testing.T) {
	type house struct {
		bounds geo.Rect
		door   geo.Point // the west leaf
		top    int
	}
	small := house{geo.Rect{X1: -3, Y1: -3, X2: 3, Y2: 4}, offset(0, 3, 7), 7}
	manor := house{geo.Rect{X1: -7, Y1: -7, X2: 6, Y2: 7}, offset(-3, 6, 7), 27}
	for id, h := range map[uint16]house{
		0x64: small, 0x66: small, 0x68: small, 0x6A: small, 0x6C: small, 0x6E: small, 0x76: manor, 0x78: manor,
		0x74: {manor.bounds, offset(-1, 6, 7), 7},
		0x7A: {geo.Rect{X1: -11, Y1: -7, X2: 12, Y2: 7}, offset(0, 6, 6), 66},
		0x98: {geo.Rect{X1: -3, Y1: -3, X2: 4, Y2: 4}, offset(3, 3, 6), 46},
	} {
		if got := generate.New(1).Atlas().Tiles().Shape(id).Bounds(); got != h.bounds {
			t.Errorf("%#x has the bounds %v", id, got)
		}
		grid := built(t, id)
		reached, top := flood(grid, geo.Point{}, anywhere), 0
		shutOut := flood(grid, geo.Point{}, func(x, y int) bool { return y != h.door.Y || x != h.door.X && x != h.door.X+1 })
		var highest geo.Point
		eachTile(geo.Around(middle, 13), func(x, y int) {
			for _, z := range grid.Heights(x, y, nav.Walks, nil) {
				p := geo.Point{X: x, Y: y, Z: z}
				if !reached[p] || shutOut[p] != (z < h.door.Z) {
					t.Fatalf("%#x: %v is reached: %v, and with the door shut: %v", id, p, reached[p], shutOut[p])
				}
				if z > top {
					top, highest = z, p
				}
			}
		})
		if !reached[h.door] || top != h.top || !flood(grid, highest, anywhere)[geo.Point{}] {
			t.Errorf("%#x: the top floor is at %d, or there is no way out from it", id, top)
		}
	}
}

func TestEveryDeckIsLeftOnlyByItsPlanks(t *testing.T) {
	const shutPlank, deck = 0x3EB1, 3
	for first, b := range map[uint16]struct{ hold, tillerman, planks int }{0: {4, -4, 0}, 8: {4, -5, 0}, 0x10: {5, -5, 1}} {
		for turns := range uint16(4) {
			dx, dy := geo.Direction(2 * turns).Offset()
			place := func(ahead, right int) geo.Point { return offset(ahead*dx-right*dy, ahead*dy+right*dx, deck) }
			var planks []terrain.Part
			for _, right := range []int{-2, 2} {
				at := place(b.planks, right)
				planks = append(planks, terrain.Part{Graphic: shutPlank, X: int8(at.X - middle.X), Y: int8(at.Y - middle.Y)})
			}
			aboard := flood(built(t, first+turns, planks...), place(b.hold, 0), anywhere)
			if !aboard[place(b.tillerman, 1)] || !aboard[place(b.planks, -1)] || !aboard[place(b.planks, 1)] || aboard[geo.Point{}] {
				t.Errorf("%#x: the deck is %v", first+turns, aboard)
			}
			if !flood(built(t, first+turns, planks[0]), place(b.hold, 0), anywhere)[geo.Point{}] {
				t.Errorf("%#x has no gap for its plank", first+turns)
			}
		}
	}
}

func TestDocksStandOnWaterAloneAndHaveAWayToTheOpenSea(t *testing.T) {
	for seed := range uint64(12) {
		world := generate.New(seed)
		m, docks := world.Atlas().Map(geo.Felucca), world.Docks()
		if len(docks) < 2 {
			t.Errorf("seed %d has the docks %v", seed, docks)
		}
		for _, dock := range docks {
			wet := func(x, y int) bool { return m.Tiles().Land(m.Land(x, y).ID).Flags&terrain.Wet != 0 }
			grid, end := newGrid(m), dock.Shore
			for ok := true; ok; {
				var z int
				if z, ok = grid.Step(end, dock.Seaward, nav.Walks); ok {
					end = end.Moved(dock.Seaward)
					end.Z = z
				}
			}
			if end.Distance(dock.Shore) != 18 || end.Z != -3 {
				t.Errorf("seed %d: the jetty of %+v ends at %v", seed, dock, end)
			}
			eachTile(geo.Around(dock.Shore, 20), func(x, y int) {
				for _, static := range m.Statics(x, y) {
					if _, added := generate.PieceOf(static.Graphic); added && !wet(x, y) {
						t.Errorf("seed %d: a dock stands on land at %d, %d", seed, x, y)
					}
				}
			})
			dx, dy := dock.Seaward.Offset()
			for p := (geo.Point{X: dock.Berth.X - 7*dx, Y: dock.Berth.Y - 7*dy}); m.Contains(p.X, p.Y); p = p.Moved(dock.Seaward) {
				for side := -2; side <= 2; side++ {
					if x, y := p.X+side*dy, p.Y+side*dx; !wet(x, y) || len(m.Statics(x, y)) > 0 {
						t.Fatalf("seed %d: a boat from %+v runs aground at %d, %d", seed, dock, x, y)
					}
				}
			}
		}
	}
}

func TestEachDockIsWalkedToFromItsTownsGate(t *testing.T) {
	t.Parallel()
	world := generate.New(1)
	docks, towns := world.Docks(), world.Towns()
	if testing.Short() {
		docks = docks[:1]
	}
	for _, dock := range docks {
		gate := towns[slices.IndexFunc(towns, func(town generate.Town) bool { return town.Name == dock.Town })].Place.Point
		way := geo.Rect{X1: min(gate.X, dock.Shore.X), Y1: min(gate.Y, dock.Shore.Y), X2: max(gate.X, dock.Shore.X), Y2: max(gate.Y, dock.Shore.Y)}
		if !flood(newGrid(world.Atlas().Map(geo.Felucca)), gate, way.Grown(60).Contains)[dock.Shore] {
			t.Errorf("there is no way from %v to %+v", gate, dock)
		}
	}
}

func TestTheManualGivesTheDocksOfTheDefaultSeed(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/terrain.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, dock := range generate.New(1).Docks() {
		if fact := fmt.Sprintf("| %d, %d | %d, %d |", dock.Shore.X, dock.Shore.Y, dock.Berth.X, dock.Berth.Y); !strings.Contains(string(manual), fact) {
			t.Errorf("the manual lacks %s's %q", dock.Town, fact)
		}
	}
}
