package scenery

import (
	"math"

	"moonstone/engine/geo"
	"moonstone/engine/terrain"
	"moonstone/internal/export/paint"
)

const (
	deckTop, railTop = 3 * level, 7 * level

	decking colour = 0xD0A468
	strake  colour = 0x885430
)

// planking covers the part of the tile for which within is true with level boards.
func (p piece) planking(c colour, top float64, alongX bool, within func(vec) bool) {
	p.surface(0, func(_, _ float64) float64 { return top }, func(u, v float64) colour {
		if !within(at((2*u-1)*edge, (2*v-1)*edge, 0)) {
			return 0
		}
		if alongX {
			u = v
		}
		board, across := math.Modf(u * 4)
		if across < 0.13 {
			return c.Shade(0.72)
		}
		return c.Shade(1 - 0.04*float64(int(board)%3))
	})
}

func whole(vec) bool { return true }

func (p piece) deck() { p.planking(decking, deckTop, p.runsAlongX(), whole) }

// rib is where a hull's side is at the rail, and at the water.
type rib struct{ rail, water vec }

// ribs follow the side through the tile, with the deck on their right. It crosses the middle of each
// edge that has the deck at one end only, and so meets the side in the next tile.
func (p piece) ribs() []rib {
	corners, ribs := [...]vec{at(-edge, -edge, 0), at(edge, -edge, 0), at(edge, edge, 0), at(-edge, edge, 0)}, make([]rib, 2)
	for i, corner := range corners {
		next := corners[(i+1)%4]
		middle := corner.Toward(next, 0.5)
		if p.Corners[i] && !p.Corners[(i+1)%4] {
			ribs[0] = rib{middle, middle.Toward(corner, 0.4)}
		} else if !p.Corners[i] && p.Corners[(i+1)%4] {
			ribs[1] = rib{middle, middle.Toward(next, 0.4)}
		}
	}
	if p.Name == "prow" {
		return []rib{ribs[0], {p.ahead(edge, 0, 0), p.ahead(0.4*edge, 0, 0)}, ribs[1]}
	}
	return ribs
}

func (p piece) hull() {
	p.side(p.runsAlongX(), railTop)
	if p.Name == "prow" {
		p.Taper(p.ahead(0, 0, railTop), p.ahead(3*edge, 0, railTop+22), 2.6, 1.2, strake.Shade(1.2))
	}
}

// side draws the hull up to a height, and the deck within it.
func (p piece) side(boardsAlongX bool, top float64) {
	ribs := p.ribs()
	p.planking(decking, deckTop, boardsAlongX, func(v vec) bool {
		for i, to := range ribs[1:] {
			if from := ribs[i].rail; (to.rail.X-from.X)*(v.Y-from.Y) < (to.rail.Y-from.Y)*(v.X-from.X) {
				return false
			}
		}
		return true
	})
	point := func(r rib, z float64) vec {
		return r.water.Toward(r.rail, min(z/deckTop, 1)).Add(0, 0, z)
	}
	for i, to := range ribs[1:] {
		from := ribs[i]
		outX, outY := to.rail.Y-from.rail.Y, from.rail.X-to.rail.X
		shade, bottom := 0.9+0.12*(math.Abs(outY)-math.Abs(outX))/math.Hypot(outX, outY), float64(deckTop)
		if outX+outY > 0 { // the outside is seen
			bottom = 0
			p.Rod(from.water, to.water, 1.3, 0xD8E8F8)
		}
		for z := bottom; z < top; z += level {
			c := strake.Shade(1 + 0.14*float64(int(z/level)%2))
			if z == railTop-2*level && bottom == 0 {
				c = 0x305888
			}
			p.Face(c.Shade(shade), point(from, z), point(to, z), point(to, z+level), point(from, z+level))
		}
		p.Rod(point(from, top), point(to, top), 1.8, decking.Shade(0.9))
	}
}

func (p piece) gangplank() {
	for corner := range p.Corners {
		p.Corners[corner] = (corner+4-int(p.Facing/2))%4 >= 2
	}
	if p.Flags&terrain.Surface == 0 {
		p.side(!p.runsAlongX(), railTop)
		p.board(p.ahead(1.5, 0, 8), p.ahead(1.5, 0, railTop+8))
		p.board(p.ahead(-1.5, 0, deckTop), p.ahead(-1.5, 0, railTop+8))
		return
	}
	p.side(!p.runsAlongX(), deckTop)
	p.board(p.ahead(-6, 0, deckTop+3), p.ahead(1.7*edge, 0, deckTop+2))
}

