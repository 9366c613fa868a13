package scenery

import (
	"math"
	"strings"

	"moonstone/engine/geo"
	"moonstone/engine/terrain/generate"
	"moonstone/internal/export/paint"
)

// piece is a graphic of a generated house, boat or dock that is being drawn.
type piece struct {
	thing
	generate.Piece
}

// pieceModels are listed by the last word of a name.
var pieceModels = map[string]func(piece){
	"wall": piece.walls, "window": piece.walls, "foundation": piece.walls, "battlement": piece.battlement,
	"roof": piece.roof, "stairs": func(p piece) { p.treads(p.Facing) },
	"floor": piece.flagstones, "bracket": piece.bracket, "sign": piece.sign,
	"deck": piece.deck, "hull": piece.hull, "prow": piece.hull, "mast": piece.mast,
	"hatch": piece.hatch, "gangplank": piece.gangplank, "man": piece.tillerman,
	"dock": piece.dock, "piling": piece.piling,
}

// pieceModel is the model of a graphic that is a piece, or else nil.
func pieceModel(graphic uint16, name string) model {
	form, is := generate.PieceOf(graphic)
	draw := pieceModels[name[strings.LastIndex(name, " ")+1:]]
	if !is || draw == nil {
		return nil
	}
	return func(t thing) { draw(piece{t, form}) }
}

// wallThickness is measured in from a tile's south or east edge, where the leaves of doors stand too.
const wallThickness = 6

// panel is the side of a wall that is seen. Each patch is painted over those before.
type panel struct {
	*scene
	alongY   bool
	from, to float64
	out      float64
}

func (f *panel) patch(c colour, from, to, bottom, top float64) {
	f.quad(c, max(from, f.from), min(to, f.to), bottom, top, 0)
}

// quad is a patch whose top is shifted along the wall by lean.
func (f *panel) quad(c colour, from, to, bottom, top, lean float64) {
	if from >= to {
		return
	}
	f.out += 0.005
	point, shade := func(u, z float64) vec { return at(u, edge+f.out, z) }, 0.92
	if f.alongY {
		point, shade = func(u, z float64) vec { return at(edge+f.out, u, z) }, 0.72
	}
	f.Face(c.Shade(shade), point(from, bottom), point(to, bottom), point(to+lean, top), point(from+lean, top))
}

// courses lays blocks, so many to a tile, in a running bond.
func (f *panel) courses(c, mortar colour, top, course float64, count int, mottle float64) {
	f.patch(mortar, -edge, edge, 0, top)
	width := 2 * edge / float64(count)
	for row := 0; float64(row)*course < top; row++ {
		for i := range count + 1 {
			u, z := (float64(i)-float64(row%2)/2)*width-edge, float64(row)*course
			f.patch(c.Shade(1+mottle*(float64((row*7+i%count*11+row*row)%5)/2-1)), u+1.2, u+width, z+1, min(z+course, top))
		}
	}
}

const (
	limewash colour = 0xF0E4C8
	beam     colour = 0x60402C
)

// facings paint the side of a wall, by the first word of its name.
var facings = map[string]func(f *panel, top float64){
	"stone":      func(f *panel, top float64) { f.courses(0xB0ACA4, 0x706C68, top, 10, 2, 0.07) },
	"fieldstone": func(f *panel, top float64) { f.courses(0xB09C80, 0x645848, top, 8, 3, 0.18) },
	"brick":      func(f *panel, top float64) { f.courses(0xB85840, 0xB8A490, top, 5, 3, 0.1) },
	"wooden": func(f *panel, top float64) {
		f.courses(0xB88450, beam, top, 8, 1, 0.08)
		f.patch(beam, edge-3, edge, 0, top)
	},
	"stucco": func(f *panel, top float64) {
		f.patch(limewash, -edge, edge, 0, top)
		f.courses(0xB8AC98, 0x786C60, 20, 10, 2, 0.1)
		f.patch(0xA89C88, -edge, edge, top-5, top)
	},
	"plaster": func(f *panel, top float64) {
		f.patch(limewash, -edge, edge, 0, top)
		if f.from < 0 {
			f.quad(beam, -edge, -edge+4, 0, 24, 2*edge-4)
		}
		for _, z := range [...]float64{0, 24, top - 4} {
			f.patch(beam, -edge, edge, z, z+4)
		}
		f.patch(beam, edge-4, edge, 0, top)
	},
}

func (p piece) walls() { p.panels(p.height(0), -edge) }

// panels draws the post in the tile's south-east corner, and the walls that run to it from so far back.
func (p piece) panels(top, back float64) {
	const inner = edge - wallThickness
	material, _, _ := strings.Cut(p.Name, " ")
	for _, f := range [...]*panel{{p.scene, false, inner, edge, 0}, {p.scene, true, inner, edge, 0}} {
		lo := at(inner, inner, top)
		if f.alongY && p.AlongY {
			f.from, lo.Y = back, back
		} else if !f.alongY && p.AlongX {
			f.from, lo.X = back, back
		}
		p.Box(lo, at(edge, edge, top), 0x8C8478)
		facings[material](f, top)
		if strings.HasSuffix(p.Name, "window") && f.from < inner {
			f.window()
		}
	}
}

