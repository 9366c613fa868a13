package nav

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"moonstone/engine/geo"
	"moonstone/engine/overlay"
	"moonstone/engine/random"
	"moonstone/engine/terrain"
	tt "moonstone/engine/terrain/terraintest"
)

func find(g *Grid, r Request) Result { return new(Searcher).Find(g, r, nil) }

var doorway, indoors, outdoors = at(104, 110, 0), at(102, 103, 0), at(109, 116, 0)

// cottage is a roofed room on a wide meadow, with door 1 closed in its south wall.
func cottage() *Grid {
	walls := tt.Area(100, 100, 110, 110)
	g := gridOn(tt.New(256, 256).Room(walls, 0, doorway).Put(walls, tt.Floor, 20).Map())
	g.overlay.PutDoor(1, doorway, tt.ClosedDoor, overlay.Closed)
	return g
}

func TestWhoGetsThroughADoor(t *testing.T) {
	g := cottage()
	for _, c := range []struct {
		state overlay.Barrier
		where geo.Point
		mover Mover
		want  Outcome
	}{
		{overlay.Closed, doorway, npc, Unreachable},
		{overlay.Closed, doorway, townsfolk, Found},
		{overlay.Locked, doorway, townsfolk, Unreachable},
		{overlay.Locked, doorway, Walks | PassesDoors, Found},
		{overlay.Open, at(103, 111, 0), npc, Found},
	} {
		g.overlay.PutDoor(1, c.where, tt.ClosedDoor, c.state)
		for _, ends := range [][2]geo.Point{{indoors, outdoors}, {outdoors, indoors}} {
			got := find(g, Request{From: ends[0], To: ends[1], Mover: c.mover})
			if got.Outcome != c.want || got.Work > 400 || g.MayReach(ends[0], ends[1], c.mover) != (c.want == Found) {
				t.Errorf("%+v from %v: %+v", c, ends[0], got)
			}
		}
	}
}

func TestARouteThroughAClosedDoorIsWalkedByOpeningIt(t *testing.T) {
	g, p, opened := cottage(), outdoors, 0
	for _, d := range find(g, Request{From: p, To: indoors, Mover: townsfolk}).Steps {
		if (p == doorway || p.Moved(d) == doorway) && d.Diagonal() {
			t.Errorf("a diagonal step from %v", p)
		}
		if id, ok := g.DoorAhead(p, d); ok {
			if _, through := g.Step(p, d, townsfolk); through || id != 1 {
				t.Fatalf("door %d is ahead, and the step is allowed: %v", id, through)
			}
			g.overlay.PutDoor(id, at(103, 111, 0), tt.OpenDoor, overlay.Open)
			opened++
		}
		p = walk(t, g, p, []geo.Direction{d}, npc)
	}
	if p != indoors || opened != 1 {
		t.Errorf("ended at %v after opening %d doors", p, opened)
	}
}

func TestOnlyAnUnlockedDoorOnOnesOwnStoreyIsAhead(t *testing.T) {
	g := cottage()
	if _, ok := g.DoorAhead(at(104, 109, 20), geo.South); ok {
		t.Error("the door is ahead of someone on the roof")
	}
	g.overlay.PutDoor(1, doorway, tt.ClosedDoor, overlay.Locked)
	if _, ok := g.DoorAhead(at(104, 109, 0), geo.South); ok {
		t.Error("a locked door is ahead")
	}
}

func TestSwingingADoorBakesNothingAgain(t *testing.T) {
	g := cottage()
	before := g.linksOf(g.chunkAt(doorway.X, doorway.Y, npc), npc)
	g.overlay.PutDoor(1, at(103, 111, 0), tt.OpenDoor, overlay.Open)
	g.overlay.PutDoor(1, doorway, tt.ClosedDoor, overlay.Closed)
	if g.linksOf(g.chunkAt(doorway.X, doorway.Y, npc), npc) != before {
		t.Error("the labels were made again")
	}
}

func TestADoorOnLevelGroundMarksOnlyItsOwnChunk(t *testing.T) {
	door, before, elsewhere := at(40, 40, 0), at(40, 39, 0), at(72, 71, 0)
	for _, bakedFirst := range []bool{true, false} {
		g := gridOn(tt.New(128, 128).Map())
		shared := g.chunkAt(elsewhere.X, elsewhere.Y, npc).lowest
		plain := *shared
		if bakedFirst && g.chunkAt(door.X, door.Y, npc).lowest != shared {
			t.Fatal("two level chunks share no floor")
		}
		// Hanging a door discards its chunk, so this one is hung far off and swings here.
		g.overlay.PutDoor(1, at(5, 5, 0), tt.ClosedDoor, overlay.Closed)
		g.overlay.PutDoor(1, door, tt.OpenDoor, overlay.Open)
		route := find(g, Request{From: at(40, 36, 0), To: at(40, 44, 0), Mover: npc})
		if _, through := g.Step(before, geo.South, npc); through || walk(t, g, at(40, 36, 0), route.Steps, npc) != at(40, 44, 0) {
			t.Errorf("baked first %v: the step is allowed: %v, and the route is %v", bakedFirst, through, route.Steps)
		}
		if *shared != plain {
			t.Errorf("baked first %v: the door changed the floor of other chunks", bakedFirst)
		}
	}
}

