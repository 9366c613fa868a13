package region

import (
	"iter"
	"slices"

	"moonstone/content/template"
	"moonstone/engine/geo"
)

// cellShift gives the side of the squares by which added regions are listed. They are larger than sectors,
// so that a region as large as the map is quick to add.
const cellShift = 6

// The areas that HasRoom allows in one cell, which each look-up there may pass over, and in all cells.
const cellAreasMax, cellsMax = 512, 1 << 20

type cell struct{ facet, column, row int32 }

func cellAt(facet geo.Facet, x, y int) cell {
	return cell{int32(facet), int32(x >> cellShift), int32(y >> cellShift)}
}

// Add enters a region at run time, until Remove is given the same pointer. It must not change meanwhile.
// A reload keeps it and a restart does not. It wins over the files' regions of its own priority or less, and among
// those that are added, ties go to the lesser ID.
func (x *Index) Add(r *template.Region) {
	if x.added == nil {
		x.added = map[cell][]area{}
	}
	x.onChange.Emit(r)
	for _, volume := range r.Areas {
		for c := range cellsOf(r.Facet, volume.Rect) {
			listed := x.added[c]
			at := len(listed)
			for at > 0 && outranks(r, listed[at-1].region) {
				at--
			}
			x.added[c] = slices.Insert(listed, at, area{volume, r})
		}
	}
	x.cells += Cells(r)
}

// Remove undoes Add.
func (x *Index) Remove(r *template.Region) {
	x.onChange.Emit(r)
	x.cells -= Cells(r)
	for _, volume := range r.Areas {
		for c := range cellsOf(r.Facet, volume.Rect) {
			if left := slices.DeleteFunc(x.added[c], func(a area) bool { return a.region == r }); len(left) > 0 {
				x.added[c] = left
			} else {
				delete(x.added, c)
			}
		}
	}
}

// HasRoom reports whether adding a region would leave the index small and quick.
func (x *Index) HasRoom(r *template.Region) bool {
	for _, volume := range r.Areas {
		for c := range cellsOf(r.Facet, volume.Rect) {
			if len(x.added[c]) >= cellAreasMax {
				return false
			}
		}
	}
	return x.cells+Cells(r) <= cellsMax
}

// Cells is in how many places of the index a region is listed, which is what adding or removing it costs.
func Cells(r *template.Region) (count int) {
	for _, v := range r.Areas {
		count += (v.X2>>cellShift - v.X1>>cellShift + 1) * (v.Y2>>cellShift - v.Y1>>cellShift + 1)
	}
	return count
}

// Exchange swaps the regions that two indexes were made with. Each keeps those that were added to it.
func (x *Index) Exchange(other *Index) { x.facets, other.facets = other.facets, x.facets }

func outranks(a, b *template.Region) bool {
	return a.Priority > b.Priority || a.Priority == b.Priority && a.ID < b.ID
}

func (x *Index) addedAround(place geo.Place) []area {
	if len(x.added) == 0 {
		return nil
	}
	return x.added[cellAt(place.Facet, place.X, place.Y)]
}

func cellsOf(facet geo.Facet, r geo.Rect) iter.Seq[cell] {
	return func(yield func(cell) bool) {
		first, last := cellAt(facet, r.X1, r.Y1), cellAt(facet, r.X2, r.Y2)
		for c := first; c.row <= last.row; c.row++ {
			for c.column = first.column; c.column <= last.column; c.column++ {
				if !yield(c) {
					return
				}
			}
		}
	}
}
