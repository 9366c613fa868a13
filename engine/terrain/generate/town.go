package generate

import (
	"iter"
	"sync"

	"moonstone/engine/geo"
)

// Extents from the gate, in tiles.
const (
	townRadius  = 32
	plazaRadius = 8
)

// plots are the houses of every town, relative to its gate.
var plots = [...]plot{
	{"bank", area(-23, -14, -11, -5), geo.South, stone},
	{"inn", area(-16, -29, -5, -18), geo.East, timber},
	{"healer", area(5, -27, 14, -18), geo.West, stone},
	{"provisioner", area(11, -14, 22, -5), geo.South, timber},
	{"smithy", area(11, 5, 21, 14), geo.North, stone},
	{"stable", area(5, 18, 16, 27), geo.West, timber},
	{"tavern", area(-16, 18, -5, 28), geo.East, timber},
	{"guardhouse", area(-21, 5, -11, 14), geo.North, stone},
}

// plan is a town tile by tile, with positions and heights relative to the gate.
type plan [2*townRadius + 1][2*townRadius + 1]plannedTile

type plannedTile struct {
	land  uint16
	parts []part
}

type part struct {
	graphic uint16
	z       int
}

var townPlan = sync.OnceValue(func() *plan {
	p := &plan{}
	p.pave(geo.Around(geo.Point{}, townRadius), grass)
	for _, plot := range plots {
		plot.build(p)
	}
	p.pave(area(-townRadius, -roadHalfWidth, townRadius, roadHalfWidth), cobblestones)
	p.pave(area(-roadHalfWidth, -townRadius, roadHalfWidth, townRadius), cobblestones)
	p.pave(geo.Around(geo.Point{}, plazaRadius), flagstones)
	p.fencePaddock(area(19, 18, 29, 27))
	for _, mirror := range [...][2]int{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
		put := func(x, y int, graphic uint16) { p.put(geo.Point{X: x * mirror[0], Y: y * mirror[1]}, graphic) }
		put(plazaRadius+1, plazaRadius+1, lampPost)
		put(3, 16, lampPost)
		put(26, 3, lampPost)
		put(27, 9, oak)
		put(29, 14, walnut)
		put(24, 30, oak)
		for x := 5; x <= 8; x++ {
			put(x, 12+x%2, flowers[x%len(flowers)])
		}
	}
	return p
})

func (p *plan) at(x, y int) *plannedTile { return &p[y+townRadius][x+townRadius] }

func (p *plan) pave(r geo.Rect, land uint16) {
	for x, y := range tilesOf(r) {
		p.at(x, y).land = land
	}
}

func (p *plan) put(at geo.Point, graphic uint16) {
	tile := p.at(at.X, at.Y)
	tile.parts = append(tile.parts, part{graphic, at.Z})
}

// fencePaddock leaves a gap in the north side.
func (p *plan) fencePaddock(r geo.Rect) {
	p.pave(r, dirt)
	for x, y := range tilesOf(r) {
		if gap := y == r.Y1 && abs(x-(r.X1+r.X2)/2) <= 1; onOutline(r, x, y) && !gap {
			p.put(geo.Point{X: x, Y: y}, fence)
		}
	}
}

func area(x1, y1, x2, y2 int) geo.Rect { return geo.Rect{X1: x1, Y1: y1, X2: x2, Y2: y2} }

func tilesOf(r geo.Rect) iter.Seq2[int, int] {
	return func(yield func(x, y int) bool) {
		for y := r.Y1; y <= r.Y2; y++ {
			for x := r.X1; x <= r.X2; x++ {
				if !yield(x, y) {
					return
				}
			}
		}
	}
}
