// Package region finds the named region at a place, and tells players and scripts when a player
// passes from one to another.
package region

import (
	"cmp"
	"iter"
	"slices"

	"moonstone/content/template"
	"moonstone/engine/event"
	"moonstone/engine/geo"
	"moonstone/engine/spatial"
)

// wilderness is what lies outside every region: no name, no guards and no music.
var wilderness = &template.Region{Music: template.NoMusic}

// Index is the regions by sector. Any goroutine may read it while the world is still.
type Index struct {
	facets   [geo.Facets]facetIndex
	added    map[cell][]area                // the strongest first
	cells    int                            // the areas in added
	onChange event.Signal[*template.Region] // just before one is added or removed
}

type area struct {
	template.Volume
	region *template.Region
}

// facetIndex lists the areas that touch sector i at listed[starts[i]:starts[i+1]], the strongest first.
type facetIndex struct {
	width, height, columns int // zero on a facet with no regions
	areas                  []area
	starts, listed         []int32
}

// NewIndex indexes the regions. Where several overlap, the highest priority wins, then the one with
// the most parents, then the first given.
func NewIndex(regions []*template.Region) *Index {
	index := &Index{}
	for _, region := range slices.SortedStableFunc(slices.Values(regions), func(a, b *template.Region) int {
		return cmp.Or(cmp.Compare(b.Priority, a.Priority), cmp.Compare(b.Depth, a.Depth))
	}) {
		facet := &index.facets[region.Facet]
		for _, volume := range region.Areas {
			facet.areas = append(facet.areas, area{volume, region})
		}
	}
	for f := range geo.Facet(geo.Facets) {
		if len(index.facets[f].areas) > 0 {
			index.facets[f].build(f.Size())
		}
	}
	return index
}

func (f *facetIndex) build(width, height int) {
	f.width, f.height, f.columns = width, height, width/spatial.SectorSize+1
	f.starts = make([]int32, f.sectorOf(width, height)+2)
	for _, a := range f.areas {
		for sector := range f.sectorsOf(a.Rect) {
			f.starts[sector]++
		}
	}
	for sector := 1; sector < len(f.starts); sector++ {
		f.starts[sector] += f.starts[sector-1]
	}
	// Each sector's list is filled from its end, which leaves starts at the beginnings.
	f.listed = make([]int32, f.starts[len(f.starts)-1])
	for i, a := range slices.Backward(f.areas) {
		for sector := range f.sectorsOf(a.Rect) {
			f.starts[sector]--
			f.listed[f.starts[sector]] = int32(i)
		}
	}
}

func (f *facetIndex) sectorOf(x, y int) int {
	return y/spatial.SectorSize*f.columns + x/spatial.SectorSize
}

func (f *facetIndex) sectorsOf(r geo.Rect) iter.Seq[int] {
	return func(yield func(int) bool) {
		for y := r.Y1 - r.Y1%spatial.SectorSize; y <= r.Y2; y += spatial.SectorSize {
			for sector := f.sectorOf(r.X1, y); sector <= f.sectorOf(r.X2, y); sector++ {
				if !yield(sector) {
					return
				}
			}
		}
	}
}

// At is the region at any place, or wilderness.
func (x *Index) At(place geo.Place) *template.Region {
	fixed := x.fixedAt(place)
	for _, a := range x.addedAround(place) {
		if a.Holds(place.Point) && !a.region.TravelOnly && (fixed == wilderness || a.region.Priority >= fixed.Priority) {
			return a.region
		}
	}
	return fixed
}

func (x *Index) fixedAt(place geo.Place) *template.Region {
	areas, listed := x.around(place)
	for _, i := range listed {
		if a := &areas[i]; a.Holds(place.Point) && !a.region.TravelOnly {
			return a.region
		}
	}
	return wilderness
}

// Forbidden is the ways of travel that any of the regions at a place forbids.
func (x *Index) Forbidden(place geo.Place) (rules template.TravelRules) {
	areas, listed := x.around(place)
	for _, i := range listed {
		if a := &areas[i]; a.Holds(place.Point) {
			rules |= a.region.Forbids
		}
	}
	for _, a := range x.addedAround(place) {
		if a.Holds(place.Point) {
			rules |= a.region.Forbids
		}
	}
	return rules
}

// around gives a facet's areas, and which of them touch a place's sector.
func (x *Index) around(place geo.Place) (areas []area, listed []int32) {
	if place.Facet >= geo.Facets {
		return nil, nil
	}
	f := &x.facets[place.Facet]
	if place.X < 0 || place.X >= f.width || place.Y < 0 || place.Y >= f.height {
		return nil, nil
	}
	sector := f.sectorOf(place.X, place.Y)
	return f.areas, f.listed[f.starts[sector]:f.starts[sector+1]]
}
