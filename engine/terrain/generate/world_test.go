package generate_test

import (
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"os"
	"strings"
	"testing"

	"moonstone/engine/geo"
	"moonstone/engine/random"
	"moonstone/engine/terrain"
	"moonstone/engine/terrain/generate"
)

var britain = geo.Point{X: 1336, Y: 1997, Z: 5}

func eachTile(r geo.Rect, visit func(x, y int)) {
	for i := range r.Width() * r.Height() {
		visit(r.X1+i%r.Width(), r.Y1+i/r.Width())
	}
}

// census counts the land and the statics of tiles by name.
type census map[string]int

func (c census) add(m *terrain.Map, r geo.Rect) census {
	eachTile(r, func(x, y int) {
		c["land "+m.Tiles().Land(m.Land(x, y).ID).Name]++
		for _, static := range m.Statics(x, y) {
			c[m.Tiles().Item(static.Graphic).Name]++
		}
	})
	return c
}

func fingerprint(seed uint64) uint64 {
	atlas, sum, dice := generate.New(seed).Atlas(), fnv.New64a(), random.New(0, 0)
	add := func(block *terrain.Block) {
		_ = binary.Write(sum, binary.LittleEndian, block.Land)
		_ = binary.Write(sum, binary.LittleEndian, block.Statics)
	}
	for facet := range geo.Facet(geo.Facets) {
		width, height := facet.Size()
		for range 500 {
			add(atlas.Map(facet).Block(dice.IntN(width/8), dice.IntN(height/8)))
		}
	}
	eachTile(geo.Around(geo.Point{X: britain.X / 8, Y: britain.Y / 8}, 12), func(bx, by int) {
		add(atlas.Map(geo.Felucca).Block(bx, by))
	})
	return sum.Sum64()
}

func TestASeedAlwaysGivesTheSameTerrain(t *testing.T) {
	const recorded = 0x831d97caf9b2cf81
	if got := fingerprint(1); got != recorded {
		t.Errorf("the fingerprint is %#x: the ground has moved under saved worlds", got)
	}
	if fingerprint(2) == recorded {
		t.Error("another seed gives the same terrain")
	}
}

func TestFacetsHaveTheirRealSizesAndTrammelMirrorsFelucca(t *testing.T) {
	atlas := generate.New(1).Atlas()
	for facet := range geo.Facet(geo.Facets) {
		width, height := facet.Size()
		if w, h := atlas.Map(facet).Size(); w != width || h != height {
			t.Errorf("%v is %dx%d", facet, w, h)
		}
	}
	if atlas.Map(geo.Trammel) != atlas.Map(geo.Felucca) {
		t.Error("Trammel has its own terrain")
	}
}

func TestEverySeedHasEveryKindOfCountry(t *testing.T) {
	const samples = 10000
	for seed := range uint64(6) {
		m, dice, seen := generate.New(seed).Atlas().Map(geo.Felucca), random.New(seed, 0), census{}
		for range samples {
			seen.add(m, geo.Around(geo.Point{X: 8*dice.IntN(896) + 4, Y: 8*dice.IntN(512) + 4}, 1))
		}
		for name, percent := range map[string][2]float64{
			"land water": {9, 17}, "land grass": {35, 65}, "land forest": {22, 45}, "land rock": {1, 7},
			"land dirt": {0.03, 1}, "oak tree": {1, 5}, "boulder": {0.1, 1}, "flowers": {0.5, 2},
			"ruined wall": {0.1, 1}, "land ": {0, 0}, "": {0, 0},
		} {
			if got := float64(seen[name]) * 100 / (9 * samples); got < percent[0] || got > percent[1] {
				t.Errorf("seed %d: %.2f%% is %q, want %v", seed, got, name, percent)
			}
		}
	}
}

