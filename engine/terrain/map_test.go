package terrain_test

import (
	"sync"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"

	"moonstone/engine/geo"
	"moonstone/engine/terrain"
	"moonstone/engine/terrain/terraintest"
)

func TestStaticsOfATileKeepTheirOrder(t *testing.T) {
	builder := terraintest.New(16, 16)
	var want []terrain.Static
	for z := 40; z > 0; z-- {
		builder.Put(terraintest.Area(8, 8, 15, 15), terraintest.Floor, z)
		want = append(want, terrain.Static{Graphic: terraintest.Floor, X: 2, Y: 5, Z: int8(z)})
	}
	if diff := cmp.Diff(want, builder.Map().Statics(10, 13)); diff != "" {
		t.Error(diff)
	}
}

func TestOffTheMapThereIsNothing(t *testing.T) {
	all := terraintest.Area(0, 0, 11, 11)
	m := terraintest.New(12, 12).Land(all, terraintest.Rock, 9).Put(all, terraintest.Wall, 0).Map()
	for _, p := range []geo.Point{{X: -1}, {Y: -1}, {X: 12}, {Y: 12}, {X: 1 << 30, Y: -1 << 30}} {
		if m.Contains(p.X, p.Y) || m.Land(p.X, p.Y) != (terrain.Land{}) || len(m.Statics(p.X, p.Y)) != 0 {
			t.Errorf("something is at %v", p)
		}
	}
	if diff := cmp.Diff(&terrain.Block{}, m.Block(-1, 0)); diff != "" {
		t.Error(diff)
	}
}

func TestUnknownIDsAndFacetsAreEmpty(t *testing.T) {
	atlas := terraintest.New(8, 8).Atlas()
	if *atlas.Tiles().Land(0xFFFF) != (terrain.LandInfo{}) || *atlas.Tiles().Item(0xFFFF) != (terrain.ItemInfo{}) {
		t.Error("id 0xFFFF is described")
	}
	if atlas.Map(geo.Malas) != nil || atlas.Map(200) != nil {
		t.Error("an absent facet has a map")
	}
}

func TestTheCacheKeepsNearBlocksAndNeverMixesUpFarOnes(t *testing.T) {
	var made atomic.Int64
	m := terrain.NewMap(7168, 4096, &terrain.TileData{}, func(bx, by int) *terrain.Block {
		made.Add(1)
		return &terrain.Block{Land: [64]terrain.Land{{ID: uint16(bx)}, {ID: uint16(by)}}}
	})
	for range 2 {
		for i := range 100 * 100 {
			m.Block(i%100, i/100)
		}
	}
	if made.Load() != 100*100 {
		t.Errorf("10000 blocks were made %d times", made.Load())
	}
	var readers sync.WaitGroup
	for range 4 {
		readers.Go(func() {
			for i := range 5000 {
				bx, by := i%7*128, i%4*128
				if land := m.Block(bx, by).Land; int(land[0].ID) != bx || int(land[1].ID) != by {
					t.Errorf("block %d, %d is %v", bx, by, land[:2])
				}
			}
		})
	}
	readers.Wait()
}

func BenchmarkWarmTile(b *testing.B) {
	m := terraintest.New(64, 64).Room(terraintest.Area(4, 4, 60, 60), 0).Map()
	for i := 0; b.Loop(); i++ {
		m.Land(i&63, i>>6&63)
		m.Statics(i&63, i>>6&63)
	}
}
