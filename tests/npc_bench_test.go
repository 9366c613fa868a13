package tests

import (
	"math"
	"runtime"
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

// BenchmarkIdleNPC runs whole ticks of a sparse crowd on one worker: of bare native wanderers, and of the
// shipped orc with its gear and script. An operation is a second of the game for one NPC.
func BenchmarkIdleNPC(b *testing.B) {
	oneWorker := func(set *settings.Settings) { set.World.Workers, set.World.AlwaysAwake = 1, true }
	b.Run("native", func(b *testing.B) {
		w := npcScene{land: terraintest.New(sparseWidth, sparseHeight), settings: oneWorker}.start(b)
		for _, npc := range scatter(w, "dog", sparseWidth, sparseHeight) {
			w.Store.Wander.Set(npc, components.Wander{Chance: 25})
		}
		bakeSparseField(w)
		runIdle(b, w)
	})
	b.Run("orc", func(b *testing.B) {
		w := shardtest.New(b, shardtest.Options{Shipped: true, Land: terraintest.New(sparseWidth, sparseHeight).Atlas(), Settings: oneWorker})
		w.Spawns.Paused = true
		bakeSparseField(w)
		empty := benchLiveHeap()
		scatter(w, "orc", sparseWidth, sparseHeight)
		runIdle(b, w)
		b.ReportMetric((benchLiveHeap()-empty)/benchCrowd, "B/orc")
		runtime.KeepAlive(w)
	})
}

func benchLiveHeap() float64 {
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	return float64(memory.HeapAlloc)
}

// bakeSparseField keeps a crowd from straying on to unbaked ground for as long as a benchmark runs.
func bakeSparseField(w *shardtest.World) {
	for y := 0; y < sparseHeight; y += spatial.SectorSize {
		for x := 0; x < sparseWidth; x += spatial.SectorSize {
			w.Space.Facet(geo.Felucca).Grid.Step(npcAt(x, y), geo.East, nav.Walks)
		}
	}
}

func runIdle(b *testing.B, w *shardtest.World) {
	w.Run(5 * time.Second)
	steps, thinks := w.Movement.Steps, w.Thinks.Stats().Thinks
	for b.Loop() {
		for range w.Clock.Ticks(time.Second) {
			w.Shard.Tick()
		}
	}
	seconds := float64(b.N) * benchCrowd
	b.ReportMetric(float64(b.Elapsed())/seconds, "ns/op")
	b.ReportMetric(float64(w.Movement.Steps-steps)/seconds, "steps/op")
	b.ReportMetric(float64(w.Thinks.Stats().Thinks-thinks)/seconds, "thinks/op")
}

// BenchmarkNPCMove takes 100,000 NPCs on level ground a step each in turn, on one worker. With listeners, each has
// on_mobile_in_range at ModernUO's radius of 24 tiles, and the time includes running it. With one, only one more has.
func BenchmarkNPCMove(b *testing.B) {
	for _, c := range []struct {
		name, kind    string
		width, height int
		listens       bool
	}{
		{"sparse/none", "dog", sparseWidth, sparseHeight, false}, {"dense/none", "dog", 1024, 1024, false},
		{"sparse/one", "dog", sparseWidth, sparseHeight, true}, {"dense/one", "dog", 1024, 1024, true},
		{"sparse/listeners", "actor", sparseWidth, sparseHeight, true}, {"dense/listeners", "actor", 1024, 1024, true},
	} {
		b.Run(c.name, func(b *testing.B) {
			const movesPerTick, radius = 1000, 24
			scene := npcScene{land: terraintest.New(c.width, c.height), sleeps: true}
			if c.listens {
				scene.actor = "local calls = 0 function actor.on_mobile_in_range() calls = calls + 1 end function heard() return calls end"
			}
			scene.settings = func(set *settings.Settings) { set.Scripting.MaxInstructionsPerTick = math.MaxInt32 }
			w := scene.start(b)
			w.NPC("actor", npcAt(500, 500))
			npcs := scatter(w, c.kind, c.width, c.height)
			arrivals := sense.NewArrivals(w.Store, w.Space, tick.NewWorkers(1), w.Scripts, radius)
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
			if waiting, dropped := w.Scripts.Backlog(); waiting > 0 || dropped > 0 {
				b.Fatalf("%d hooks were left waiting and %d dropped", waiting, dropped)
			}
			b.ReportMetric(float64(w.Movement.Steps)/float64(b.N), "steps/op")
			if c.listens {
				b.ReportMetric(float64(npcNumber(w, "heard()"))/float64(b.N), "hooks/op")
			}
		})
	}
}
