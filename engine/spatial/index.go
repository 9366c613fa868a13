// Package spatial finds entities by place, and knows which parts of a facet are awake. Both work
// on sectors: squares of 16 by 16 tiles.
package spatial

import (
	"slices"
	"unsafe"

	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/prefetch"
)

// Entry is an entity and where it is. It is kept in the index, so that a search touches no component.
type Entry struct {
	Entity ecs.Entity
	X, Y   int16
	Z      int8
}

// Point is where the entity is.
func (e Entry) Point() geo.Point { return geo.Point{X: int(e.X), Y: int(e.Y), Z: int(e.Z)} }

func entryAt(e ecs.Entity, p geo.Point) Entry { return Entry{e, int16(p.X), int16(p.Y), int8(p.Z)} }

// Index holds some entities of one facet. Points given to it must be on the facet. Results come
// in an order that depends only on the calls made, so they are repeatable. Goroutines may use and
// Move entries at the same time if each keeps to rows of sectors of its own.
type Index struct {
	layout
	strips []strip // row by row; made by the first Add, as most facets are empty
	perRow int

	counted  bool
	revision uint32
}

// NewIndex makes an index for a facet of the given size in tiles.
func NewIndex(width, height int) *Index {
	l := newLayout(width, height)
	return &Index{layout: l, perRow: (l.columns + stripSectors - 1) / stripSectors}
}

// NewCountedIndex is NewIndex for an index with a Revision. Only one goroutine at a time may change it.
func NewCountedIndex(width, height int) *Index {
	ix := NewIndex(width, height)
	ix.counted = true
	return ix
}

// Revision counts the changes to a counted index.
func (ix *Index) Revision() uint32 { return ix.revision }

func (ix *Index) revise() {
	if ix.counted {
		ix.revision++
	}
}

// locate is the strip that holds p, and p's sector within it.
func (ix *Index) locate(p geo.Point) (*strip, int) {
	column := uint(p.X) / SectorSize
	return &ix.strips[p.Y>>sectorShift*ix.perRow+int(column/stripSectors)], int(column % stripSectors)
}

// Add enters e at p.
func (ix *Index) Add(e ecs.Entity, p geo.Point) {
	if ix.strips == nil {
		ix.strips = make([]strip, ix.rows*ix.perRow)
	}
	ix.revise()
	s, sector := ix.locate(p)
	s.reserve()
	s.add(sector, entryAt(e, p))
}

// Remove takes out e, which is at p.
func (ix *Index) Remove(e ecs.Entity, p geo.Point) {
	ix.revise()
	s, sector := ix.locate(p)
	s.remove(sector, e)
}

// Move follows e from one point to another.
func (ix *Index) Move(e ecs.Entity, from, to geo.Point) {
	ix.revise()
	left, was := ix.locate(from)
	entered, now := ix.locate(to)
	if left == entered {
		left.entries[left.carry(left.find(was, e), was, now)] = entryAt(e, to)
		return
	}
	left.remove(was, e)
	if len(entered.entries) == cap(entered.entries) {
		entered.reserve()
	}
	entered.add(now, entryAt(e, to))
}

// Sector is everything in the sector that holds p. The caller must not keep or change the slice.
func (ix *Index) Sector(p geo.Point) []Entry {
	if ix.strips == nil {
		return nil
	}
	s, sector := ix.locate(p)
	return s.run(sector, sector)
}

// Warm asks the processor to fetch the entries of p's sector, which will soon be needed.
func (ix *Index) Warm(p geo.Point) { warm(ix.Sector(p)) }

func warm(entries []Entry) {
	// Past a few lines of the cache, the processor sees for itself what is coming.
	const perLine, most = 4, 24
	if n := min(len(entries), most); n > 0 {
		for i := n - 1; i > 0; i -= perLine {
			prefetch.At(&entries[i])
		}
		prefetch.At(&entries[0])
	}
}

// Near appends the entries at most radius tiles from p, at any height.
func (ix *Index) Near(found []Entry, p geo.Point, radius int) []Entry {
	return ix.Inside(found, geo.Around(p, radius))
}

// Inside appends the entries in area, which may reach past the facet.
func (ix *Index) Inside(found []Entry, area geo.Rect) []Entry {
	span := ix.covering(area)
	if ix.strips == nil || span.Empty() || area.Empty() {
		return found
	}
	for row := span.Y1; row <= span.Y2; row++ {
		s, sector := ix.locate(geo.Point{X: span.X1 << sectorShift, Y: row << sectorShift})
		prefetch.At(unsafe.SliceData(s.run(sector, sector)))
	}
	for row := span.Y1; row <= span.Y2; row++ {
		strips := ix.strips[row*ix.perRow:]
		for first := span.X1; first <= span.X2; first = first | (stripSectors - 1) + 1 {
			last := min(span.X2, first|(stripSectors-1))
			found = sift(found, strips[uint(first)/stripSectors].run(first&(stripSectors-1), last&(stripSectors-1)), area)
		}
	}
	return found
}

// sift appends those of the entries that are in area.
func sift(found, entries []Entry, area geo.Rect) []Entry {
	n, width, height := len(found), uint(area.X2-area.X1), uint(area.Y2-area.Y1)
	found = slices.Grow(found, len(entries))[:n+len(entries)]
	// Whether an entry is inside is close to a coin toss, so every entry is written and only the
	// count depends on the test: there is no branch to mispredict.
	for i := range entries {
		found[n] = entries[i]
		n += count(uint(int(entries[i].X)-area.X1) <= width) & count(uint(int(entries[i].Y)-area.Y1) <= height)
	}
	return found[:n]
}

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}

// SortByDistance puts entries nearest first. Those equally far keep their order.
func SortByDistance(entries []Entry, from geo.Point) {
	slices.SortStableFunc(entries, func(a, b Entry) int { return a.Point().Distance(from) - b.Point().Distance(from) })
}
