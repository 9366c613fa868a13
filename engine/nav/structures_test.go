package nav

import (
	"slices"
	"testing"

	"moonstone/engine/geo"
	"moonstone/engine/overlay"
	"moonstone/engine/random"
	"moonstone/engine/terrain"
	tt "moonstone/engine/terrain/terraintest"
)

// raft is a floor of 5 by 9 tiles with a fence most of the way across it.
func raft() (parts []terrain.Part) {
	for y := int8(-4); y <= 4; y++ {
		for x := int8(-2); x <= 2; x++ {
			parts = append(parts, terrain.Part{Graphic: tt.Floor, X: x, Y: y, Z: 1, Visible: true})
			if y == 0 && x < 2 {
				parts = append(parts, terrain.Part{Graphic: tt.Fence, X: x, Z: 1, Visible: true})
			}
		}
	}
	return parts
}

func putRaft(g *Grid, id uint32, x, y int, moving bool) {
	g.overlay.PutStructure(overlay.Structure{ID: id, Shape: g.terrain.Tiles().Shape(0), At: geo.Point{X: x, Y: y}, Moving: moving})
}

// discardedBy lists the chunks that a change takes from a grid that is wholly baked.
func discardedBy(g *Grid, change func()) (corners [][2]int) {
	before := map[[2]int]*chunk{}
	for x, y := range g.overlay.Chunks(g.bounds()) {
		before[[2]int{x, y}] = g.chunkAt(x, y, Walks)
	}
	change()
	for x, y := range g.overlay.Chunks(g.bounds()) {
		if g.baked(x, y, Walks) != before[[2]int{x, y}] {
			corners = append(corners, [2]int{x, y})
		}
	}
	return corners
}

func TestAStructureDiscardsOnlyItsOwnChunksAndAMovingOneNone(t *testing.T) {
	g := gridOn(tt.New(96, 96).Shape(0, raft()...).Map())
	for _, c := range []struct {
		name   string
		change func()
		want   [][2]int
	}{
		{"placing", func() { putRaft(g, 1, 24, 24, false) }, [][2]int{{16, 16}}},
		{"placing it there again", func() { putRaft(g, 1, 24, 24, false) }, nil},
		{"moving it to a step from the next chunk", func() { putRaft(g, 1, 61, 24, false) }, [][2]int{{16, 16}, {48, 16}, {64, 16}}},
		{"removing it", func() { g.overlay.RemoveStructure(1) }, [][2]int{{48, 16}, {64, 16}}},
		{"a voyage with a table and a door aboard", func() {
			for x := 3; x < 90; x++ {
				putRaft(g, 2, x, 47, true)
				g.overlay.Put(3, geo.Point{X: x, Y: 49, Z: 1}, tt.Table, false, true)
				g.overlay.PutDoor(4, geo.Point{X: x + 2, Y: 47, Z: 1}, tt.ClosedDoor, overlay.Closed)
				if _, ok := g.Step(geo.Point{X: x, Y: 50, Z: 1}, geo.North, Walks); ok {
					t.Fatalf("at %d the table is not in the way", x)
				}
			}
			g.overlay.RemoveStructure(2)
			g.overlay.Remove(3)
			g.overlay.Remove(4)
		}, nil},
	} {
		if got := discardedBy(g, c.change); !slices.Equal(got, c.want) {
			t.Errorf("%s discards %v, want %v", c.name, got, c.want)
		}
	}
	if g.overlay.AnyMoving() || g.floors[Walks].At(40, 47).Load() == nil {
		t.Error("the raft's wake is still left to the rules")
	}
}

func TestRoutesGoOverAndRoundAMovingStructure(t *testing.T) {
	g := gridOn(tt.New(96, 96).Land(tt.Area(0, 20, 95, 26), tt.Water, 0).Land(tt.Area(0, 60, 95, 95), tt.Water, 0).Shape(0, raft()...).Map())
	putRaft(g, 1, 30, 23, true)
	putRaft(g, 2, 48, 80, true)
	var s Searcher
	for name, r := range map[string]Request{
		"across a river":        {From: geo.Point{X: 25, Y: 15}, To: geo.Point{X: 25, Y: 30}, Mover: Walks},
		"round a fence on deck": {From: geo.Point{X: 46, Y: 78, Z: 1}, To: geo.Point{X: 46, Y: 82, Z: 1}, Mover: Walks},
		"round the hull":        {From: geo.Point{X: 5, Y: 80}, To: geo.Point{X: 90, Y: 80}, Mover: Swims},
	} {
		if got := s.Find(g, r, nil); got.Outcome != Found || walk(t, g, r.From, got.Steps, r.Mover) != r.To {
			t.Errorf("%s: %v %v", name, got.Outcome, got.Steps)
		}
	}
	if got := s.Find(g, Request{From: geo.Point{X: 48, Y: 78, Z: 1}, To: geo.Point{X: 48, Y: 58}, Mover: Walks}, nil); got.Outcome != Unreachable {
		t.Errorf("from the deck to the shore: %v", got.Outcome)
	}
}

func TestRoutesAmongMovingStructuresAgreeWithAPlainSearch(t *testing.T) {
	if testing.Short() {
		t.Skip("one goroutine gives the race detector nothing to find")
	}
	var s Searcher
	reached, aboard := 0, 0
	stirred(5, 40, true, func(g *Grid, dice *random.Stream) {
		m := random.Pick(dice, movers)
		from := somewhere(g, dice, m)
		truth := distances(g, from, m)
		for range 40 {
			to := somewhere(g, dice, m)
			got := s.Find(g, Request{From: from, To: to, Mover: m}, nil)
			shortest, reachable := truth[to]
			// A route this short stays within the room that a detour has.
			if near := reachable && shortest <= detourRoom; near && got.Outcome != Found || got.Outcome == Found && walk(t, g, from, got.Steps, m) != to {
				t.Fatalf("mover %05b from %v to %v: %v %v, but reachable is %v", m, from, to, got.Outcome, got.Steps, reachable)
			}
			if got.Outcome == Found {
				reached, aboard = reached+1, aboard+count(g.overlay.Aboard(from.X, from.Y) || g.overlay.Aboard(to.X, to.Y))
			}
		}
	})
	if reached < 200 || aboard < 20 {
		t.Errorf("%d routes, %d from or to a moving structure, prove little", reached, aboard)
	}
}
