package sight

import (
	"testing"

	"moonstone/engine/geo"
	"moonstone/engine/overlay"
	"moonstone/engine/overlay/overlaytest"
	"moonstone/engine/random"
	"moonstone/engine/terrain"
	tt "moonstone/engine/terrain/terraintest"
	"moonstone/internal/sharedtest"
)

var at = overlaytest.At

func on(m *terrain.Map) *Sight { return New(m, overlay.New(m)) }

type sightRow struct {
	from, to geo.Point
	visible  bool
}

func oracleRows(tb testing.TB) (rows []sightRow) {
	for _, f := range sharedtest.Rows(tb, "oracle/sight.tsv.gz") {
		rows = append(rows, sightRow{overlaytest.Point(tb, f), overlaytest.Point(tb, f[3:]), f[6] == "1"})
	}
	return rows
}

func TestSightMatchesTheOracle(t *testing.T) {
	s := on(overlaytest.Oracle(t))
	for _, row := range oracleRows(t) {
		if s.Clear(row.from, row.to) != row.visible {
			t.Fatalf("wrong answer for %+v", row)
		}
	}
}

func TestBakedSightFollowsTheRulesAndMobilesSeeEachOtherAlike(t *testing.T) {
	dice := random.New(1, 0)
	s, visible := on(overlaytest.Jumble(&dice)), 0
	for range 60 {
		overlaytest.Build(s.overlay, s.terrain, &dice, dice.IntN(4), true)
		overlaytest.Stir(s.overlay, &dice, 20)
		for range 1500 {
			a := overlaytest.Anywhere(&dice)
			b := at(a.X+dice.Between(-9, 9), a.Y+dice.Between(-9, 9), dice.Between(-20, 40))
			if dice.IntN(50) == 0 {
				b.Z *= 8
			}
			if l := newLine(a, b, false); a != b && s.Clear(a, b) != l.clearByRules(s.overlay) {
				t.Fatalf("Clear(%v, %v) differs from the rules", a, b)
			}
			l := newLine(b.Raised(EyeHeight), a.Raised(EyeHeight), true)
			want := a == b || l.clearByRules(s.overlay)
			if s.Between(a, b) != want || s.Between(b, a) != want {
				t.Fatalf("%v and %v: want %v both ways", a, b, want)
			}
			if want {
				visible++
			}
		}
	}
	if visible < 5000 {
		t.Errorf("only %d pairs see each other, which proves little", visible)
	}
}

func TestWhatStandsBetweenTwoMobiles(t *testing.T) {
	meadow := func() *tt.Builder {
		return tt.New(32, 32).Describe(tt.Floor, terrain.ItemInfo{Flags: terrain.Surface | terrain.NoShoot})
	}
	for name, c := range map[string]struct {
		world *tt.Builder
		a, b  geo.Point
		want  bool
	}{
		"a rug":                       {meadow().Put(tt.Area(4, 4, 12, 12), tt.Rug, 0), at(5, 8, 0), at(11, 8, 0), true},
		"a fence":                     {meadow().Put(tt.Area(8, 0, 8, 31), tt.Fence, 0), at(5, 8, 0), at(11, 8, 0), true},
		"a window":                    {meadow().Put(tt.Area(8, 0, 8, 31), tt.Window, 0), at(5, 8, 0), at(11, 8, 0), false},
		"a rock ridge":                {meadow().Land(tt.Area(8, 0, 9, 31), tt.Rock, 30), at(5, 8, 0), at(12, 8, 0), false},
		"a floor":                     {meadow().Put(tt.Area(4, 4, 12, 12), tt.Floor, 20), at(5, 8, 0), at(11, 8, 20), false},
		"a floor, overhead":           {meadow().Put(tt.Area(4, 4, 12, 12), tt.Floor, 20), at(5, 8, 0), at(5, 8, 20), false},
		"an open stairwell":           {meadow().Put(tt.Area(10, 4, 12, 12), tt.Floor, 20), at(5, 8, 0), at(11, 8, 20), true},
		"25 tiles":                    {meadow(), at(2, 8, 0), at(27, 8, 0), true},
		"26 tiles":                    {meadow(), at(2, 8, 0), at(28, 8, 0), false},
		"a static door on one's tile": {meadow().Put(tt.Tile(5, 8), tt.ClosedDoor, 0), at(5, 8, 0), at(11, 8, 0), true},
	} {
		if s := on(c.world.Map()); s.Between(c.a, c.b) != c.want || s.Between(c.b, c.a) != c.want {
			t.Errorf("%s: want %v both ways", name, c.want)
		}
	}
}

func TestAClosedDoorBlocksAllButWhoeverStandsInIt(t *testing.T) {
	const ironGate = 0x824
	doorway, inside, outside := at(8, 8, 0), at(8, 5, 0), at(8, 12, 0)
	world := tt.New(32, 32).Room(tt.Area(4, 2, 12, 8), 0, doorway).
		Describe(ironGate, terrain.ItemInfo{Flags: terrain.Door | terrain.Impassable, Height: 20})
	for _, graphic := range []uint16{tt.ClosedDoor, ironGate} {
		s := on(world.Map())
		if !s.Between(inside, outside) {
			t.Error("the empty doorway blocks")
		}
		s.overlay.PutDoor(1, doorway, graphic, overlay.Closed)
		if s.Between(inside, outside) {
			t.Errorf("door %#x does not block", graphic)
		}
		for _, other := range []geo.Point{inside, outside} {
			if !s.Between(doorway, other) || !s.Between(other, doorway) {
				t.Errorf("door %#x hides the doorway from %v", graphic, other)
			}
		}
		s.overlay.PutDoor(1, at(7, 9, 0), graphic+1, overlay.Open)
		if !s.Between(inside, outside) {
			t.Errorf("door %#x blocks when open", graphic)
		}
	}
}

func TestOnlyVisibleItemsChangeSight(t *testing.T) {
	const void = 0x244
	s := on(tt.New(32, 32).Land(tt.Tile(8, 20), void, 0).Map())
	for _, visible := range []bool{false, true} {
		s.overlay.Put(1, at(8, 8, 0), tt.Wall, false, visible)
		s.overlay.Put(2, at(8, 20, 0), tt.Rug, true, visible)
		if s.Clear(at(5, 8, 14), at(11, 8, 14)) == visible {
			t.Errorf("wrong answer past a wall, visible: %v", visible)
		}
		if s.Clear(at(5, 20, 14), at(11, 20, 14)) != visible {
			t.Errorf("wrong answer over a rug on the void, visible: %v", visible)
		}
	}
}

func BenchmarkSight(b *testing.B) {
	s, rows := on(overlaytest.Oracle(b)), oracleRows(b)
	for _, row := range rows {
		s.Clear(row.from, row.to)
	}
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		if i == len(rows) {
			i = 0
		}
		s.Clear(rows[i].from, rows[i].to)
	}
}
