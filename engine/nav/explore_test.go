package nav

import (
	"slices"
	"testing"

	"moonstone/engine/geo"
	"moonstone/engine/terrain/terraintest"
)

func TestExploreFindsLongRoutesAtOnceAndChargesForTheLandOnce(t *testing.T) {
	baked, towns := continent()
	var s Searcher
	for _, r := range journeys(t, baked, towns) {
		g, _ := continent()
		first, bakes := s.Explore(g, r, nil)
		if want := find(baked, r); first.Outcome != Found || !slices.Equal(first.Steps, want.Steps) || bakes == 0 {
			t.Errorf("%v to %v: %v in %d steps for %d bakes", r.From, r.To, first.Outcome, len(first.Steps), bakes)
		}
		if _, again := s.Explore(g, r, nil); again != 0 {
			t.Errorf("the same search cost %d bakes more", again)
		}
		g.overlay.Put(1, r.From, 0x836, false, true) // a fence
		g.overlay.Remove(1)
		if _, again := s.Explore(g, r, nil); again == 0 || again > 4*surveyBakes {
			t.Errorf("after a change to one tile it cost %d bakes", again)
		}
	}
}

func TestExploreGivesUpOnTooMuchNewLandAndGetsFartherEachTime(t *testing.T) {
	const side = 768
	g := gridOn(terraintest.New(side, side).Atlas().Map(geo.Felucca))
	for y := range side - 1 { // the way round is at the far end
		g.overlay.Put(uint32(y+1), at(side/2, y, 0), terraintest.Wall, false, true)
	}
	var s Searcher
	r := Request{From: at(side/2-2, 2, 0), To: at(side/2+2, 2, 0), Mover: npc}
	for try := 1; ; try++ {
		result, bakes := s.Explore(g, r, nil)
		if bakes > (surveyBakes+1)*ExploreMax || try == 1 && result.Outcome != OutOfWork || try > 5 {
			t.Fatalf("try %d: %v after %d bakes", try, result.Outcome, bakes)
		}
		if result.Outcome == Found {
			return
		}
	}
}
