package generate

import (
	"moonstone/engine/geo"
	"moonstone/engine/random"
)

// Distances from a gate, in tiles.
const (
	levelRadius   = 60  // the ground is at the gate's height, with a block to spare around the town
	countryRadius = 160 // there is no water or rock, and the only woods are the groves
	townReach     = 480 // the town has no more effect on the land
)

// groves are the woods near every town: their middles relative to the gate, and their radii.
var groves = [...]struct{ x, y, radius int }{{-70, -55, 28}, {65, 70, 28}, {75, -65, 18}}

// landscape shapes one facet.
type landscape struct {
	width, height int
	sites         []site
	roads         []road
	hasDungeons   bool
	harbours      []harbour

	coast, rough, river, hills, woods, grove field
	scatterSeed, ruinSeed                    uint64
}

func newLandscape(seed uint64, facet geo.Facet) *landscape {
	seeds := random.New(seed, uint64(facet))
	l := &landscape{
		sites:       sites[facet],
		hasDungeons: facet == geo.Felucca,
		coast:       field{seeds.Uint64(), []octave{{10, 500}, {9, 380}, {8, 200}}},
		rough:       field{seeds.Uint64(), []octave{{7, 90}, {6, 44}, {5, 22}, {4, 8}}},
		river:       field{seeds.Uint64(), []octave{{10, 900}, {8, 170}, {7, 80}, {6, 44}}},
		hills:       field{seeds.Uint64(), []octave{{9, 300}, {8, 200}, {7, 110}, {5, 50}}},
		woods:       field{seeds.Uint64(), []octave{{9, 260}, {7, 130}, {5, 44}}},
		grove:       field{seeds.Uint64(), []octave{{5, 24}, {4, 12}}},
		scatterSeed: seeds.Uint64(),
		ruinSeed:    seeds.Uint64(),
	}
	l.width, l.height = facet.Size()
	l.roads = joinNeighbours(l.sites, &seeds)
	if facet == geo.Felucca {
		l.harbours = l.planHarbours()
	}
	return l
}

// sample is the lie of the land at a point. Samples are taken at the corners of blocks and
// interpolated between them. All but level are roughly in tiles, times unit.
type sample struct {
	coast      int // how far inland; negative in seas and lakes
	river      int // how far to one side of a river's course
	riverWidth int // from the course to a bank; negative where the river is dry
	hills      int // rock stands where this passes rockLine
	woods      int // how deep in a forest; negative in meadows
	level      int // the height of the ground, before shores lower it and rock raises it
}

const rockLine = 135 * unit

func (l *landscape) sample(x, y int) sample {
	rough, coast := l.rough.at(x, y), l.coast.at(x, y)
	s := sample{
		coast: 195*unit + coast + rough,
		river: l.river.at(x, y),
		hills: l.hills.at(x, y) - rough/2 + 12*unit,
		woods: l.woods.at(x, y) + rough/2 - 12*unit,
	}
	toEdge := min(x, y, l.width-x, l.height-y) * unit
	s.coast = min(s.coast, toEdge-70*unit+min(coast/2, 30*unit)+rough, toEdge*4-32*unit)
	// Rivers rise inland, away from the heights, and widen towards the sea.
	s.riverWidth = min((270*unit-s.coast)/24, 7*unit, (rockLine-30*unit-s.hills)/4)

	// Roads keep to dry land and find passes, but they do cross rivers.
	toRoad := l.roadDistance(x, y)
	s.coast += blend(150*unit, 0, ease(ramp(toRoad, 0, roadReach)))
	if toRoad < roadReach {
		s.hills = min(s.hills, (90+2*toRoad)*unit)
	}
	s.level = 4*unit + max(s.hills+30*unit, 0)/4 + rough/8
	for _, site := range l.sites {
		if dx, dy := x-site.gate.X, y-site.gate.Y; max(abs(dx), abs(dy)) < townReach {
			s.settle(dx, dy, site.gate.Z, rough, l.grove.at(x, y))
		}
	}
	return s
}

// settle tames the land at dx, dy from a gate at height z. The last two are noise, for the
// outlines of shores and of groves.
func (s *sample) settle(dx, dy, z, rough, groveEdge int) {
	away := distance(dx, dy)
	s.coast = max(s.coast, (countryRadius+60-away)*unit+max(rough, -40*unit))
	s.riverWidth = min(s.riverWidth, (away-countryRadius-10)*unit/3)
	s.hills = min(s.hills, rockLine+(away-countryRadius-10)*unit)
	s.level = blend(z*unit, s.level, ease(ramp(away, levelRadius, countryRadius)))
	if wild := ramp(away, countryRadius-50, countryRadius+80); wild < 1<<fine {
		woods := -40 * unit
		for _, grove := range groves {
			woods = max(woods, (grove.radius-distance(dx-grove.x, dy-grove.y))*unit+groveEdge)
		}
		s.woods = blend(woods, s.woods, ease(wild))
	}
}

// toward is the sample so many eighths of the way to t.
func (s *sample) toward(t *sample, eighths int) sample {
	return sample{
		coast:      s.coast + (t.coast-s.coast)*eighths>>3,
		river:      s.river + (t.river-s.river)*eighths>>3,
		riverWidth: s.riverWidth + (t.riverWidth-s.riverWidth)*eighths>>3,
		hills:      s.hills + (t.hills-s.hills)*eighths>>3,
		woods:      s.woods + (t.woods-s.woods)*eighths>>3,
		level:      s.level + (t.level-s.level)*eighths>>3,
	}
}
