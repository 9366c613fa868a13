package nav

import (
	"slices"
	"testing"

	"moonstone/engine/geo"
	"moonstone/engine/overlay"
	"moonstone/engine/terrain"
	"moonstone/engine/terrain/generate"
)

// continent is the generated Felucca with its doors closed, and its towns.
func continent() (g *Grid, towns []generate.Town) {
	world := generate.New(1)
	g = gridOn(world.Atlas().Map(geo.Felucca))
	for _, town := range world.Towns() {
		if town.Place.Facet != geo.Felucca {
			continue
		}
		towns = append(towns, town)
		for i, house := range town.Houses {
			g.overlay.PutDoor(uint32(len(towns)<<8+i), house.Door.Place.Point, house.Door.Graphic, overlay.Closed)
		}
	}
	return g, towns
}

// upstairs is a place on an upper floor in the town.
func upstairs(tb testing.TB, g *Grid, town generate.Town) geo.Point {
	for _, house := range town.Houses {
		if len(house.Floors) > 1 {
			x, y, top := (house.Rect.X1+house.Rect.X2)/2, (house.Rect.Y1+house.Rect.Y2)/2, house.Floors[1]
			if z, ok := g.StandingZ(x, y, top, npc); ok && z == top {
				return at(x, y, z)
			}
		}
	}
	tb.Fatalf("%s has no upper floor", town.Name)
	return geo.Point{}
}

// journeys lead from an upper floor in one town to one in another, 500 tiles away or more.
func journeys(tb testing.TB, g *Grid, towns []generate.Town) (requests []Request) {
	for i, a := range towns {
		for _, b := range towns[:i] {
			r := Request{From: upstairs(tb, g, a), To: upstairs(tb, g, b), Mover: townsfolk}
			if distance := r.From.Distance(r.To); distance >= 500 && distance <= MaxDistance {
				requests = append(requests, r)
			}
		}
	}
	if len(requests) == 0 {
		tb.Fatal("no two towns are a long journey apart")
	}
	return requests
}

func TestLongRoutesGoThroughDoorsAndUpStairs(t *testing.T) {
	g, towns := continent()
	for _, r := range journeys(t, g, towns) {
		got := find(g, r)
		if got.Outcome != Found || walk(t, g, r.From, got.Steps, r.Mover) != r.To || len(got.Steps) > r.From.Distance(r.To)*5/4 {
			t.Errorf("%v to %v: %v in %d steps", r.From, r.To, got.Outcome, len(got.Steps))
		}
		r.Mover = npc
		if got = find(g, r); got.Outcome != Unreachable || got.Work > 3000 {
			t.Errorf("an animal behind a closed door: %v after %d work", got.Outcome, got.Work)
		}
	}
}

func TestAWarySearchChartsItsWayAFewChunksAtATime(t *testing.T) {
	baked, towns := continent()
	r := journeys(t, baked, towns)[0]
	want, g := find(gridOn(baked.terrain), r), gridOn(baked.terrain)
	r.Wary = true
	for tries, bakedBefore := 0, 0; ; tries++ {
		got, bakedNow := find(g, r), 0
		for y := 0; y < g.height; y += chunkSide {
			for x := 0; x < g.width; x += chunkSide {
				bakedNow += count(g.baked(x, y, Walks) != nil)
			}
		}
		if got.Outcome == Found {
			if tries < 4 || !slices.Equal(got.Steps, want.Steps) {
				t.Errorf("after %d tries the route has %d steps, and an unwary one %d", tries, len(got.Steps), len(want.Steps))
			}
			return
		}
		// The first try also bakes the straight line, as far as that leads.
		if added := g.Chart(&got.Fresh); got.Outcome != Uncharted || added != FreshMax || tries > 0 && bakedNow-bakedBefore > 9*FreshMax {
			t.Fatalf("try %d: %v, having charted %d chunks and baked %d", tries, got.Outcome, added, bakedNow-bakedBefore)
		}
		bakedBefore = bakedNow
	}
}

func TestARingOfCratesIsRefusedWithoutFloodingTheContinent(t *testing.T) {
	g, towns := continent()
	crate := uint16(0)
	for info := g.terrain.Tiles().Item; info(crate).Flags&terrain.Impassable == 0 || info(crate).Height < 3; {
		crate++
	}
	inside := towns[0].Place.Point
	outside := inside.Moved(geo.South).Moved(geo.South).Moved(geo.South)
	if got := find(g, Request{From: outside, To: inside, Mover: npc}); got.Outcome != Found {
		t.Fatalf("before the crates: %v", got.Outcome)
	}
	for d := range geo.Direction(geo.Directions) {
		g.overlay.Put(uint32(d), inside.Moved(d), crate, true, true)
	}
	for _, r := range []Request{{From: outside, To: inside, Mover: npc}, {From: inside, To: outside, Mover: npc}} {
		if got := find(g, r); got.Outcome != Unreachable || got.Work > 200 {
			t.Errorf("from %v: %v after %d work", r.From, got.Outcome, got.Work)
		}
	}
}

func TestAGoalBeyondTheLimitIsRefusedAtOnce(t *testing.T) {
	g, towns := continent()
	from := towns[0].Place.Point
	if got := find(g, Request{From: from, To: at(from.X+MaxDistance+1, from.Y, 0), Mover: npc}); got.Outcome != OutOfWork || got.Work > 0 {
		t.Errorf("%v after %d work", got.Outcome, got.Work)
	}
}
