package nav

import (
	"testing"

	"moonstone/engine/geo"
	"moonstone/engine/overlay"
	"moonstone/engine/overlay/overlaytest"
	"moonstone/engine/terrain"
	"moonstone/internal/sharedtest"
)

const (
	npc       = Walks | CutsCorners
	townsfolk = npc | OpensDoors
)

var at = overlaytest.At

func gridOn(m *terrain.Map) *Grid { return NewGrid(m, overlay.New(m)) }

// walk replays a route by the plain rules, opening doors if the mover does, and gives its end.
func walk(tb testing.TB, g *Grid, from geo.Point, steps []geo.Direction, m Mover) geo.Point {
	tb.Helper()
	for i, d := range steps {
		to, ok := g.routeStepFromAnywhere(from, d, m)
		if !ok {
			tb.Fatalf("step %d of %v is refused at %v", i, steps, from)
		}
		from = to
	}
	return from
}

type stepRow struct {
	from  geo.Point
	d     geo.Direction
	mover Mover
	ok    bool
	z     int16
}

func stepRows(tb testing.TB, name string) (rows []stepRow) {
	kinds := map[string]Mover{"player": Walks, "npc": npc, "amphibian": npc | Swims, "swimmer": Swims | CutsCorners}
	for _, f := range sharedtest.Rows(tb, "oracle/"+name+".tsv.gz") {
		rows = append(rows, stepRow{
			overlaytest.Point(tb, f), geo.Direction(overlaytest.Number(tb, f[3])), kinds[f[4]],
			f[5] == "1", int16(overlaytest.Number(tb, f[6])),
		})
	}
	return rows
}

type pathRow struct {
	Request  // with ModernUO's window
	shortest int
}

func pathRows(tb testing.TB) (rows []pathRow) {
	for _, f := range sharedtest.Rows(tb, "oracle/paths.tsv.gz") {
		from, to := overlaytest.Point(tb, f), overlaytest.Point(tb, f[3:])
		x, y := (from.X+to.X-38)/2, (from.Y+to.Y-38)/2
		request := Request{From: from, To: to, Mover: npc, Window: geo.Rect{X1: x, Y1: y, X2: x + 37, Y2: y + 37}}
		rows = append(rows, pathRow{request, overlaytest.Number(tb, f[8])})
	}
	return rows
}

func TestStepsMatchTheOracle(t *testing.T) {
	g := gridOn(overlaytest.Oracle(t))
	for _, row := range append(stepRows(t, "steps"), stepRows(t, "steps_swim")...) {
		for name, step := range map[string]func(geo.Point, geo.Direction, Mover) (int, bool){"baked": g.Step, "plain": g.stepByRules} {
			if z, ok := step(row.from, row.d, row.mover); ok != row.ok || ok && z != int(row.z) {
				t.Fatalf("%s step gives %d, %v for %+v", name, z, ok, row)
			}
		}
	}
}

func TestRoutesAreAsShortAsTheOracleSays(t *testing.T) {
	g := gridOn(overlaytest.Oracle(t))
	var s Searcher
	for _, row := range pathRows(t) {
		for _, window := range []geo.Rect{row.Window, {}} {
			r := row.Request
			r.Window = window
			got := s.Find(g, r, nil)
			if got.Outcome == Found && walk(t, g, r.From, got.Steps, npc) != r.To {
				t.Fatalf("%+v: the route ends elsewhere", r)
			}
			if row.shortest >= 0 && (got.Outcome != Found || len(got.Steps) > row.shortest) {
				t.Fatalf("%+v: %v in %d steps, want %d", r, got.Outcome, len(got.Steps), row.shortest)
			}
			if row.shortest < 0 && window == row.Window && got.Outcome != Unreachable {
				t.Fatalf("%+v: %v, want it refused", r, got.Outcome)
			}
		}
	}
}

func TestAWarmSearcherAllocatesNothing(t *testing.T) {
	g, rows := gridOn(overlaytest.Oracle(t)), pathRows(t)
	var s Searcher
	var f Field
	buf := make([]geo.Direction, 0, 2048)
	if n := testing.AllocsPerRun(1, func() {
		for i := 0; i < len(rows); i += 10 {
			s.Find(g, rows[i].Request, buf)
			f.Build(g, rows[i].To, npc, 8)
		}
	}); n > 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestRoutesAcrossTheWholeOracleAreNearlyShortest(t *testing.T) {
	if testing.Short() {
		t.Skip("it searches the whole oracle")
	}
	g, rows := gridOn(overlaytest.Oracle(t)), pathRows(t)
	from := rows[0].From
	truth := map[geo.Point]int{from: 0}
	for queue := []geo.Point{from}; len(queue) > 0; queue = queue[1:] {
		for d := range geo.Direction(geo.Directions) {
			to, ok := queue[0].Moved(d), false
			if to.Z, ok = g.Step(queue[0], d, npc); ok && truth[to] == 0 && to != from {
				truth[to] = truth[queue[0]] + 1
				queue = append(queue, to)
			}
		}
	}
	var s Searcher
	steps, least := 0, 0
	for i := 0; i < len(rows); i += 15 {
		to := rows[i].To
		got := s.Find(g, Request{From: from, To: to, Mover: npc}, nil)
		shortest, reachable := truth[to]
		if reachable && (got.Outcome != Found || walk(t, g, from, got.Steps, npc) != to) || !reachable && got.Outcome != Unreachable {
			t.Fatalf("to %v: %v, but reachable is %v", to, got.Outcome, reachable)
		}
		steps, least = steps+len(got.Steps), least+shortest
	}
	if t.Logf("%d steps, of which %d are needed", steps, least); least < 10_000 || steps > least*101/100 {
		t.Error("want long routes, at most 1% over the shortest")
	}
}
