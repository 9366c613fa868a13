package tests

import (
	"flag"
	"strings"
	"testing"

	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/engine/terrain/terraintest"
	"moonstone/shard"
	"moonstone/tests/shardtest"
)

var housesBuilt = flag.Int("houses", 10_000, "how many houses BenchmarkHouses builds")

// suburb is level land with the generated small house, and a member of staff, who may own any number.
func suburb(b *testing.B, dir string) (*shardtest.World, *shardtest.Player) {
	const script = `
		function plot(i) return 20 + i % 100 * 12, 120 + math.floor(i / 100) * 16 end
		function furnish(owner, i)
			local x, y = plot(i)
			assert(build(owner, x, y))
			mobile.teleport(owner, x, y, 7)
			for n = 1, 98 do assert(house.lock_down(owner, item.create("pebble", 0, x - 2 + n % 5, y - 2 + n % 4, 7))) end
			for n = -1, 1, 2 do
				local coffer = item.create("coffer", 0, x + n, y + 2, 7)
				assert(house.secure(owner, coffer))
				for _ = 1, 100 do assert(item.create_in(coffer, "pebble")) end
			end
			item.take(owner, "house_key")
			mobile.teleport(owner, 100, 100, 0)
		end`
	kind := strings.NewReplacer("lockdowns = 3, secures = 1", "lockdowns = 425, secures = 3", "y = 3, z = 0", "y = 3, z = 7").Replace(hutKind)
	w := shardtest.New(b, shardtest.Options{
		Dir:   dir,
		Land:  terraintest.New(1280, 2048).Atlas().WithTiles(shard.GeneratedLand(1).Atlas.Tiles()),
		Files: map[string]string{"templates/items/huts.toml": hutTemplates, "scripts/init.lua": kind + script},
		Settings: func(s *settings.Settings) {
			s.World.StartingItems = nil
		},
	})
	return w, w.JoinAs("Sam", components.GameMaster)
}

// BenchmarkHouses has 300 items in each house: 98 locked down, and two secure chests of 100. Use -benchtime 1x.
func BenchmarkHouses(b *testing.B) {
	const ticks = 20_000
	w, staff := suburb(b, b.TempDir())
	idle := func(b *testing.B) {
		for b.Loop() {
			for range ticks {
				w.Shard.Tick()
			}
		}
		b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*ticks), "ns/tick")
	}
	b.Run("idle_with_none", idle)
	for i := range *housesBuilt {
		w.Lua("furnish(%v, %d)", staff.Thing, i)
		staff.Do(staff.Click(staff.Serial)) // a tick, and a sign of life on a long run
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
	if w.Shard == nil {
		w.Start(0)
	}
	w.Rejoin("Sam")
	b.Run("idle", idle)
}

// BenchmarkPlacingAHouse times the call and the rest of its tick. The builder stands on the site, and is moved off it.
func BenchmarkPlacingAHouse(b *testing.B) {
	w, staff := suburb(b, "")
	for i := 0; b.Loop(); i++ {
		b.StopTimer()
		w.Lua(`local x, y = plot(%d); if home then house.demolish(home, %[2]v) end; mobile.teleport(%[2]v, x, y, 0); world.standing_z(0, x, y, 0)`, i%10_000, staff.Thing)
		for _, item := range w.Inventory.Contents(staff.Entity) { // the crate and the key of the last one
			for len(w.Inventory.Contents(item)) > 0 {
				w.Factory.Delete(w.Inventory.Contents(item)[0])
			}
		}
		w.Tick()
		b.StartTimer()
		w.Lua("home = assert(build(%v, plot(%d)))", staff.Thing, i%10_000)
		w.Shard.Tick()
	}
}
