package structures

import (
	"slices"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/event"
	"moonstone/engine/geo"
	"moonstone/engine/overlay"
	"moonstone/engine/spatial"
	"moonstone/engine/terrain"
	"moonstone/systems/kind"
	"moonstone/systems/movement"
	"moonstone/systems/space"
)

// System says what is built where, and who is in it. A structure is an item: the factory makes and
// deletes it, and the space moves and turns it.
type System struct {
	Store    *components.Store
	Kinds    *kind.Registry
	Space    *space.Space
	Movement *movement.System
	// OnEnter and OnLeave tell of players, once the tick's moves are done. Logging in is entering.
	OnEnter, OnLeave event.Signal[Visit]

	visits   *ecs.Map[visit]
	players  *ecs.Query
	crossed  []ecs.Entity
	anyBuilt bool // a structure has stood in this world
	changed  bool // one has come, moved or gone in this tick
	near     []spatial.Entry
}

// on appends the structures whose bounds hold a tile, which may be anywhere.
func (s *System) on(found []overlay.Structure, tile geo.Place) []overlay.Structure {
	if facet := s.Space.Facet(tile.Facet); facet != nil {
		return facet.StructuresIn(found, geo.Around(tile.Point, 0))
	}
	return found
}

// At is the structure that has a part on a tile, at any height, or the zero Entity.
func (s *System) At(tile geo.Place) ecs.Entity {
	var room [2]overlay.Structure
	for _, structure := range s.on(room[:0], tile) {
		if structure.Covers(tile.X, tile.Y) {
			return s.Store.Find(components.Serial(structure.ID))
		}
	}
	return ecs.Entity{}
}

// Holding is the structure that a place is in or on: the one with the nearest part below it, or the zero
// Entity. So the ground under a balcony is outside, as is a cave under a house.
func (s *System) Holding(place geo.Place) ecs.Entity {
	var room [2]overlay.Structure
	var holder components.Serial
	highest := geo.MinZ - terrain.ShapeReach - 1
	for _, structure := range s.on(room[:0], place) {
		for _, part := range structure.Parts(place.X, place.Y) {
			if z := structure.At.Z + int(part.Z); z <= place.Z && z > highest {
				holder, highest = components.Serial(structure.ID), z
			}
		}
	}
	return s.Store.Find(holder)
}

// Footprint is the least rectangle that holds a structure, if it stands in the world.
func (s *System) Footprint(structure ecs.Entity) (bounds geo.Rect, ok bool) {
	if standing, ok := s.Space.Standing(structure); ok {
		return standing.Bounds(), true
	}
	return bounds, false
}

// Covers reports whether a structure has a part on a tile of its facet.
func (s *System) Covers(structure ecs.Entity, x, y int) bool {
	standing, ok := s.Space.Standing(structure)
	return ok && standing.Covers(x, y)
}

// Mobiles appends the players and then the NPCs that are in or on a structure.
func (s *System) Mobiles(found []ecs.Entity, structure ecs.Entity) []ecs.Entity {
	if standing, ok := s.Space.Standing(structure); ok {
		facet := s.facetOf(structure)
		found = s.held(s.held(found, &standing, facet.Players), &standing, facet.NPCs)
	}
	return found
}

// Items appends the items that lie in or on a structure, other than structures.
func (s *System) Items(found []ecs.Entity, structure ecs.Entity) []ecs.Entity {
	if standing, ok := s.Space.Standing(structure); ok {
		found = s.held(found, &standing, s.facetOf(structure).Items)
	}
	return found
}

func (s *System) facetOf(e ecs.Entity) *space.Facet {
	return s.Space.Facet(s.Store.Position.Get(e).Facet)
}

func (s *System) held(found []ecs.Entity, structure *overlay.Structure, index *spatial.Index) []ecs.Entity {
	s.near = index.Inside(s.near[:0], structure.Bounds())
	for _, entry := range s.near {
		below := func(part terrain.Part) bool { return structure.At.Z+int(part.Z) <= int(entry.Z) }
		if slices.ContainsFunc(structure.Parts(int(entry.X), int(entry.Y)), below) && !s.Store.Structure.Has(entry.Entity) {
			found = append(found, entry.Entity)
		}
	}
	return found
}
