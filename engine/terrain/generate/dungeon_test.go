package generate_test

import (
	"testing"

	"moonstone/engine/geo"
	"moonstone/engine/nav"
	"moonstone/engine/terrain/generate"
)

const dungeonLevels, dungeonZ = 9, -60

func levelArea(level int) geo.Rect {
	return geo.Rect{X1: 5200 + 96*level, Y1: 4032, X2: 5247 + 96*level, Y2: 4067}
}

func TestEachDungeonLevelIsOneClosedSpace(t *testing.T) {
	grid := newGrid(generate.New(1).Atlas().Map(geo.Felucca))
	for level := range dungeonLevels {
		area := levelArea(level)
		reached := flood(grid, geo.Point{X: area.X1 + 7, Y: area.Y1 + 10, Z: dungeonZ}, func(x, y int) bool {
			if !area.Contains(x, y) {
				t.Fatalf("level %d leaks at %d, %d", level, x, y)
			}
			return true
		})
		floors := 0
		eachTile(area, func(x, y int) {
			for _, z := range grid.Heights(x, y, nav.Walks, nil) {
				if z == dungeonZ {
					floors++
				}
			}
		})
		if floors < 600 || len(reached) != floors {
			t.Errorf("level %d: %d of %d floor tiles can be reached", level, len(reached), floors)
		}
	}
}

func TestDungeonsLieClearOfTheLandAboveThem(t *testing.T) {
	const wallTop, headroom = dungeonZ + 20, 16
	for seed := range uint64(40) {
		m := generate.New(seed).Atlas().Map(geo.Felucca)
		for level := range dungeonLevels {
			eachTile(levelArea(level), func(x, y int) {
				if z := int(m.Land(x, y).Z); z < wallTop+headroom {
					t.Fatalf("seed %d: the land at %d, %d is at %d", seed, x, y, z)
				}
			})
		}
	}
}
