package shard

import (
	"slices"
	"strings"
	"sync"

	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/nav"
	"moonstone/engine/terrain/generate"
	"moonstone/internal/features/players"
	"moonstone/systems/save"
)

// ground tells the loader of a saved world what it must know when the terrain has changed.
func (s *Shard) ground() *save.Ground {
	doorways := sync.OnceValue(func() []generate.Door { return generate.New(s.config.Settings.World.Seed).Doors() })
	return &save.Ground{
		Terrain: s.config.Land.Terrain(), Arrival: s.Roster.StartPlace(), MadeFor: s.madeFor,
		Footing: func(wished geo.Place, mover nav.Mover) (geo.Place, bool) {
			return players.Footing(s.Space, wished, mover)
		},
		GeneratedDoor: func(e ecs.Entity) bool {
			door := s.Store.Door.Get(e)
			return door != nil && slices.ContainsFunc(doorways(), func(site generate.Door) bool { return site.Place == door.Shut.Place() })
		},
	}
}

// madeFor is the terrain of the spawn region that an NPC is from.
func (s *Shard) madeFor(npc ecs.Entity) template.Terrain {
	spawned := s.Store.Spawned.Get(npc)
	if spawned == nil {
		return template.BothTerrains
	}
	i, found := slices.BinarySearchFunc(s.allSpawns, s.Store.Symbols.ID(spawned.Region),
		func(r *template.Spawn, id string) int { return strings.Compare(r.ID, id) })
	if !found {
		return template.BothTerrains
	}
	return s.allSpawns[i].Terrain
}
