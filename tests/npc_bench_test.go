package tests

import (
	"testing"
	"time"

	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/nav"
	"moonstone/engine/random"
	"moonstone/engine/spatial"
	"moonstone/engine/terrain/terraintest"
	"moonstone/engine/tick"
	"moonstone/systems/sense"
	"moonstone/tests/shardtest"
)

const (
	benchCrowd                = 100_000
	sparseWidth, sparseHeight = 7168, 4096
)

// scatter puts the crowd on level ground at random, and bakes the ground under it.
func scatter(w *shardtest.World, kind string, width, height int) []ecs.Entity {
	stream, npcs := random.New(1, 0), make([]ecs.Entity, benchCrowd)
	for i := range npcs {
		npcs[i] = w.NPC(kind, npcAt(stream.IntN(width), stream.IntN(height))).Entity
		for d := range geo.Direction(geo.Directions) {
			w.Movement.Check(npcs[i], d)
		}
	}
	w.Space.ClearChanges()
	return npcs
}

// BenchmarkIdleNPC runs whole ticks of a sparse crowd of native wanderers, on one worker. An operation
// is a second of the game for one NPC.
func BenchmarkIdleNPC(b *testing.B) {
	w := npcScene{land: terraintest.New(sparseWidth, sparseHeight), settings: func(set *settings.Settings) { set.World.Workers = 1 }}.start(b)
	for _, npc := range scatter(w, "dog", sparseWidth, sparseHeight) {
		w.Store.Wander.Set(npc, components.Wander{Chance: 25})
	}
	// They would otherwise stray on to unbaked ground for as long as the benchmark ran.
	for y := 0; y < sparseHeight; y += spatial.SectorSize {
		for x := 0; x < sparseWidth; x += spatial.SectorSize {
			w.Space.Facet(geo.Felucca).Grid.Step(npcAt(x, y), geo.East, nav.Walks)
		}
	}
	w.Run(3 * time.Second)
	for b.Loop() {
		for range w.Clock.Ticks(time.Second) {
			w.Shard.Tick()
		}
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N)/benchCrowd, "ns/op")
}

// BenchmarkNPCMove takes 100,000 NPCs on level ground a step each in turn, and lets their neighbours know.
// With listeners, every NPC has on_mobile_in_range, and the time includes running it.
func BenchmarkNPCMove(b *testing.B) {
	for _, c := range []struct {
		name          string
		width, height int
		actor         string
	}{
		{"sparse", sparseWidth, sparseHeight, ""}, {"sparse/listeners", sparseWidth, sparseHeight, "function actor.on_mobile_in_range() end"},
		{"dense", 1024, 1024, ""}, {"dense/listeners", 1024, 1024, "function actor.on_mobile_in_range() end"},
	} {
		b.Run(c.name, func(b *testing.B) {
			const movesPerTick = 1000
			w := npcScene{actor: c.actor, land: terraintest.New(c.width, c.height), sleeps: true}.start(b)
			npcs := scatter(w, "actor", c.width, c.height)
			arrivals := sense.NewArrivals(w.Store, w.Space, tick.NewWorkers(1), w.Scripts, 8)
			for i := 0; b.Loop(); i++ {
				// Each goes there and back, so that the crowd stays as it is.
				w.Movement.Step(npcs[i%benchCrowd], geo.Direction((i+i/benchCrowd*4)%geo.Directions), false)
				if i%movesPerTick == 0 {
					arrivals.Tick()
					w.Visibility.Tick()
					w.Space.ClearChanges()
					w.Scripts.Tick()
				}
			}
		})
	}
}
