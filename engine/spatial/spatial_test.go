package spatial_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/random"
	"moonstone/engine/spatial"
)

func anywhere(stream *random.Stream, width, height int) geo.Point {
	return geo.Point{X: stream.IntN(width), Y: stream.IntN(height), Z: stream.Between(geo.MinZ, geo.MaxZ)}
}

func TestRangeQueriesAgreeWithLookingAtEveryone(t *testing.T) {
	const width, height = 300, 40
	stream, world, index := random.New(1, 1), ecs.NewWorld(), spatial.NewIndex(width, height)
	var entities []ecs.Entity
	for range 300 {
		entities = append(entities, world.Create())
	}
	where := map[ecs.Entity]geo.Point{}
	for range 5000 {
		e, to := random.Pick(&stream, entities), anywhere(&stream, width, height)
		from, placed := where[e]
		where[e] = to
		switch {
		case !placed:
			index.Add(e, to)
		case stream.IntN(5) == 0:
			index.Remove(e, from)
			delete(where, e)
		default:
			index.Move(e, from, to)
		}

		centre, radius := geo.Point{X: stream.Between(-40, width+40), Y: stream.Between(-40, height+40)}, stream.Between(-3, 32)
		got, want := map[ecs.Entity]geo.Point{}, map[ecs.Entity]geo.Point{}
		found := index.Near(nil, centre, radius)
		for _, entry := range found {
			got[entry.Entity] = entry.Point()
		}
		for e, p := range where {
			if p.Distance(centre) <= radius {
				want[e] = p
			}
		}
		if len(found) != len(want) || !cmp.Equal(want, got) {
			t.Fatalf("within %d of %v:\n%s", radius, centre, cmp.Diff(want, got))
		}
	}
}

func TestAWatcherWakesFiveByFiveSectorsUntilTheLastLeaves(t *testing.T) {
	watch, woken := spatial.NewWatch(512, 512), 0
	first, second := geo.Point{X: 100, Y: 100}, geo.Point{X: 116, Y: 100}
	watch.Add(first, func(geo.Point) { woken++ })
	watch.Add(second, func(geo.Point) { woken++ })
	if woken != 30 || !watch.Watched(geo.Point{X: 64, Y: 143}) || watch.Watched(geo.Point{X: 63, Y: 143}) {
		t.Errorf("%d sectors woke, want 30, reaching west to x 64", woken)
	}
	if watch.Remove(first); watch.Sectors() != 25 {
		t.Errorf("%d sectors awake with one watcher left", watch.Sectors())
	}
	if watch.Remove(second); watch.Sectors() != 0 {
		t.Errorf("%d sectors awake with nobody there", watch.Sectors())
	}
}

func BenchmarkMobilesWithin16Tiles(b *testing.B) {
	for _, crowd := range []struct {
		name          string
		width, height int
	}{{"sparse", 7168, 4096}, {"dense", 1024, 1024}} {
		b.Run(crowd.name, func(b *testing.B) {
			stream, world, index := random.New(1, 1), ecs.NewWorld(), spatial.NewIndex(crowd.width, crowd.height)
			for range 100_000 {
				index.Add(world.Create(), anywhere(&stream, crowd.width, crowd.height))
			}
			var found []spatial.Entry
			hits := 0
			b.ReportAllocs()
			for b.Loop() {
				found = index.Near(found[:0], anywhere(&stream, crowd.width, crowd.height), 16)
				hits += len(found)
			}
			b.ReportMetric(float64(hits)/float64(b.N), "hits")
		})
	}
}
