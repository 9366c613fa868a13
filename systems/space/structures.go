package space

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/overlay"
	"moonstone/engine/terrain"
)

// StructureChange is a structure's being placed, moved, turned or removed. One that changes facet is
// removed and then placed.
type StructureChange struct {
	Entity ecs.Entity
	Facet  geo.Facet
	// From has no Shape if the structure is new to the facet, and To has none if it has gone.
	From, To overlay.Structure
}

// Shape is the shape with a multi id, or nil if the terrain has none.
func (s *Space) Shape(multi uint16) *terrain.Shape {
	return s.facets[geo.Felucca].Terrain.Tiles().Shape(multi)
}

// Reshape makes an item a structure, or gives one another shape, as when a boat turns.
func (s *Space) Reshape(item ecs.Entity, as components.Structure) {
	if at := s.store.Position.Get(item); at != nil && !s.store.Structure.Has(item) {
		s.unobstruct(item, at.Facet)
	}
	s.store.Structure.Set(item, as)
	s.Restyle(item)
}

// Standing is an item as the overlay has it, if it is a structure that stands in the world.
func (s *Space) Standing(item ecs.Entity) (standing overlay.Structure, ok bool) {
	if !s.store.Structure.Has(item) {
		return standing, false
	}
	at := s.store.Position.Get(item)
	if at == nil {
		return standing, false
	}
	return s.facets[at.Facet].overlay.Structure(uint32(s.store.SerialOf(item)))
}

// StructuresIn appends the structures whose bounds overlap an area. The ID of each is its serial.
func (f *Facet) StructuresIn(found []overlay.Structure, area geo.Rect) []overlay.Structure {
	return f.overlay.StructuresIn(found, area)
}

// StructureReach is no less than the tiles from any structure's position to its edge.
func (f *Facet) StructureReach() int { return f.structureReach }

// Statics lists the statics of a tile and, in the same form, the parts of structures on it. The caller
// must not change the list.
func (f *Facet) Statics(x, y int) []terrain.Static { return f.overlay.Statics(x, y) }

// build is obstruct for a structure.
func (s *Space) build(item ecs.Entity, at components.Position, as components.Structure) {
	facet, id := s.facets[at.Facet], uint32(s.store.SerialOf(item))
	from, _ := facet.overlay.Structure(id)
	to := overlay.Structure{ID: id, At: at.Point(), Shape: s.Shape(as.Multi), Multi: as.Multi, Moving: as.Moving}
	if to.Shape == nil || !facet.overlay.PutStructure(to) {
		facet.overlay.RemoveStructure(id)
		s.noteStructure(StructureChange{Entity: item, Facet: at.Facet, From: from})
		s.OnUnbuilt.Emit(item)
		return
	}
	b := to.Shape.Bounds()
	facet.structureReach = max(facet.structureReach, -b.X1, -b.Y1, b.X2, b.Y2)
	s.noteStructure(StructureChange{item, at.Facet, from, to})
}

// unbuild undoes build.
func (s *Space) unbuild(item ecs.Entity, facet geo.Facet) {
	layer, id := s.facets[facet].overlay, uint32(s.store.SerialOf(item))
	from, _ := layer.Structure(id)
	layer.RemoveStructure(id)
	s.noteStructure(StructureChange{Entity: item, Facet: facet, From: from})
}

func (s *Space) noteStructure(c StructureChange) {
	if change := s.ChangeOf(c.Entity); change != nil { // loading is no change
		change.What |= Structural
	}
	if c.From != c.To {
		s.facets[c.Facet].Obstacles++
		s.OnStructure.Emit(c)
	}
}
