package geo_test

import (
	"testing"

	"moonstone/engine/geo"
)

func TestTowardPicksTheNearestOfEightDirections(t *testing.T) {
	var origin geo.Point
	for d := range geo.Direction(geo.Directions) {
		if got, _ := origin.Toward(origin.Moved(d).Moved(d)); got != d {
			t.Errorf("two steps in direction %d lie toward %d", d, got)
		}
	}
	for to, want := range map[geo.Point]geo.Direction{{X: 10, Y: 1}: geo.East, {X: 10, Y: 6}: geo.SouthEast, {X: -3, Y: -9}: geo.North} {
		if got, _ := origin.Toward(to); got != want {
			t.Errorf("Toward(%v) = %d, want %d", to, got, want)
		}
	}
	if _, ok := origin.Toward(origin.Raised(5)); ok {
		t.Error("a point's own tile has a direction")
	}
}

func TestFacetNamesIgnoreCaseAndUnderscores(t *testing.T) {
	if facet, ok := geo.ParseFacet(" Ter_Mur "); !ok || facet != geo.TerMur {
		t.Errorf("got %v, %v", facet, ok)
	}
	if _, ok := geo.ParseFacet("atlantis"); ok {
		t.Error("atlantis is a facet")
	}
}
