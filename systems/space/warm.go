package space

import (
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/nav"
	"moonstone/engine/prefetch"
	"moonstone/engine/spatial"
)

// Warm asks the processor to fetch what a step of each of the NPCs would need.
func (s *Space) Warm(npcs []ecs.Entity) {
	for _, npc := range npcs {
		if at := s.store.Position.Get(npc); at != nil {
			s.facets[at.Facet].WantIndexes(&s.wanted, at.Point(), s.kinds.Mover(s.store.Mobile.Get(npc)))
		}
	}
	s.wanted.Fetch()
	for _, npc := range npcs {
		at := s.store.Position.Get(npc)
		if at == nil {
			continue
		}
		facet, here, mover := s.facets[at.Facet], at.Point(), s.kinds.Mover(s.store.Mobile.Get(npc))
		facet.Grid.WantStep(&s.wanted, here, mover)
		facet.NPCs.WantSector(&s.wanted, here)
		if facet.watch.Watched(here) {
			facet.Players.WantSector(&s.wanted, here)
		}
		if ahead := here.Moved(at.Facing); !spatial.SameSector(here, ahead) && facet.Terrain.Contains(ahead.X, ahead.Y) {
			facet.Grid.WantTile(&s.wanted, ahead.X, ahead.Y, mover)
			facet.NPCs.WantSector(&s.wanted, ahead)
		}
	}
	s.wanted.Fetch()
}

// WantIndexes lists the memory that leads to the ground and the mobiles at a point of the facet.
func (f *Facet) WantIndexes(list *prefetch.List, p geo.Point, m nav.Mover) {
	f.Grid.WantIndex(list, p, m)
	f.NPCs.WantIndex(list, p)
	f.Players.WantIndex(list, p)
	f.watch.Want(list, p)
}