func (f *panel) window() {
	f.patch(beam, -11, 9, 30, 64)
	for i := range 4 {
		u, z := float64(i%2)*9-9, float64(i/2)*16+32
		f.patch([2]colour{0x78A8D8, 0xA8D8F8}[i/2], u, u+7, z, z+14)
	}
	f.patch(limewash.Shade(0.85), -13, 11, 27, 30)
}

func (p piece) battlement() {
	p.panels(p.height(0)-12, -edge)
	p.panels(p.height(0), 0)
}

// surface covers the tile, and a margin round it, with small cells. It asks for the height and the
// colour of each by its place across the tile, from 0 to 1. A cell whose colour is 0 is left out.
func (p piece) surface(margin int, height func(u, v float64) float64, paintAt func(u, v float64) colour) {
	const cells = 32
	point := func(i, j int) vec {
		u, v := float64(i)/cells, float64(j)/cells
		return at((2*u-1)*edge, (2*v-1)*edge, height(u, v))
	}
	for i := -margin; i < cells+margin; i++ {
		for j := -margin; j < cells+margin; j++ {
			if c := paintAt((float64(i)+0.5)/cells, (float64(j)+0.5)/cells); c != 0 {
				p.Face(c, point(i, j), point(i+1, j), point(i+1, j+1), point(i, j+1))
			}
		}
	}
}

func (p piece) flagstones() {
	p.surface(0, func(_, _ float64) float64 { return 0 }, func(u, v float64) colour {
		column, across := math.Modf(2 * u)
		row, down := math.Modf(2 * v)
		if min(across, down) < 0.07 {
			return 0x787064
		}
		return colour(0xA89C88).Shade(1 - 0.07*math.Mod(row+column, 2))
	})
}

// slope is the plane of the half of a roof's tile that a place is in: its rise there, from 0 to 1,
// and how that grows to the east and to the south.
func (p piece) slope(u, v float64) (rise, east, south float64) {
	var h [4]float64
	for i, raised := range p.Corners {
		if raised {
			h[i] = 1
		}
	}
	switch nw, ne, se, sw := h[0], h[1], h[2], h[3]; {
	case nw == se && u+v < 1:
		return nw + (ne-nw)*u + (sw-nw)*v, ne - nw, sw - nw
	case nw == se:
		return se + (se-sw)*(u-1) + (se-ne)*(v-1), se - sw, se - ne
	case u > v:
		return nw + (ne-nw)*u + (se-ne)*v, ne - nw, se - ne
	default:
		return nw + (se-sw)*u + (sw-nw)*v, se - sw, sw - nw
	}
}

func (p piece) roof() {
	const eaves, rows = 5, 3
	material, _, _ := strings.Cut(p.Name, " ")
	c := map[string]colour{"slate": 0x707C98, "tile": 0xC86848, "shingle": 0x907050, "thatch": 0xD0B060}[material]
	height := func(u, v float64) float64 { rise, _, _ := p.slope(u, v); return rise * p.height(0) }
	p.surface(eaves, height, func(u, v float64) colour {
		rise, east, south := p.slope(u, v)
		if outside := min(u, v) < 0 || max(u, v) > 1; outside && rise >= 0 {
			return 0
		}
		along := u
		if east != 0 {
			along = v
		}
		row, up := math.Modf(rise*rows + rows)
		column, across := math.Modf(along*4 + row/2 + 4)
		shade := 0.95 + 0.17*east - 0.05*south + 0.04*float64(int(row*2+column*3)%3-1)
		switch {
		case material == "thatch":
			shade *= 0.86 + 0.14*up + 0.04*float64(int(along*32+32+row)%3)
		case up < 0.2 || across < 0.13:
			shade *= 0.76
		}
		return c.Shade(shade)
	})
}

// signHeight is where the arm that holds a house's sign is.
const signHeight = 42

func (p piece) bracket() {
	p.Rod(at(0, -edge, signHeight), at(0, edge, signHeight), 1.2, paint.Black.Shade(2.5))
	p.Rod(at(0, -edge, signHeight-16), at(0, 6, signHeight), 0.9, paint.Black.Shade(2.5))
}

func (p piece) sign() {
	p.Rod(at(0, -edge, signHeight), at(0, edge, signHeight), 1.2, paint.Black.Shade(2.5))
	for _, y := range [...]float64{-7, 9} {
		p.Rod(at(0, y, signHeight), at(0, y, signHeight-5), 0.7, paint.Black)
	}
	p.Box(at(-1, -11, signHeight-25), at(1, 13, signHeight-4), beam)
	p.Box(at(0, -9, signHeight-23), at(1.3, 11, signHeight-6), paint.Gold.Shade(1.2))
	for _, z := range [...]float64{signHeight - 12, signHeight - 17} {
		p.Rod(at(1.5, -5, z), at(1.5, 7, z), 0.7, beam)
	}
}

// ahead is the point so far along the way that the piece faces, and so far to the right of it.
func (p piece) ahead(along, right, z float64) vec {
	dx, dy := p.Facing.Offset()
	return at(along*float64(dx)-right*float64(dy), along*float64(dy)+right*float64(dx), z)
}

func (p piece) runsAlongX() bool { return p.Facing == geo.East || p.Facing == geo.West }
