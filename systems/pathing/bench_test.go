package pathing

import (
	"testing"

	"moonstone/components"
	"moonstone/engine/geo"
	"moonstone/engine/nav"
	"moonstone/engine/overlay/overlaytest"
	"moonstone/engine/terrain"
	"moonstone/internal/sharedtest"
	"moonstone/systems/movement"
)

// These benchmarks do the work that ModernUO was timed on: the oracle's cases in order, on a map with
// no other mobiles, which both look for all the same.

func oracleWorld(b *testing.B) *System {
	atlas, err := terrain.Open(sharedtest.OracleDir(b), terrain.Size{Width: sharedtest.OracleSize, Height: sharedtest.OracleSize})
	if err != nil {
		b.Fatal(err)
	}
	return newWorld(atlas)
}

// replay times the rows in turn, after one pass to bake what they need. Each must agree with the oracle.
func replay[Row any](b *testing.B, rows []Row, agrees func(*Row) bool) {
	for i := range rows {
		agrees(&rows[i])
	}
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		if i == len(rows) {
			i = 0
		}
		if !agrees(&rows[i]) {
			b.Fatalf("a wrong answer to %+v", rows[i])
		}
	}
}

// BenchmarkStepCheck is the whole check of a step, from a mobile's components: terrain, items and mobiles.
// It looks for mobiles in a player's way too, which ModernUO does only for an NPC.
func BenchmarkStepCheck(b *testing.B) {
	type row struct {
		at     components.Position
		player bool
		ok     bool
		z      int8
	}
	var rows []row
	for _, f := range sharedtest.Rows(b, "oracle/steps.tsv.gz") {
		at := components.PositionAt(geo.Place{Point: overlaytest.Point(b, f), Facet: geo.Felucca}, geo.Direction(overlaytest.Number(b, f[3])))
		rows = append(rows, row{at, f[4] == "player", f[5] == "1", int8(overlaytest.Number(b, f[6]))})
	}
	s := oracleWorld(b)
	// The mover is in no index, so that putting it at each start is no part of the time.
	mover := s.store.CreateMobile()
	s.store.Mobile.Set(mover, components.Mobile{})
	s.store.Position.Set(mover, components.Position{})
	at, mobile, npc := s.store.Position.Get(mover), s.store.Mobile.Get(mover), s.store.Symbols.Of("walker")
	replay(b, rows, func(r *row) bool {
		if *at, mobile.Template = r.at, npc; r.player {
			mobile.Template = 0
		}
		to, outcome := s.movement.Check(mover, r.at.Facing)
		return outcome == movement.Moved == r.ok && (!r.ok || to.Z == int(r.z))
	})
}

// benchmarkRoutes has each search go round the mobiles in ModernUO's window, as ModernUO's does and as a
// detour does here, and keeps the route as an NPC would. Only one that must fail is confined to that window.
func benchmarkRoutes(b *testing.B, reachable bool) {
	const window = 38
	type row struct {
		from, to geo.Point
		shortest int
	}
	var rows []row
	for _, f := range sharedtest.Rows(b, "oracle/paths.tsv.gz") {
		if shortest := overlaytest.Number(b, f[8]); shortest >= 0 == reachable {
			rows = append(rows, row{overlaytest.Point(b, f), overlaytest.Point(b, f[3:]), shortest})
		}
	}
	s, route := oracleWorld(b), components.Route{Goal: geo.Place{Facet: geo.Felucca}}
	replay(b, rows, func(row *row) bool {
		r := nav.Request{From: row.from, To: row.to, Mover: nav.Walks | nav.CutsCorners}
		x, y := (r.From.X+r.To.X-window)/2, (r.From.Y+r.To.Y-window)/2
		if !reachable {
			r.Window = geo.Rect{X1: x, Y1: y, X2: x + window - 1, Y2: y + window - 1}
		}
		s.near, s.avoid = s.space.Facet(geo.Felucca).MobilesNear(s.near[:0], geo.Point{X: x + window/2, Y: y + window/2}, window/2), s.avoid[:0]
		for _, other := range s.near {
			s.avoid = append(s.avoid, other.Point())
		}
		r.Avoid = s.avoid
		s.adopt(&route, r.From, s.search(geo.Felucca, r))
		return route.State == components.RouteFound == reachable && len(route.Steps) <= max(row.shortest, 0)
	})
}

func BenchmarkRouteFound(b *testing.B)    { benchmarkRoutes(b, true) }
func BenchmarkRouteNotFound(b *testing.B) { benchmarkRoutes(b, false) }
