package pathing

import (
	"slices"
	"testing"
	"time"

	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/terrain/generate"
	"moonstone/engine/terrain/terraintest"
)

// await has NPCs wish to be at a goal in every tick, and gives the time until each has had an answer.
func await(t *testing.T, s *System, goal geo.Point, answer Progress, npcs ...ecs.Entity) time.Duration {
	t.Helper()
	began := s.clock.Elapsed()
	for npcs = slices.Clone(npcs); len(npcs) > 0; s.clock.Advance() {
		if s.clock.Elapsed()-began > time.Minute {
			t.Fatalf("%d NPCs have waited a minute for answer %d", len(npcs), answer)
		}
		npcs = slices.DeleteFunc(npcs, func(npc ecs.Entity) bool { return s.WalkTo(npc, goal, 0, false) == answer })
		s.Tick()
	}
	return s.clock.Elapsed() - began
}

func felucca(x, y int) geo.Place { return geo.Place{Point: geo.Point{X: x, Y: y}, Facet: geo.Felucca} }

func TestAGoalOffAGeneratedIslandIsRefusedPromptly(t *testing.T) {
	t.Parallel()
	s := newWorld(generate.New(1).Atlas())
	islander := walker(s, geo.Place{Point: geo.Point{X: 64, Y: 152, Z: 6}, Facet: geo.Malas})
	if wait := await(t, s, geo.Point{X: 144, Y: 232, Z: -5}, NoPath, islander); wait > 2500*time.Millisecond {
		t.Errorf("the refusal took %v", wait)
	}
}

func TestAGoalAcrossAGeneratedRiverIsNeverRefused(t *testing.T) {
	t.Parallel()
	s := newWorld(generate.New(1).Atlas())
	npc, goal := walker(s, geo.Place{Point: geo.Point{X: 929, Y: 2344, Z: -2}, Facet: geo.Felucca}), geo.Point{X: 914, Y: 2360, Z: -5}
	answer := s.WalkTo(npc, goal, 0, false)
	for ; answer == Blocked && s.clock.Elapsed() < time.Minute; answer = s.WalkTo(npc, goal, 0, false) {
		s.Tick()
		s.clock.Advance()
	}
	if answer != Moving {
		t.Errorf("the answer after %v is %d", s.clock.Elapsed(), answer)
	}
}

func TestAPackIsRefusedAGoalOnAnotherContinentTogether(t *testing.T) {
	t.Parallel()
	const side = 2048
	s := newWorld(terraintest.New(side, side).Land(terraintest.Area(1020, 0, 1028, side-1), terraintest.Water, 0).Atlas())
	var pack []ecs.Entity
	for i := range 6 {
		pack = append(pack, walker(s, felucca(1015, 1000+i)))
	}
	if wait := await(t, s, geo.Point{X: 1035, Y: 1000}, NoPath, pack...); wait > 8*time.Second {
		t.Errorf("the refusal took %v", wait)
	}
}

func TestAVeryLongWayRoundIsFoundByThoseWhoKeepAsking(t *testing.T) {
	t.Parallel()
	const side = 768
	s := newWorld(terraintest.New(side, side).Put(terraintest.Area(side/2, 0, side/2, side-2), terraintest.Wall, 0).Atlas())
	npc, goal := walker(s, felucca(side/2-2, 2)), geo.Point{X: side/2 + 2, Y: 2}
	await(t, s, goal, NoPath, npc)
	await(t, s, goal, Moving, npc)
}