// board is a gangplank, with cleats, between the middles of its ends.
func (p piece) board(from, to vec) {
	half := p.ahead(0, 10, 0)
	p.Face(decking.Shade(1.12), from.Along(half, -1), from.Along(half, 1), to.Along(half, 1), to.Along(half, -1))
	for i := range 5 {
		cleat := from.Toward(to, float64(i)/4)
		p.Rod(cleat.Along(half, -1), cleat.Along(half, 1), 0.9, strake)
	}
}

func (p piece) mast() {
	const foot, head, halfWidth, belly, cloths, rows = 84, 178, 50, 20, 9, 8
	p.Taper(at(0, 0, 1), at(0, 0, head+26), 3.6, 2, strake.Shade(1.2))
	p.Face(paint.Red, at(0, 0, head+26), p.ahead(30, 0, head+20), at(0, 0, head+14))
	point := func(cloth, row int) vec {
		across, up := 2*float64(cloth)/cloths-1, float64(row)/rows
		return p.ahead(4+belly*math.Sin(up*math.Pi)*(1-across*across/2), across*halfWidth*(1-up/5), foot+up*(head-foot))
	}
	for cloth := range cloths {
		for row := range rows {
			c := [2]colour{0xF4ECD8, 0xE0D0B0}[cloth%2].Shade(0.84 + 0.02*float64(row))
			p.Face(c, point(cloth, row), point(cloth+1, row), point(cloth+1, row+1), point(cloth, row+1))
		}
	}
	for _, row := range [...]int{0, rows} {
		p.Rod(point(0, row), point(cloths, row), 1.8, strake)
	}
}

func (p piece) hatch() {
	p.slab(12, 12, deckTop, deckTop+3, strake.Shade(1.2))
	for i := range 9 {
		x, y := float64(i%3)*7-9.5, float64(i/3)*7-9.5
		p.Box(at(x, y, deckTop+3), at(x+5, y+5, deckTop+3.1), paint.Black.Shade(2))
	}
}

func (p piece) tillerman() {
	const skin, coat colour = 0xE0A878, 0x305888
	body := func(along, right, z float64) vec { return p.ahead(along, right, deckTop+z) }
	hand := body(2, -12, 28)
	for _, side := range [...]float64{-1, 1} {
		p.Taper(body(0, 4*side, 3), body(0, 3*side, 26), 2.8, 3.6, paint.Cloth)
		p.Rod(body(0, 4*side, 2), body(4, 4*side, 2), 2.6, beam)
	}
	p.Taper(body(0, 0, 29), body(0, 0, 41), 6, 7, coat)
	p.Curve(2.8, 2.2, coat, body(0, 7, 44), body(0, 10, 35), body(3, 7, 29))
	p.Rod(body(0, -7, 44), hand, 2.5, coat)
	p.Ball(hand, 2.6, skin)
	p.Ball(body(1, 0, 53), 5, skin)
	p.Ball(body(4, 0, 50), 3, paint.White)
	p.Ball(body(-0.5, 0, 56), 4.6, paint.Red)
	rudder := 0.0
	if p.Facing == geo.North { // the one heading on which he stands beside the keel
		rudder = -2 * edge
	}
	p.Rod(hand, body(-2*edge, rudder, 18), 1.6, strake)
}

func (p piece) dock() {
	p.slab(edge, edge, p.height(0)-4, p.height(0)-0.5, beam)
	p.planking(0xA88C68, p.height(0), true, whole)
}

func (p piece) piling() {
	p.Drum(at(11, 11, p.height(0)), at(11, 11, 24), 4, 4, strake)
	p.Drum(at(11, 11, 15), at(11, 11, 18), 4.6, 4.6, paint.Straw)
}

// toyBoat is a boat that has been taken out of the water.
func (t thing) toyBoat() {
	t.Face(strake, at(-14, 0, 7), at(15, 0, 8), at(9, 0, 0), at(-10, 0, 0))
	t.Rod(at(0, 0, 7), at(0, 0, 26), 0.8, beam)
	t.Face(paint.White, at(2, 0, 25), at(13, 0, 10), at(2, 0, 10))
	t.Face(paint.Paper, at(-2, 0, 22), at(-2, 0, 10), at(-11, 0, 10))
}
