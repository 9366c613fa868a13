package main

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"moonstone/engine/geo"
	"moonstone/engine/terrain"
	"moonstone/engine/terrain/terraintest"
	"moonstone/internal/sharedtest"
	"moonstone/shard"
)

// The maps are level grass of the real sizes, so what swims, or spawns below height 0, finds no room.
func BenchmarkImportedBritanniaFills(b *testing.B) {
	data, dir := filepath.Join(sharedtest.Unpack(b, "samples/modernuo/Data.tar.gz"), "Data"), b.TempDir()
	if out, err := outputOf(b, "import", "modernuo", data, "--dir", dir); err != nil {
		b.Fatal(out)
	}
	var maps []*terrain.Map
	for facet := range geo.Facet(geo.Facets) {
		maps = append(maps, terraintest.New(facet.Size()).Map())
	}
	for b.Loop() {
		began := time.Now()
		config, _ := shard.Read(os.DirFS(dir))
		config.Land = shard.Land{Atlas: terrain.NewAtlas(maps...)}
		world := shard.New(config)
		if err := world.Begin(); err != nil {
			b.Fatal(err)
		}
		b.ReportMetric(time.Since(began).Seconds(), "start-s")
		const step, noticeable = 10 * time.Second, 100
		spawned, filledAt := world.Store.World.Query(world.Store.Spawned), time.Duration(0)
		for now := step; now <= 4*time.Minute; now += step {
			before := spawned.Count()
			for range world.Clock.Ticks(step) {
				world.Tick()
			}
			if spawned.Count() > before+noticeable {
				filledAt = now
			}
		}
		b.ReportMetric(filledAt.Seconds(), "game-s")
		b.ReportMetric(float64(spawned.Count()), "spawned")
		world.Close()
	}
}
