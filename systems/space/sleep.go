package space

import (
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/spatial"
)

// Awake reports whether the NPCs at a place think. The space must contain the place.
func (s *Space) Awake(place geo.Place) bool {
	if s.alwaysAwake {
		return true
	}
	facet := s.facets[place.Facet]
	return facet.watch.Watched(place.Point) || facet.kept != nil && facet.kept.Watched(place.Point)
}

// AllowSleep ends a space's being always awake.
func (s *Space) AllowSleep() { s.alwaysAwake = false }

// KeepAwake keeps the sectors that an area touches awake, until a Release of the same area. The space
// must have the facet.
func (s *Space) KeepAwake(f geo.Facet, area geo.Rect) {
	facet := s.facets[f]
	if facet.kept == nil {
		facet.kept = spatial.NewWatch(facet.Terrain.Size())
	}
	facet.kept.AddArea(area, func(sector geo.Point) { s.wake(facet, sector) })
}

// Release undoes one KeepAwake.
func (s *Space) Release(f geo.Facet, area geo.Rect) { s.facets[f].kept.RemoveArea(area) }

// Watched reports whether a player is near enough to a place to keep it awake. Nobody can see a
// place that is not watched.
func (s *Space) Watched(place geo.Place) bool {
	return s.facets[place.Facet].watch.Watched(place.Point)
}

// WatchedSectors is how many sectors have a player near.
func (s *Space) WatchedSectors() (count int) {
	for _, facet := range s.facets {
		if facet != nil {
			count += facet.watch.Sectors()
		}
	}
	return count
}

// TakeWoken lists the NPCs that have come to be in an awake sector since the last call. The list is
// good until the next change of position. An NPC may be in it twice, or be gone.
func (s *Space) TakeWoken() []ecs.Entity {
	woken := s.woken
	s.woken = s.woken[:0]
	for _, npc := range woken {
		s.OnWake.Emit(npc)
	}
	return woken
}

func (s *Space) watchFrom(facet *Facet, p geo.Point) {
	facet.watch.Add(p, func(sector geo.Point) { s.wake(facet, sector) })
}

func (s *Space) wake(facet *Facet, sector geo.Point) {
	for _, npc := range facet.NPCs.Sector(sector) {
		s.woken = append(s.woken, npc.Entity)
	}
}
