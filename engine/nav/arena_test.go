package nav

import (
	"testing"

	"moonstone/engine/geo"
	"moonstone/engine/random"
	"moonstone/engine/terrain/terraintest"
)

func TestTheArenaAgreesWithTheFlood(t *testing.T) {
	var s Searcher
	outcomes := map[Outcome]int{}
	stirred(5, 40, false, func(g *Grid, dice *random.Stream) {
		for range 50 {
			m := random.Pick(dice, append(movers, townsfolk))
			r := Request{From: somewhere(g, dice, m), To: somewhere(g, dice, m), Within: dice.IntN(2), Mover: m}
			if dice.IntN(2) == 0 {
				r.Window = geo.Around(r.From, dice.IntN(30))
			}
			for range dice.IntN(60) {
				r.Avoid = append(r.Avoid, somewhere(g, dice, m))
			}
			if r.From.Distance(r.To) > 24 {
				continue
			}
			got := s.Find(g, r, nil)
			outcomes[got.Outcome]++
			r.Partial = true // which only the flood can do
			want := s.Find(g, r, nil)
			if found := want.Outcome == Found; found != (got.Outcome == Found) ||
				found && (len(got.Steps) != len(want.Steps) || !Arrived(walk(t, g, r.From, got.Steps, m), r.To, r.Within)) {
				t.Fatalf("%+v: the arena gives %v %v, and the flood %v %v", r, got.Outcome, got.Steps, want.Outcome, want.Steps)
			}
		}
	})
	if outcomes[Found] < 100 || outcomes[Unreachable] < 100 {
		t.Errorf("outcomes %v prove little", outcomes)
	}
}

func TestARouteToANearbyGoalMayLeaveTheArena(t *testing.T) {
	for _, reach := range []int{20, arenaRim - 2, arenaRim - 1, arenaRim, 90} {
		// A corridor leads south and back, with the two ends on either side of its middle wall.
		land := terraintest.New(32, 128).Put(terraintest.Area(10, 0, 10, reach), terraintest.Wall, 0).
			Put(terraintest.Area(8, 0, 8, 127), terraintest.Wall, 0).Put(terraintest.Area(12, 0, 12, 127), terraintest.Wall, 0)
		g, r := gridOn(land.Map()), Request{From: at(9, 0, 0), To: at(11, 0, 0), Mover: npc}
		if got := find(g, r); got.Outcome != Found || len(got.Steps) != 2*reach+2 || walk(t, g, r.From, got.Steps, npc) != r.To {
			t.Errorf("round a wall of %d: %v in %d steps", reach, got.Outcome, len(got.Steps))
		}
	}
}
