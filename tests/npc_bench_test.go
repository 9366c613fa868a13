package tests

import (
	"testing"

	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/random"
	"moonstone/engine/terrain/terraintest"
	"moonstone/engine/tick"
	"moonstone/systems/sense"
)

// BenchmarkNPCMove takes 100,000 NPCs on level ground a step each in turn, and lets their neighbours know.
// With listeners, every NPC has on_mobile_in_range, and the time includes running it.
func BenchmarkNPCMove(b *testing.B) {
	for _, c := range []struct {
		name          string
		width, height int
		actor         string
	}{
		{"sparse", 7168, 4096, ""}, {"sparse/listeners", 7168, 4096, "function actor.on_mobile_in_range() end"},
		{"dense", 1024, 1024, ""}, {"dense/listeners", 1024, 1024, "function actor.on_mobile_in_range() end"},
	} {
		b.Run(c.name, func(b *testing.B) {
			const crowd, movesPerTick = 100_000, 1000
			w := npcScene{actor: c.actor, land: terraintest.New(c.width, c.height), sleeps: true}.start(b)
			stream, npcs := random.New(1, 0), make([]ecs.Entity, crowd)
			for i := range npcs {
				npcs[i] = w.NPC("actor", npcAt(stream.IntN(c.width), stream.IntN(c.height))).Entity
				for d := range geo.Direction(geo.Directions) { // bakes the ground
					w.Movement.Check(npcs[i], d)
				}
			}
			w.Space.ClearChanges()
			arrivals := sense.NewArrivals(w.Store, w.Space, tick.NewWorkers(1), w.Scripts, 8)
			for i := 0; b.Loop(); i++ {
				// Each goes there and back, so that the crowd stays as it is.
				w.Movement.Step(npcs[i%crowd], geo.Direction((i+i/crowd*4)%geo.Directions), false)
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
