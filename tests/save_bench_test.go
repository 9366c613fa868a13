package tests

import (
	"slices"
	"testing"
	"time"

	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/random"
	"moonstone/engine/terrain/terraintest"
	"moonstone/tests/shardtest"
)

// BenchmarkSavingAMillion has 250,000 NPCs, each with a cap, a backpack and gold. It runs in real
// time, since the disk must keep up: use -benchtime 1x.
func BenchmarkSavingAMillion(b *testing.B) {
	const npcs, side, changesPerTick, ticks = 250_000, 2000, 250, 400
	options := savedShard(b, map[string]string{savedPorterScript: "porter = {}"})
	options.Land = terraintest.New(side, side).Atlas()
	w, dice := shardtest.New(b, options), random.New(1, 0)
	for range npcs {
		w.NPC("porter", geo.Point{X: dice.IntN(side), Y: dice.IntN(side)})
	}
	w.Stop()

	b.Run("start", func(b *testing.B) {
		for b.Loop() {
			b.StopTimer()
			w.Stop()
			b.StartTimer()
			w.Start(0)
		}
		b.ReportMetric(float64(w.Store.World.Query(w.Store.Serial).Count()), "entities")
	})
	if w.File == nil {
		w.Start(0)
	}
	b.Run("checkpoint", func(b *testing.B) {
		all := w.Store.World.Query(w.Store.Serial).Entities()
		var took []time.Duration
		var oldest time.Duration
		mustSave(b, w.Saver.Checkpoint())
		pace := time.NewTicker(w.Clock.Interval())
		defer pace.Stop()
		for b.Loop() {
			for range ticks {
				<-pace.C
				for range changesPerTick {
					changeForSaving(w, random.Pick(&dice, all))
				}
				w.Tick()
				phases := w.Phases()
				took, oldest = append(took, phases[len(phases)-1].Took), max(oldest, time.Since(w.Saver.Status().LastGood))
			}
		}
		slices.Sort(took)
		for unit, d := range map[string]time.Duration{
			"p50-ms": took[len(took)/2], "p99-ms": took[len(took)*99/100], "max-ms": took[len(took)-1], "oldest-ms": oldest,
		} {
			b.ReportMetric(d.Seconds()*1000, unit)
		}
	})
}

func changeForSaving(w *shardtest.World, e ecs.Entity) {
	if item := w.Store.Item.Edit(e); item != nil {
		item.Amount = item.Amount%template.MaxAmount + 1
	} else {
		w.Store.Stats.Edit(e).Fame++
	}
}
