package region

import (
	"testing"

	"moonstone/content/template"
	"moonstone/engine/geo"
	"moonstone/engine/random"
)

// scattered is regions that crowd Tokuno's far corner, where the last sector is cut short.
func scattered(stream *random.Stream, count int) (regions []*template.Region) {
	span := func(low, high int) (int, int) {
		from := stream.Between(low, high)
		return from, min(high, from+stream.Between(0, 70))
	}
	for range count {
		r := &template.Region{Facet: geo.Tokuno, Priority: stream.Between(0, 3), Depth: stream.Between(0, 2), Areas: make([]template.Volume, 2)}
		for i := range r.Areas {
			a := &r.Areas[i]
			a.X1, a.X2 = span(1100, 1447)
			a.Y1, a.Y2 = span(1100, 1447)
			a.Z1, a.Z2 = span(-30, 30)
		}
		regions = append(regions, r)
	}
	return regions
}

func TestIndexAgreesWithTryingEveryRegion(t *testing.T) {
	stream := random.New(1, 1)
	regions := scattered(&stream, 150)
	index, inside := NewIndex(regions), 0
	for range 30_000 {
		p := geo.Point{X: stream.Between(1090, 1470), Y: stream.Between(1090, 1470), Z: stream.Between(-35, 35)}
		want := wilderness
		for _, r := range regions {
			stronger := want == wilderness || r.Priority > want.Priority || r.Priority == want.Priority && r.Depth > want.Depth
			if stronger && (r.Areas[0].Holds(p) || r.Areas[1].Holds(p)) {
				want = r
				inside++
			}
		}
		if got := index.At(geo.Place{Point: p, Facet: geo.Tokuno}); got != want {
			t.Fatalf("at %v: %+v, want %+v", p, got, want)
		}
		if index.At(geo.Place{Point: p, Facet: geo.Malas}) != wilderness || index.At(geo.Place{Point: p, Facet: geo.Facets}) != wilderness {
			t.Fatalf("%v has a region on another facet", p)
		}
	}
	if inside < 5000 {
		t.Errorf("only %d points met a region", inside)
	}
}

func BenchmarkAt(b *testing.B) {
	stream := random.New(1, 1)
	index := NewIndex(scattered(&stream, 150))
	for i := 0; b.Loop(); i++ {
		index.At(geo.Place{Point: geo.Point{X: 1100 + i&255, Y: 1100 + i>>8&255}, Facet: geo.Tokuno})
	}
}
