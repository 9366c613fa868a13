package nav

import "moonstone/engine/overlay"

// pages gives a search its own marks for the chunks it touches, so that its memory follows the
// area searched and not the map.
type pages struct {
	grid  *Grid
	mover Mover
	list  []page
	index overlay.Table[int32] // each chunk's place in the list, plus 1
	cells int                  // how many the pages have, with the margin before them
}

type page struct {
	chunk    *chunk
	first    int32 // its first cell
	x, y     int32
	admitted bool // it is in the corridor
}

// seenMargin is the spare cells at each end of the pages', so that any cell has eight neighbours to read.
const seenMargin = chunkSide + 1

// cell numbers a storey of a tile among those of all pages.
func (p *page) cell(tile, storey uint8) int32 {
	return p.first + int32(storey)*chunkTiles + int32(tile)
}

func (p *pages) reset(g *Grid, m Mover) {
	for _, used := range p.list {
		*p.index.At(int(used.x), int(used.y)) = 0
	}
	if p.grid != g {
		p.index.Fit(g.terrain)
	}
	p.grid, p.mover, p.list, p.cells = g, m, p.list[:0], seenMargin
}

// known is the page for a tile on the map, or -1.
func (p *pages) known(x, y int) int32 { return *p.index.At(x, y) - 1 }

// open is the page for a tile on the map, added if need be.
func (p *pages) open(x, y int) int32 {
	slot := p.index.At(x, y)
	if *slot == 0 {
		c := p.grid.chunkAt(x, y, p.mover)
		p.list = append(p.list, page{chunk: c, first: int32(p.cells), x: int32(x), y: int32(y)})
		p.cells += int(c.height) * chunkTiles
		*slot = int32(len(p.list))
	}
	return *slot - 1
}

// extend lengthens a slice to n with zero values, if it is shorter.
func extend[T any](s []T, n int) []T {
	if n <= len(s) {
		return s
	}
	if n > cap(s) {
		return append(s, make([]T, n-len(s))...)
	}
	clear(s[len(s):n])
	return s[:n]
}
