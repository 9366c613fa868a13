// Package spatial finds entities by place, and knows which parts of a facet are awake. Both work
// on sectors: squares of 16 by 16 tiles.
package spatial

import (
	"slices"

	"moonstone/engine/ecs"
	"moonstone/engine/geo"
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
// in an order that depends only on the calls made, so they are repeatable.
type Index struct {
	layout
	sectors [][]Entry // made by the first Add: most facets are empty
}

// NewIndex makes an index for a facet of the given size in tiles.
func NewIndex(width, height int) *Index { return &Index{layout: newLayout(width, height)} }

// Add enters e at p.
func (ix *Index) Add(e ecs.Entity, p geo.Point) {
	if ix.sectors == nil {
		ix.sectors = make([][]Entry, ix.count())
	}
	sector := &ix.sectors[ix.sectorOf(p)]
	*sector = append(*sector, entryAt(e, p))
}

// Remove takes out e, which is at p.
func (ix *Index) Remove(e ecs.Entity, p geo.Point) {
	sector := &ix.sectors[ix.sectorOf(p)]
	entries := *sector
	entries[find(entries, e)] = entries[len(entries)-1]
	*sector = entries[:len(entries)-1]
}

// Move follows e from one point to another.
func (ix *Index) Move(e ecs.Entity, from, to geo.Point) {
	if !SameSector(from, to) {
		ix.Remove(e, from)
		ix.Add(e, to)
		return
	}
	entries := ix.sectors[ix.sectorOf(from)]
	entries[find(entries, e)] = entryAt(e, to)
}

func find(entries []Entry, e ecs.Entity) int {
	for i := range entries {
		if entries[i].Entity == e {
			return i
		}
	}
	panic("spatial: the entity is not where it was said to be")
}

// Sector is everything in the sector that holds p. The caller must not keep or change the slice.
func (ix *Index) Sector(p geo.Point) []Entry {
	if ix.sectors == nil {
		return nil
	}
	return ix.sectors[ix.sectorOf(p)]
}

// Near appends the entries at most radius tiles from p, at any height.
func (ix *Index) Near(found []Entry, p geo.Point, radius int) []Entry {
	return ix.Inside(found, geo.Around(p, radius))
}

// Inside appends the entries in area, which may reach past the facet.
func (ix *Index) Inside(found []Entry, area geo.Rect) []Entry {
	if ix.sectors == nil {
		return found
	}
	span := ix.covering(area)
	width, height := uint(area.X2-area.X1), uint(area.Y2-area.Y1)
	for row := span.Y1; row <= span.Y2; row++ {
		for column := span.X1; column <= span.X2; column++ {
			entries := ix.sectors[row*ix.columns+column]
			n := len(found)
			found = slices.Grow(found, len(entries))[:n+len(entries)]
			// Whether an entry is inside is close to a coin toss, so every entry is written and
			// only the count depends on the test: there is no branch to mispredict.
			for _, entry := range entries {
				found[n] = entry
				n += count(uint(int(entry.X)-area.X1) <= width) & count(uint(int(entry.Y)-area.Y1) <= height)
			}
			found = found[:n]
		}
	}
	return found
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