func TestTheCountryAroundBritainIsDryAndMostlyOpen(t *testing.T) {
	for seed := range uint64(20) {
		seen := census{}.add(generate.New(seed).Atlas().Map(geo.Felucca), geo.Around(britain, 100))
		if seen["land water"]+seen["land rock"] > 0 || seen["land grass"] < 201*201*2/3 || seen["land forest"] < 3000 {
			t.Errorf("seed %d: %v", seed, seen)
		}
	}
}

func TestEveryTownIsLevelPavedAndBuilt(t *testing.T) {
	for seed := range uint64(4) {
		world := generate.New(seed)
		if len(world.Towns()) != 8+8+9 {
			t.Fatalf("%d towns", len(world.Towns()))
		}
		for _, town := range world.Towns() {
			m, gate := world.Atlas().Map(town.Place.Facet), town.Place.Point
			eachTile(geo.Around(gate, 33), func(x, y int) {
				if z := int(m.Land(x, y).Z); z != gate.Z {
					t.Fatalf("seed %d, %s: %d, %d is at %d", seed, town.Name, x, y, z)
				}
				for _, static := range m.Statics(x, y) {
					if int(static.Z) < gate.Z {
						t.Fatalf("seed %d, %s: %+v is underground", seed, town.Name, static)
					}
				}
			})
			if plaza := (census{}).add(m, geo.Around(gate, 8)); len(plaza) != 1 || plaza["land flagstones"] == 0 {
				t.Errorf("%s: the plaza has %v", town.Name, plaza)
			}
			for _, house := range town.Houses {
				seen := census{}.add(m, house.Rect)
				for _, name := range []string{"window", "counter", "table", "wooden stairs", "wooden boards", "slate roof"} {
					if seen[name] == 0 {
						t.Errorf("%s: the %s has no %s", town.Name, house.Name, name)
					}
				}
			}
		}
	}
}

func TestDoorsHangTheWayTheirWallsRun(t *testing.T) {
	world := generate.New(1)
	tiles := world.Atlas().Tiles()
	if len(world.Doors()) != 25*8 {
		t.Fatalf("%d doors", len(world.Doors()))
	}
	for _, door := range world.Doors() {
		isWall := func(d geo.Direction) bool {
			p := door.Place.Moved(d)
			statics := world.Atlas().Map(door.Place.Facet).Statics(p.X, p.Y)
			return len(statics) > 0 && tiles.Item(statics[0].Graphic).Flags&terrain.Wall != 0
		}
		side, known := map[uint16]geo.Direction{0: geo.West, 8: geo.South}[(door.Graphic-0x675)%16]
		if !known || !isWall(side) || !isWall(side.Turned(4)) || tiles.Item(door.Graphic+1).Flags&terrain.Door == 0 {
			t.Errorf("%+v does not fit its doorway", door)
		}
	}
}

func TestTheManualGivesTheTownsAndTheirPlan(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/terrain.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, town := range generate.New(1).Towns() {
		gate := town.Place
		at := func(x, y int) string { return fmt.Sprintf("%d, %d", x-gate.X, y-gate.Y) }
		facts := []string{fmt.Sprintf("%s %d, %d, %d", town.Name, gate.X, gate.Y, gate.Z)}
		for _, h := range town.Houses {
			facts = append(facts, fmt.Sprintf("| %s | %s to %s | %s | %s |", h.Name, at(h.Rect.X1, h.Rect.Y1),
				at(h.Rect.X2, h.Rect.Y2), at(h.Door.Place.X, h.Door.Place.Y), at(h.Counter.X, h.Counter.Y)))
		}
		for _, fact := range facts {
			if !strings.Contains(string(manual), fact) {
				t.Fatalf("the manual lacks %q", fact)
			}
		}
	}
}

// BenchmarkBlock sweeps Felucca, which is far larger than the cache, so every block is made anew.
func BenchmarkBlock(b *testing.B) {
	m := generate.New(1).Atlas().Map(geo.Felucca)
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		m.Block(i%896, i/896*37%512)
	}
}
