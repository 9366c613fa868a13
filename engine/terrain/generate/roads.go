package generate

import (
	"slices"

	"moonstone/engine/geo"
	"moonstone/engine/random"
	"moonstone/engine/terrain"
)

const (
	roadHalfWidth = 2
	// roadReach is how many tiles to each side a road shapes the land.
	roadReach = 160
	// windMax is how many tiles a road may stray from the straight line.
	windMax = 80
)

// road winds from the end of one town's street to the end of another's. It advances steadily along
// one axis, so its middle is a function of that coordinate.
type road struct {
	alongY   bool
	from, to geo.Point // with X and Y swapped if alongY
	wind     field
}

// joinNeighbours joins two towns unless a third is nearer to both. That reaches every town.
func joinNeighbours(sites []site, seeds *random.Stream) []road {
	apart := func(a, b site) int { return distance(a.gate.X-b.gate.X, a.gate.Y-b.gate.Y) }
	var roads []road
	for i, a := range sites {
		for _, b := range sites[:i] {
			if !slices.ContainsFunc(sites, func(c site) bool { return max(apart(a, c), apart(b, c)) < apart(a, b) }) {
				roads = append(roads, newRoad(a.gate, b.gate, seeds.Uint64()))
			}
		}
	}
	return roads
}

func newRoad(a, b geo.Point, seed uint64) road {
	r := road{alongY: abs(a.Y-b.Y) > abs(a.X-b.X), wind: field{seed, []octave{{8, 130}, {6, 20}}}}
	r.from.X, r.from.Y = r.axes(a.X, a.Y)
	r.to.X, r.to.Y = r.axes(b.X, b.Y)
	if r.from.X > r.to.X {
		r.from, r.to = r.to, r.from
	}
	r.from.X += townRadius
	r.to.X -= townRadius
	return r
}

// axes turns map coordinates into the road's, and back.
func (r *road) axes(x, y int) (along, across int) {
	if r.alongY {
		return y, x
	}
	return x, y
}

func (r *road) straight(along int) int {
	return r.from.Y + (r.to.Y-r.from.Y)*(along-r.from.X)/(r.to.X-r.from.X)
}

func (r *road) middle(along int) int {
	freedom := ease(ramp(min(along-r.from.X, r.to.X-along), 0, 128))
	return r.straight(along) + min(max(blend(0, r.wind.at(along, 0), freedom)/unit, -windMax), windMax)
}

// roadDistance is roughly how many tiles it is to a road, up to roadReach.
func (l *landscape) roadDistance(x, y int) int {
	nearest := roadReach
	for i := range l.roads {
		r := &l.roads[i]
		along, across := r.axes(x, y)
		on := min(max(along, r.from.X), r.to.X)
		if beyond := abs(along - on); beyond < nearest && abs(across-r.straight(on)) < nearest+windMax {
			nearest = min(nearest, beyond+abs(across-r.middle(on)))
		}
	}
	return nearest
}

// roadTiles has a bit for each tile that is road, in the block whose north-west tile is west, north.
func (l *landscape) roadTiles(west, north int) (tiles uint64) {
	for i := range l.roads {
		r := &l.roads[i]
		start, side := r.axes(west, north)
		for along := max(start, r.from.X); along < start+terrain.BlockSize && along <= r.to.X; along++ {
			if abs(side-r.straight(along)) > windMax+4*terrain.BlockSize {
				break
			}
			middle := r.middle(along) - side
			for across := max(middle-roadHalfWidth, 0); across <= min(middle+roadHalfWidth, terrain.BlockSize-1); across++ {
				x, y := r.axes(along-start, across)
				tiles |= 1 << (y*terrain.BlockSize + x)
			}
		}
	}
	return tiles
}
