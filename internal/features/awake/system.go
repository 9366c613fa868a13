package awake

import (
	"slices"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/spatial"
	"moonstone/systems/space"
)

// markedMax is how many mobiles and items may keep their surroundings awake.
const markedMax = 1024

// keepsAwake makes a mobile, or an item on the ground, keep as many sectors awake as a player does.
type keepsAwake struct{}

// hold is an area that is kept awake.
type hold struct {
	facet geo.Facet
	area  geo.Rect
}

// system derives its holds from the templates and the marks, so none can outlast its cause.
type system struct {
	store  *components.Store
	space  *space.Space
	marks  *ecs.Map[keepsAwake]
	marked *ecs.Query

	ofRegions, ofMarked []hold
	scratch             []hold
}

// mark reports false if too many are marked already.
func (s *system) mark(e ecs.Entity) bool {
	if !s.marks.Has(e) && s.marked.Count() >= markedMax {
		return false
	}
	s.marks.Set(e, keepsAwake{})
	return true
}

func (s *system) holdRegions(regions []*template.Region) {
	var holds []hold
	for _, r := range regions {
		if r.AlwaysAwake && s.space.Facet(r.Facet) != nil {
			for _, area := range r.Areas {
				holds = append(holds, hold{r.Facet, area.Rect})
			}
		}
	}
	s.replace(s.ofRegions, holds)
	s.ofRegions = holds
}

// followMarked looks at the few that are marked each tick, which keeps the cost out of every NPC's step.
func (s *system) followMarked() {
	holds := s.scratch[:0]
	for table := range s.marked.Tables {
		for _, at := range s.store.Position.Column(table) {
			corner := geo.Point{X: int(at.X) &^ (spatial.SectorSize - 1), Y: int(at.Y) &^ (spatial.SectorSize - 1)}
			holds = append(holds, hold{at.Facet, geo.Around(corner, spatial.WatchRange)})
		}
	}
	if !slices.Equal(holds, s.ofMarked) {
		s.replace(s.ofMarked, holds)
	}
	s.ofMarked, s.scratch = holds, s.ofMarked
}

// replace takes the new holds first, so that a sector under both does not wake afresh.
func (s *system) replace(old, holds []hold) {
	for _, h := range holds {
		s.space.KeepAwake(h.facet, h.area)
	}
	for _, h := range old {
		s.space.Release(h.facet, h.area)
	}
}