func TestABeelineKeepsToTheWindowAndOffOtherMobiles(t *testing.T) {
	g := gridOn(tt.New(64, 64).Map())
	r := Request{From: at(10, 10, 0), To: at(20, 10, 0), Mover: npc, Window: geo.Rect{X1: 5, Y1: 5, X2: 15, Y2: 15}}
	if got := find(g, r); got.Outcome != Unreachable {
		t.Errorf("a goal outside the window: %+v", got)
	}
	r.Window, r.Avoid = geo.Rect{}, []geo.Point{at(15, 10, 0)}
	if got := find(g, r); len(got.Steps) != 10 || walk(t, g, r.From, got.Steps[:5], npc) == r.Avoid[0] {
		t.Errorf("past a mobile: %+v", got)
	}
}

func TestOnlyImmovableItemsCanBeStoodOn(t *testing.T) {
	g := gridOn(tt.New(32, 32).Land(tt.Area(16, 0, 16, 31), tt.Water, 0).Map())
	for _, movable := range []bool{true, false, true} {
		g.overlay.Put(1, at(16, 9, 1), tt.Floor, movable, true)
		if got := find(g, Request{From: at(3, 3, 0), To: at(28, 3, 0), Mover: npc}); (got.Outcome == Found) == movable {
			t.Errorf("over a plank, movable %v: %v", movable, got.Outcome)
		}
	}
}

func TestSpawningCanTellWhatIsCutOff(t *testing.T) {
	const plinth = 0x1000
	g := gridOn(tt.New(256, 256).Describe(plinth, terrain.ItemInfo{Flags: terrain.Surface, Height: 6}).
		Room(tt.Area(10, 10, 20, 20), 0).Put(tt.Area(10, 10, 20, 20), tt.Floor, 20).Put(tt.Tile(30, 30), plinth, 0).
		Land(tt.Area(40, 40, 70, 70), tt.Water, 0).Land(tt.Area(46, 46, 52, 52), tt.Grass, 0).
		Stairs(at(80, 10, 0), geo.East, 4).Put(tt.Area(84, 8, 99, 12), tt.Floor, 20).Map())
	meadow := at(128, 128, 0)
	for name, c := range map[string]struct {
		place       geo.Point
		there, back bool
	}{
		"sealed room": {at(15, 15, 0), false, false},
		"roof":        {at(15, 15, 20), false, true},
		"plinth":      {at(30, 30, 6), false, true},
		"islet":       {at(48, 48, 0), false, false},
		"balcony":     {at(98, 10, 20), true, true},
		"far corner":  {at(255, 255, 0), true, true},
		"off the map": {at(-1, 5, 0), false, false},
	} {
		if there, back := g.MayReach(meadow, c.place, npc), g.MayReach(c.place, meadow, npc); there != c.there || back != c.back {
			t.Errorf("%s: there %v, back %v", name, there, back)
		}
	}
}

func TestWhatATileIsLike(t *testing.T) {
	g := gridOn(tt.New(32, 32).Put(tt.Tile(3, 3), tt.Floor, 20).Put(tt.Tile(3, 3), tt.Floor, 40).Put(tt.Tile(3, 3), tt.Floor, 50).
		Land(tt.Area(10, 10, 14, 14), tt.Water, -5).Map())
	if diff := cmp.Diff([]int{0, 20, 50}, g.Heights(3, 3, Walks, nil)); diff != "" {
		t.Error(diff)
	}
	if z, ok := g.StandingZ(3, 3, 45, Walks); z != 20 || !ok {
		t.Errorf("standing at %d, %v, want 20: there is no headroom at 40", z, ok)
	}
	if _, ok := g.StandingZ(12, 12, geo.MaxZ, Walks); ok || !g.IsWater(12, 12) || g.IsWater(3, 3) || g.GroundZ(12, 12) != -5 {
		t.Error("the pond is misdescribed")
	}
	if !g.Covered(at(3, 3, 39)) || g.Covered(at(3, 3, 40)) || g.Covered(at(4, 3, 0)) {
		t.Error("Covered is wrong")
	}
}

func TestARouteOverOpenGroundTurnsOnce(t *testing.T) {
	g := gridOn(tt.New(64, 64).Map())
	for x := range 64 {
		for y := range 64 {
			if got := find(g, Request{From: at(30, 30, 0), To: at(x, y, 0), Mover: npc}); len(slices.Compact(got.Steps)) > 2 {
				t.Fatalf("to %d, %d: %v", x, y, got.Steps)
			}
		}
	}
}

