package visibility

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/systems/space"
)

// A structure is in view from as far as its edge is in range, though its position may be farther.

// edgeInRange reports whether e, which is at a position, is a structure that comes within so many tiles of a place.
func (s *System) edgeInRange(from geo.Place, tiles int, e ecs.Entity, at *components.Position) bool {
	standing, is := s.space.Standing(e)
	return is && at.Facet == from.Facet && !standing.Bounds().Overlap(geo.Around(from.Point, tiles)).Empty()
}

// notifyStructure hands a structure's change to the views that may have held its edge, or hold it now.
func (s *System) notifyStructure(i int32, change space.Change, to *components.Position) {
	notify := func(place geo.Place) { s.notifyPlayers(i, place, s.space.Facet(place.Facet).StructureReach()) }
	if change.Placed {
		notify(change.From.Place())
	}
	if to != nil {
		notify(to.Place())
	}
}

// structuresAround lists the structures whose edge is within so many tiles.
func (v *View) structuresAround(room *scratch, tiles int) []ecs.Entity {
	s := v.system
	room.structures = s.space.Facet(v.centre.Facet).StructuresIn(room.structures[:0], geo.Around(v.centre.Point, tiles))
	room.entities = room.entities[:0]
	for i := range room.structures {
		room.entities = append(room.entities, s.store.Find(components.Serial(room.structures[i].ID)))
	}
	return room.entities
}
