package generate_test

import (
	"testing"

	"moonstone/engine/geo"
	"moonstone/engine/nav"
	"moonstone/engine/overlay"
	"moonstone/engine/sight"
	"moonstone/engine/terrain"
	"moonstone/engine/terrain/generate"
)

func newGrid(m *terrain.Map) *nav.Grid { return nav.NewGrid(m, overlay.New(m)) }

// flood is every place that a player can walk to from start, over allowed tiles.
func flood(grid *nav.Grid, start geo.Point, allowed func(x, y int) bool) map[geo.Point]bool {
	reached := map[geo.Point]bool{start: true}
	for queue := []geo.Point{start}; len(queue) > 0; queue = queue[1:] {
		for d := geo.North; d < geo.Directions; d += 2 {
			next := queue[0].Moved(d)
			z, ok := grid.Step(queue[0], d, nav.Walks)
			if next.Z = z; ok && !reached[next] && allowed(next.X, next.Y) {
				reached[next] = true
				queue = append(queue, next)
			}
		}
	}
	return reached
}

func TestEveryPlaceInEveryTownIsReachableFromTheGateAndBack(t *testing.T) {
	world := generate.New(1)
	for _, town := range world.Towns() {
		grid, area := newGrid(world.Atlas().Map(town.Place.Facet)), geo.Around(town.Place.Point, 32)
		reached := flood(grid, town.Place.Point, area.Contains)
		eachTile(area, func(x, y int) {
			for _, z := range grid.Heights(x, y, nav.Walks, nil) {
				if !reached[geo.Point{X: x, Y: y, Z: z}] {
					t.Fatalf("%s: no way to %d, %d, %d", town.Name, x, y, z)
				}
			}
		})
		for _, house := range town.Houses {
			upstairs := house.Counter
			upstairs.Z = house.Floors[1]
			if !reached[house.Counter] || !reached[upstairs] || !flood(grid, upstairs, house.Rect.Contains)[house.Door.Place.Point] {
				t.Errorf("%s: the %s cannot be walked through", town.Name, house.Name)
			}
		}
	}
}

func TestHousesAreEnteredAndSeenIntoOnlyByTheDoorway(t *testing.T) {
	world := generate.New(1)
	m, town := world.Atlas().Map(geo.Felucca), world.Towns()[1]
	eyes := sight.New(m, overlay.New(m))
	for _, house := range town.Houses {
		door := house.Door.Place.Point
		inside := flood(newGrid(m), house.Counter, func(x, y int) bool {
			return (x != door.X || y != door.Y) && geo.Around(door, 20).Contains(x, y)
		})
		for p := range inside {
			if !house.Rect.Contains(p.X, p.Y) {
				t.Fatalf("the %s leaks at %v", house.Name, p)
			}
		}
		if eyes.Between(house.Counter, town.Place.Point) || eyes.Between(house.Counter, house.Counter.Raised(20)) {
			t.Errorf("the %s's keeper is seen through a wall or a floor", house.Name)
		}
		if !eyes.Between(house.Counter, door) {
			t.Errorf("the %s's keeper cannot see the doorway", house.Name)
		}
	}
}

func TestRoadsAndBridgesAloneJoinEveryTown(t *testing.T) {
	if testing.Short() {
		t.Skip("it walks whole facets")
	}
	bridges := 0
	for seed := range uint64(4) {
		world, networks := generate.New(seed), map[geo.Facet]map[geo.Point]bool{}
		for _, town := range world.Towns() {
			m := world.Atlas().Map(town.Place.Facet)
			if town.Place.Facet == geo.Trammel {
				continue
			}
			if networks[town.Place.Facet] == nil {
				networks[town.Place.Facet] = flood(newGrid(m), town.Place.Point, func(x, y int) bool {
					name := m.Tiles().Land(m.Land(x, y).ID).Name
					if name == "water" {
						bridges++
					}
					return name == "water" || name == "dirt" || name == "cobblestones" || name == "flagstones"
				})
			}
			if !networks[town.Place.Facet][town.Place.Point] {
				t.Errorf("seed %d: no road leads to %s", seed, town.Name)
			}
		}
	}
	if bridges == 0 {
		t.Error("no road crossed water")
	}
}

func TestMostDryLandIsConnected(t *testing.T) {
	if testing.Short() {
		t.Skip("it walks whole facets")
	}
	m := generate.New(1).Atlas().Map(geo.Tokuno)
	grid := newGrid(m)
	width, height := m.Size()
	// Open country has one height on each tile, so a region is a set of tiles.
	seen, places, largest := make([]bool, width*height), 0, 0
	var queue []geo.Point
	eachTile(geo.Rect{X2: width - 1, Y2: height - 1}, func(x, y int) {
		z, ok := grid.StandingZ(x, y, geo.MaxZ, nav.Walks)
		if !ok || seen[y*width+x] {
			return
		}
		seen[y*width+x], queue = true, append(queue[:0], geo.Point{X: x, Y: y, Z: z})
		for i := 0; i < len(queue); i++ {
			for d := geo.North; d < geo.Directions; d += 2 {
				next := queue[i].Moved(d)
				if next.Z, ok = grid.Step(queue[i], d, nav.Walks); ok && !seen[next.Y*width+next.X] {
					seen[next.Y*width+next.X], queue = true, append(queue, next)
				}
			}
		}
		places, largest = places+len(queue), max(largest, len(queue))
	})
	if places < width*height/2 || largest < places*9/10 {
		t.Errorf("the largest region has %d of %d places", largest, places)
	}
}