func TestAPetLeavesAUOfCountersByTheShortestWay(t *testing.T) {
	g := gridOn(tt.New(32, 32).Put(tt.Area(10, 10, 14, 10), tt.Table, 0).
		Put(tt.Area(10, 10, 10, 14), tt.Table, 0).Put(tt.Area(14, 10, 14, 14), tt.Table, 0).Map())
	pet, owner := at(12, 11, 0), at(12, 8, 0)
	got := find(g, Request{From: pet, To: owner, Within: 1, Mover: npc})
	if !Arrived(walk(t, g, pet, got.Steps, npc), owner, 1) || len(got.Steps) != 11 {
		t.Errorf("got %+v, want 11 steps", got)
	}
}

func TestAChaserGoesRoundAMobileUnlessThereIsNoRoom(t *testing.T) {
	r := Request{From: at(2, 5, 0), To: at(8, 5, 0), Mover: npc, Avoid: []geo.Point{at(3, 5, 0), at(8, 5, 0)}}
	meadow := gridOn(tt.New(16, 16).Map())
	if got := find(meadow, r); len(got.Steps) != 6 || got.Steps[0] == geo.East {
		t.Errorf("in the open: %+v", got)
	}
	if got := find(gridOn(tt.New(16, 16).Room(tt.Area(0, 4, 12, 6), 0).Map()), r); got.Outcome != Unreachable {
		t.Errorf("in a corridor: %+v", got)
	}
	var f Field
	f.Build(meadow, r.To, npc, 8)
	if diff := cmp.Diff([]geo.Direction{geo.East, geo.NorthEast, geo.SouthEast}, f.Next(r.From, nil)); diff != "" {
		t.Error(diff)
	}
}

func TestArrivingWithinRangeMeansOnTheGoalsStorey(t *testing.T) {
	g := gridOn(tt.New(32, 32).Stairs(at(5, 10, 0), geo.East, 4).Put(tt.Area(9, 8, 20, 12), tt.Floor, 20).Map())
	got := find(g, Request{From: at(18, 10, 0), To: at(18, 10, 20), Within: 2, Mover: npc})
	if end := walk(t, g, at(18, 10, 0), got.Steps, npc); end.Z != 20 || end.X != 16 {
		t.Errorf("ended at %v", end)
	}
}

func TestAPartialRouteEndsAsNearAsItCan(t *testing.T) {
	g := cottage()
	r := Request{From: at(102, 80, 0), To: at(104, 101, 0), Mover: npc, Partial: true}
	got := find(g, r)
	if r.From = walk(t, g, r.From, got.Steps, npc); got.Outcome != Partial || r.From != at(104, 99, 0) {
		t.Errorf("%v, ending at %v", got.Outcome, r.From)
	}
	if got = find(g, r); got.Outcome != Unreachable || len(got.Steps) > 0 {
		t.Errorf("from the nearest place: %+v", got)
	}
}

func TestASearchLeavesItsCorridorWhenAMobileBlocksIt(t *testing.T) {
	g := gridOn(tt.New(64, 256).Put(tt.Area(30, 0, 30, 9), tt.Wall, 0).Put(tt.Area(30, 11, 30, 250), tt.Wall, 0).Map())
	got := find(g, Request{From: at(20, 10, 0), To: at(40, 10, 0), Mover: npc, Avoid: []geo.Point{at(30, 10, 0)}})
	if got.Outcome != Found || len(got.Steps) != 482 {
		t.Errorf("%v in %d steps", got.Outcome, len(got.Steps))
	}
}

func TestAnItemRelinksANarrowChunkAtTheMapsEdge(t *testing.T) {
	g := gridOn(tt.New(24, 16).Room(tt.Area(14, 2, 22, 9), 0, at(14, 5, 0)).Map())
	inside, outside := at(20, 5, 0), at(3, 5, 0)
	for _, blocked := range []bool{false, true, false} {
		if g.overlay.Remove(1); blocked {
			g.overlay.Put(1, at(14, 5, 0), tt.Table, true, true)
		}
		if g.MayReach(inside, outside, npc) == blocked || g.MayReach(outside, inside, npc) == blocked {
			t.Errorf("wrong answer with the way blocked: %v", blocked)
		}
	}
}

func TestStepsOntoAStoreyAgreeWithTheLandings(t *testing.T) {
	dice := random.New(1, 0)
	for range 1000 {
		c, storey, want := chunk{}, uint8(dice.IntN(3)), directions(0)
		c.landings = make([][geo.Directions]uint8, 1)
		for d := range geo.Directions {
			c.landings[0][d] = random.Pick(&dice, []uint8{0, 1, 2, 128, 129, 255})
			want |= directions(count(c.landings[0][d] == storey)) << d
		}
		if got := c.stepsOnto(0, storey); got != want {
			t.Fatalf("of %v, %08b end on storey %d, not %08b", c.landings[0], want, storey, got)
		}
	}
}
