package spawn

import (
	"slices"

	"moonstone/components"
	"moonstone/engine/geo"
	"moonstone/engine/nav"
)

// LevelHomes gives a height to the homes that were saved before homes had one. An NPC that has got
// above where its region spawns then goes back down. Open country has no storeys, and is left alone.
func (s *System) LevelHomes() {
	regions := map[components.Symbol]*region{}
	for _, r := range s.regions {
		regions[r.symbol] = r
	}
	for table := range s.store.World.Query(s.store.Home, s.store.Spawned, s.store.Position).Tables {
		for i, home := range s.store.Home.Column(table) {
			area, npc := home.Rect(), table.Entities()[i]
			if home.HasZ || max(area.Width(), area.Height()) > anchoredSideMax {
				continue
			}
			at, r := *s.store.Position.Get(npc), regions[s.store.Spawned.Get(npc).Region]
			if r == nil || r.Facet != at.Facet || !slices.Contains(r.Areas, area) { // a script has moved it, or its home
				continue
			}
			if z, ok := s.storeyAt(r, at.Point()); ok {
				s.store.Home.Set(npc, home.AtHeight(z))
			}
		}
	}
}

// storeyAt is the height at which a region would spawn a walker who is now at a point.
func (s *System) storeyAt(r *region, p geo.Point) (z int, ok bool) {
	grid := s.space.Facet(r.Facet).Grid
	ceiling := min(geo.MaxZ, r.Ceiling(grid.GroundZ(p.X, p.Y)))
	if p.Z <= ceiling && !r.Z.Set { // known without baking the land
		return p.Z, true
	}
	return grid.StandingZ(p.X, p.Y, ceiling, nav.Walks)
}
