package tests

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"moonstone/engine/geo"
	"moonstone/engine/store"
	"moonstone/engine/terrain"
	"moonstone/engine/terrain/terraintest"
	"moonstone/shard"
	"moonstone/systems/save"
)

// fullSizeFolder writes six facets of the usual sizes as a client's files. One block in 200 has a
// hut with a doorway, and every other block 4 statics, which makes 4.9 million.
func fullSizeFolder(b *testing.B) string {
	hut := terraintest.New(8, 8).Room(terraintest.Area(0, 0, 6, 6), 0, geo.Point{X: 3, Y: 6}).Put(terraintest.Area(0, 0, 6, 6), terraintest.Floor, 20).Map()
	scrub := terraintest.New(8, 8).Put(terraintest.Area(2, 2, 3, 3), terraintest.Rug, 0).Map()
	files := terraintest.Files{}
	for facet := range geo.Facet(geo.Facets) {
		width, height := facet.Size()
		m := terrain.NewMap(width, height, hut.Tiles(), func(bx, by int) *terrain.Block {
			if bx%20 == 0 && by%10 == 0 {
				return hut.Block(0, 0)
			}
			return scrub.Block(0, 0)
		})
		maps.Copy(files, terraintest.Encode(m, facet, terraintest.Format{}))
	}
	return files.Write(b)
}

// manyDecorations is 20,000 locations on each of Felucca and Trammel, a tenth of them doors,
// lights, teleporters and containers.
func manyDecorations(hue int) fstest.MapFS {
	kinds := []string{"'MetalDoor'", "'LampPost1'\nitem_id = 0xB20", "'Teleporter'\nprops.point_dest = [9, 9, 0]", "'Fillable'"}
	var text strings.Builder
	for entry := range 4000 {
		kind := fmt.Sprintf("'Static'\nitem_id = %d", terraintest.Table)
		if entry%10 == 0 {
			kind = kinds[entry/10%len(kinds)]
		}
		fmt.Fprintf(&text, "[[decoration]]\ntype = %s\nprops.hue = %d\nlocations = [\n", kind, hue)
		for i := range 5 {
			fmt.Fprintf(&text, "[%d, %d, 0],\n", 1000+entry%64*11+i, 1000+entry/64*3)
		}
		text.WriteString("]\n")
	}
	return fstest.MapFS{"scripts/init.lua": {}, "templates/decorations/britannia/a.toml": {Data: []byte(text.String())}}
}

// tickTimes is how long each of some ticks took, shortest first.
func tickTimes(s *shard.Shard, goesOn func(done int) bool) (times []time.Duration) {
	for goesOn(len(times)) {
		began := time.Now()
		s.Tick()
		times = append(times, time.Since(began))
	}
	slices.Sort(times)
	return times
}

// BenchmarkDecorations times a first start, from reading the files to the end of the first tick, with
// and without finding doors and placing 40,000 decorations. It then times an idle tick, a second
// start, and the ticks of following a change to every decoration.
func BenchmarkDecorations(b *testing.B) {
	land, err := shard.OpenLand(fullSizeFolder(b), terrain.Size{}, 1)
	mustSave(b, err)
	for _, decorated := range []bool{false, true} {
		b.Run(fmt.Sprint("decorated=", decorated), func(b *testing.B) {
			for b.Loop() {
				files, dir := fstest.MapFS{"scripts/init.lua": {}}, b.TempDir()
				if land.FindDoors = decorated; decorated {
					files = manyDecorations(1)
				}
				start := func(metric string) (*shard.Shard, func()) {
					began := time.Now()
					config, problems := shard.Read(files)
					mustSave(b, problems.Err())
					file, err := store.Open(dir, save.Versions())
					mustSave(b, err)
					config.Land, config.Store = land, file
					s := shard.New(config)
					mustSave(b, s.Begin())
					s.Tick()
					b.ReportMetric(time.Since(began).Seconds(), metric)
					return s, func() { mustSave(b, s.Close()); file.Close() }
				}
				s, stop := start("s/first-start")
				b.ReportMetric(float64(s.Store.World.Query(s.Store.Decoration).Count()), "decorations")
				idle := tickTimes(s, func(done int) bool { return done < 2000 })
				b.ReportMetric(float64(idle[len(idle)/2].Nanoseconds())/1000, "µs/median-idle-tick")
				stop()
				s, stop = start("s/next-start")
				if decorated {
					maps.Copy(files, manyDecorations(2))
					mustSave(b, s.Reload().Err())
					busy := tickTimes(s, func(int) bool { return decorating(s) })
					b.ReportMetric(float64(len(busy)), "ticks/reload")
					b.ReportMetric(busy[len(busy)/2].Seconds()*1000, "ms/median-reload-tick")
					b.ReportMetric(busy[len(busy)-1].Seconds()*1000, "ms/longest-reload-tick")
				}
				stop()
			}
		})
	}
}
