package spatial

import (
	"moonstone/engine/geo"
	"moonstone/engine/prefetch"
)

// WantIndex lists the memory that says where the entries of p's sector are.
func (ix *Index) WantIndex(list *prefetch.List, p geo.Point) {
	if ix.strips != nil {
		s, _ := ix.locate(p)
		prefetch.Want(list, s)
	}
}

// WantSector lists the entries of p's sector. It waits for what WantIndex listed.
func (ix *Index) WantSector(list *prefetch.List, p geo.Point) { prefetch.WantAll(list, ix.Sector(p)) }

// Want lists the memory that Watched reads.
func (w *Watch) Want(list *prefetch.List, p geo.Point) {
	if w.watched > 0 {
		prefetch.Want(list, &w.bits[w.sectorOf(p)/64])
	}
}
