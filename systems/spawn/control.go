package spawn

import (
	"slices"

	"moonstone/content/template"
	"moonstone/engine/ecs"
)

// Regions lists the regions on the maps that the world has, by id.
func (s *System) Regions() []*template.Spawn {
	spawns := make([]*template.Spawn, len(s.regions))
	for i, r := range s.regions {
		spawns[i] = r.Spawn
	}
	return spawns
}

func (s *System) regionsOf(spawns []*template.Spawn) []*region {
	chosen := make(map[*template.Spawn]bool, len(spawns))
	for _, spawn := range spawns {
		chosen[spawn] = true
	}
	return slices.DeleteFunc(slices.Clone(s.regions), func(r *region) bool { return !chosen[r.Spawn] })
}

// Exempt lets the region with an id run while the others are paused.
func (s *System) Exempt(id string) {
	if s.exempt == nil {
		s.exempt = map[string]bool{}
	}
	s.exempt[id] = true
}

// Filling reports whether a region has yet to place some of what it wants.
func (s *System) Filling(spawn *template.Spawn) bool {
	return slices.ContainsFunc(s.filling, func(r *region) bool { return r.Spawn == spawn })
}

// Members is a region's population.
func (s *System) Members(spawn *template.Spawn) []ecs.Entity {
	symbol := s.store.Symbols.Of(spawn.ID)
	return slices.DeleteFunc(s.population.Entities(), func(e ecs.Entity) bool { return s.store.Spawned.Get(e).Region != symbol })
}

// Fill has regions bring their populations up to their maximum over the next ticks, and returns how
// many they are short of.
func (s *System) Fill(spawns []*template.Spawn) (short int) {
	counts := s.Population()
	for _, r := range s.regionsOf(spawns) {
		wanted := r.Max - counts[r.symbol]
		if wanted <= 0 {
			continue
		}
		if r.wanted == 0 {
			r.placed, r.misses, r.anchors = 0, 0, map[anchorKey]anchor{}
			s.filling = append(s.filling, r)
		}
		r.wanted = wanted
		short += wanted
	}
	return short
}

// Clear deletes the populations of regions, and returns how many that was. Each region then sleeps
// as it does after a spawn.
func (s *System) Clear(spawns []*template.Spawn) (deleted int) {
	cleared := map[string]bool{}
	for _, r := range s.regionsOf(spawns) {
		cleared[r.ID], r.wanted, r.hunt, r.anchors = true, 0, hunt{}, nil
		s.sleep(r)
	}
	s.filling = slices.DeleteFunc(s.filling, func(r *region) bool { return cleared[r.ID] })
	for _, e := range s.population.Entities() {
		// A script can put a region's prop on anyone.
		if cleared[s.store.Symbols.ID(s.store.Spawned.Get(e).Region)] && !s.store.Player.Has(e) {
			s.factory.Delete(e)
			deleted++
		}
	}
	return deleted
}
