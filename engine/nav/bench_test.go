package nav

import (
	"runtime"
	"slices"
	"testing"

	"moonstone/engine/geo"
	"moonstone/engine/overlay/overlaytest"
	"moonstone/engine/random"
)

var sink uint64

// BenchmarkCalibration is a round of xorshift64, which took 1.95 ns where ModernUO was measured.
func BenchmarkCalibration(b *testing.B) {
	x := uint64(88172645463325252)
	for range b.N {
		x ^= x << 13
		x ^= x >> 7
		x ^= x << 17
	}
	sink = x
}

// cycle times do on each row in turn, after one pass to bake what they need.
func cycle[Row any](b *testing.B, rows []Row, do func(*Row)) {
	for i := range rows {
		do(&rows[i])
	}
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		if i == len(rows) {
			i = 0
		}
		do(&rows[i])
	}
}

// BenchmarkStep and the paths below are the grid alone. Package pathing has them with the mobiles.
func BenchmarkStep(b *testing.B) {
	g := gridOn(overlaytest.Oracle(b))
	cycle(b, stepRows(b, "steps"), func(row *stepRow) {
		if z, ok := g.Step(row.from, row.d, row.mover); ok != row.ok || ok && z != int(row.z) {
			b.Fatalf("%d, %v for %+v", z, ok, *row)
		}
	})
}

func benchmarkPaths(b *testing.B, reachable, windowed bool) {
	g, s, buf := gridOn(overlaytest.Oracle(b)), new(Searcher), make([]geo.Direction, 1024)
	rows := slices.DeleteFunc(pathRows(b), func(row pathRow) bool { return row.shortest >= 0 != reachable })
	cycle(b, rows, func(row *pathRow) {
		if !windowed {
			row.Window = geo.Rect{}
		}
		if got := s.Find(g, row.Request, buf); got.Outcome == Found != reachable {
			b.Fatalf("%v for %+v", got.Outcome, *row)
		}
	})
}

func BenchmarkPathFound(b *testing.B)    { benchmarkPaths(b, true, false) }
func BenchmarkPathNotFound(b *testing.B) { benchmarkPaths(b, false, true) }

func BenchmarkLongRoute(b *testing.B) {
	g, towns := continent()
	s, buf := new(Searcher), make([]geo.Direction, 2048)
	cycle(b, journeys(b, g, towns), func(r *Request) { s.Find(g, *r, buf) })
}

func BenchmarkField(b *testing.B) {
	g, towns := continent()
	var f Field
	var targets []geo.Point
	for _, town := range towns {
		targets = append(targets, town.Place.Point)
	}
	cycle(b, targets, func(target *geo.Point) { f.Build(g, *target, townsfolk, 24) })
}

func BenchmarkMayReach(b *testing.B) {
	g, towns := continent()
	anchor, dice := towns[0].Place.Point, random.New(1, 0)
	var spots []geo.Point
	for len(spots) < 1000 {
		x, y := anchor.X+dice.Between(-64, 64), anchor.Y+dice.Between(-64, 64)
		if z, ok := g.StandingZ(x, y, geo.MaxZ, npc); ok {
			spots = append(spots, at(x, y, z))
		}
	}
	cycle(b, spots, func(spot *geo.Point) { g.MayReach(anchor, *spot, npc) })
}

// BenchmarkBake bakes 512 by 512 tiles of generated country, whose blocks are already made.
func BenchmarkBake(b *testing.B) {
	const side = 512
	for _, labelled := range []bool{false, true} {
		b.Run(map[bool]string{false: "steps", true: "steps and labels"}[labelled], func(b *testing.B) {
			g, towns := continent()
			area := geo.Around(towns[0].Place.Point, side/2)
			bake := func() {
				for y := area.Y1; y < area.Y2; y += chunkSide {
					for x := area.X1; x < area.X2; x += chunkSide {
						if c := g.chunkAt(x, y, npc); labelled {
							g.linksOf(c, npc)
						}
					}
				}
			}
			bake()
			for b.Loop() {
				b.StopTimer()
				g = gridOn(g.terrain)
				b.StartTimer()
				bake()
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N)/(side*side/chunkTiles), "ns/chunk")
			g = gridOn(g.terrain)
			before := liveHeap()
			bake()
			b.ReportMetric((liveHeap()-before)/(side*side), "B/tile")
			runtime.KeepAlive(g)
		})
	}
}

func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // the second empties the pools
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}
