package space

import (
	"slices"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/nav"
	"moonstone/engine/overlay"
	"moonstone/engine/sight"
	"moonstone/engine/spatial"
	"moonstone/engine/terrain"
)

// Facet is one map, and everything on it by place. Other systems only read it.
type Facet struct {
	Terrain              *terrain.Map
	Grid                 *nav.Grid
	Sight                *sight.Sight
	Players, NPCs, Items *spatial.Index
	// Obstacles counts the changes to what stands in the way. While it stays the same, a goal that
	// could not be reached still cannot.
	Obstacles uint32

	overlay *overlay.Overlay
	watch   *spatial.Watch
	kept    *spatial.Watch // what is awake with no player near; nil until something is

	structureReach int
}

func newFacet(m *terrain.Map) *Facet {
	width, height := m.Size()
	items := overlay.New(m)
	facet := &Facet{
		Terrain: m, Grid: nav.NewGrid(m, items), Sight: sight.New(m, items),
		Players: spatial.NewCountedIndex(width, height), NPCs: spatial.NewIndex(width, height), Items: spatial.NewIndex(width, height),
		overlay: items, watch: spatial.NewWatch(width, height),
	}
	items.Watch(func(overlay.Change) { facet.Obstacles++ })
	return facet
}

// Revision changes whenever an answer of Grid or Sight may have.
func (f *Facet) Revision() uint32 { return f.overlay.Revision() }

// MobilesNear appends the players and the NPCs within so many tiles of p.
func (f *Facet) MobilesNear(found []spatial.Entry, p geo.Point, tiles int) []spatial.Entry {
	return f.NPCs.Near(f.Players.Near(found, p, tiles), p, tiles)
}

// obstaclesPerTileMax is how many items count for steps and sight on one tile, besides doors. Baking a
// tile costs the square of their number.
const obstaclesPerTileMax = 256

// obstruct makes an item on the ground count for steps and sight as it now is.
func (s *Space) obstruct(item ecs.Entity, at components.Position) {
	if structure := s.store.Structure.Get(item); structure != nil {
		s.build(item, at, *structure)
		return
	}
	items, id, shape := s.facets[at.Facet].overlay, uint32(s.store.SerialOf(item)), s.kinds.Tile(item)
	switch door, there := s.store.Door.Get(item), items.Items(int(at.X), int(at.Y)); {
	case door == nil && len(there) >= obstaclesPerTileMax && !slices.ContainsFunc(there, func(t overlay.Thing) bool { return t.ID == id }):
		items.Remove(id)
	case door == nil:
		items.PutShaped(id, at.Point(), s.store.Item.Get(item).Graphic, &shape, s.kinds.Traits(item).Movable, s.kinds.ShowsAll(item))
	case door.Open:
		items.PutShapedDoor(id, at.Point(), &shape, overlay.Open)
	case door.Locked:
		items.PutShapedDoor(id, at.Point(), &shape, overlay.Locked)
	default:
		items.PutShapedDoor(id, at.Point(), &shape, overlay.Closed)
	}
}

// unobstruct undoes obstruct.
func (s *Space) unobstruct(item ecs.Entity, facet geo.Facet) {
	if s.store.Structure.Has(item) {
		s.unbuild(item, facet)
		return
	}
	s.facets[facet].overlay.Remove(uint32(s.store.SerialOf(item)))
}
