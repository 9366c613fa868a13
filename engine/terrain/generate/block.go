package generate

import (
	"moonstone/engine/geo"
	"moonstone/engine/random"
	"moonstone/engine/terrain"
)

const (
	waterLevel = -5
	// Ground is as low as the water up to shoreFlat from it, so that water is level and a bridge
	// can be stepped onto. It has its full height from shoreTop.
	shoreFlat = 4 * unit
	shoreTop  = 28 * unit
)

func (l *landscape) block(bx, by int) *terrain.Block {
	const size = terrain.BlockSize
	west, north := bx*size, by*size
	northWest, northEast := l.sample(west, north), l.sample(west+size, north)
	southWest, southEast := l.sample(west, north+size), l.sample(west+size, north+size)
	roads, ruin := l.roadTiles(west, north), l.ruinNear(west, north)
	gate, nearTown := l.gateNear(west, north)

	block := &terrain.Block{}
	statics := make([]terrain.Static, 0, 2*size*size)
	for row := range size {
		left, right := northWest.toward(&southWest, row), northEast.toward(&southEast, row)
		for column := range size {
			x, y, tile := west+column, north+row, row*size+column
			s, luck := left.toward(&right, column), hash(l.scatterSeed, x, y)
			kind, z := s.ground(luck)
			put := func(graphic uint16, z int) {
				statics = append(statics, terrain.Static{Graphic: graphic, X: uint8(column), Y: uint8(row), Z: int8(z)})
			}
			switch onRoad := roads>>tile&1 != 0; {
			case nearTown && gate.Distance(geo.Point{X: x, Y: y}) <= townRadius:
				planned := townPlan().at(x-gate.X, y-gate.Y)
				kind = planned.land
				for _, part := range planned.parts {
					put(part.graphic, min(z+part.z, geo.MaxZ))
				}
			case onRoad && kind == water:
				put(bridge, waterLevel)
			case onRoad:
				kind = dirt
			case kind != grass && kind != forest:
			case ruin.covers(x, y):
				if ruin.wallAt(x, y) {
					put(ruinedWall, z)
				}
			default:
				if graphic := s.growth(luck); graphic != 0 {
					put(graphic, z)
				}
			}
			block.Land[tile] = terrain.Land{ID: kind + uint16(luck%landVariants), Z: int8(z)}
		}
	}
	if l.hasDungeons && north >= dungeonNorth {
		statics = append(statics, dungeonBlocks()[[2]int{bx, by}]...)
	}
	statics = l.appendJetties(statics, block, west, north)
	block.Statics = append(block.Statics, statics...)
	return block
}

// gateNear finds the gate whose town may reach into the block at west, north.
func (l *landscape) gateNear(west, north int) (geo.Point, bool) {
	for _, site := range l.sites {
		if site.gate.Distance(geo.Point{X: west, Y: north}) < townRadius+terrain.BlockSize {
			return site.gate, true
		}
	}
	return geo.Point{}, false
}

// ground is the natural land of a tile and its height.
func (s *sample) ground(luck uint64) (kind uint16, z int) {
	bank := abs(s.river) - s.riverWidth
	shore := min(s.coast, bank)
	level := s.level
	if shore < shoreTop {
		level = blend(waterLevel*unit, level, ramp(shore, shoreFlat, shoreTop))
	}
	switch {
	case s.coast < 0:
		kind = water
	case bank < 0 && abs(s.woods) > 3*unit/2: // the edges of woods make fords, so rivers cut no land off
		kind = water
	case s.coast < 5*unit || bank < unit:
		kind = sand
	case s.hills > rockLine && shore >= shoreTop:
		kind = rock
		crag := min(s.hills-rockLine, shore-shoreTop, 12*unit)
		level += 2*crag + crag*int(luck>>8&0xFF)>>8
	case s.woods > 0:
		kind = forest
	default:
		kind = grass
	}
	return kind, min((level+unit/2)>>8, geo.MaxZ)
}

var (
	flowers     = [...]uint16{campion, foxglove, poppies, poppies}
	undergrowth = [...]uint16{fern, fern, fern, mushrooms}
	broadleaves = [...]uint16{oak, oak, oak, walnut}
	stones      = [...]uint16{boulder, boulder, smallRock, smallRock}
)

// growth is what stands on a tile of meadow or forest, or 0.
func (s *sample) growth(luck uint64) uint16 {
	// Chances are in 1,024ths. Woods thicken from their edge, and stones towards the heights.
	roll, pick := int(luck>>16&1023), luck>>32&3
	trees := 5 + min(max(s.woods+4*unit, 0)*8/unit, 125)
	rocks := 6 + max(s.hills-90*unit, 0)/unit
	switch {
	case roll >= trees+rocks+20:
		return 0
	case roll >= trees+rocks && s.woods > 0:
		return undergrowth[pick]
	case roll >= trees+rocks:
		return flowers[pick]
	case roll >= trees:
		return stones[pick]
	case s.hills > 60*unit:
		return cedar
	case min(s.coast, abs(s.river)-s.riverWidth) < 10*unit:
		return willow
	default:
		return broadleaves[pick]
	}
}

// ruinPitch is the side of the squares of the map, each of which may hold one ruin.
const ruinPitch = 4 * terrain.BlockSize

// ruin is what is left of four walls. The zero value is no ruin.
type ruin struct {
	rect geo.Rect
	seed uint64
}

func (l *landscape) ruinNear(x, y int) ruin {
	dice := random.Stream(hash(l.ruinSeed, x/ruinPitch, y/ruinPitch))
	if dice.IntN(5) != 0 {
		return ruin{}
	}
	width, height := dice.Between(5, 12), dice.Between(5, 12)
	west := x - x%ruinPitch + dice.Between(1, ruinPitch-width-2)
	north := y - y%ruinPitch + dice.Between(1, ruinPitch-height-2)
	return ruin{geo.Rect{X1: west, Y1: north, X2: west + width, Y2: north + height}, dice.Uint64() | 1}
}

func (r *ruin) covers(x, y int) bool { return r.seed != 0 && r.rect.Contains(x, y) }

// wallAt leaves out stretches of wall at random, and a doorway always.
func (r *ruin) wallAt(x, y int) bool {
	doorway := x == r.rect.X1+2 && y == r.rect.Y2
	return onOutline(r.rect, x, y) && !doorway && hash(r.seed, x/3, y/3)%3 != 0
}

func onOutline(r geo.Rect, x, y int) bool { return x == r.X1 || x == r.X2 || y == r.Y1 || y == r.Y2 }
