package nav

import "moonstone/engine/overlay"

// pages gives a search its own marks for the chunks it touches, so that its memory follows the
// area searched and not the map.
type pages struct {
	grid  *Grid
	mover Mover
	list  []page
	index overlay.Table[int32] // each chunk's place in the list, plus 1
	rows  int                  // of seen, that they take
}

type page struct {
	chunk    *chunk
	lowest   *floor // the chunk's
	first    int32  // its first row in seen
	x, y     int32
	storeys  uint8 // the chunk's, as far as a stand's traits can name them
	admitted bool  // it is in the corridor
}

func (p *pages) reset(g *Grid, m Mover) {
	for _, used := range p.list {
		*p.index.At(int(used.x), int(used.y)) = 0
	}
	if p.grid != g {
		p.index.Fit(g.terrain)
	}
	p.grid, p.mover, p.list, p.rows = g, m, p.list[:0], blankRows
}

// known is the page for a tile on the map, or -1.
func (p *pages) known(x, y int) int32 { return *p.index.At(x, y) - 1 }

// open is the page for a tile on the map, added if need be.
func (p *pages) open(x, y int) int32 {
	slot := p.index.At(x, y)
	if *slot == 0 {
		c := p.grid.chunkAt(x, y, p.mover)
		p.list = append(p.list, page{chunk: c, lowest: c.lowest, storeys: uint8(min(c.height, mixedStoreys)), first: int32(p.rows), x: int32(x), y: int32(y)})
		p.rows += int(c.height) * storeyRows
		*slot = int32(len(p.list))
	}
	return *slot - 1
}

// extend lengthens a slice to n with zero values, if it is shorter.
func extend[S ~[]T, T any](s S, n int) S {
	if n <= len(s) {
		return s
	}
	if n > cap(s) {
		return append(s, make([]T, n-len(s))...)
	}
	clear(s[len(s):n])
	return s[:n]
}
