package boats

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/terrain"
)

// cause is why a boat does not do something, as scripts know it.
type cause string

const (
	none cause = ""

	byEdge      cause = "edge"
	byLand      cause = "land"
	byObstacle  cause = "obstacle" // one of the map's statics, such as a pier
	byItem      cause = "item"
	byBoat      cause = "boat"
	byStructure cause = "structure"
	byNoShape   cause = "no_shape"

	byAnchor cause = "anchor"
	byLoad   cause = "overloaded"

	byDeed   cause = "deed"
	byCargo  cause = "cargo"
	byDeck   cause = "deck"
	byCrew   cause = "crew"
	byNoRoom cause = "no_room"
)

// surface is the height of the highest water on a tile of the map.
func (s *System) surface(at geo.Place) (z int, wet bool) {
	m := s.Space.Facet(at.Facet).Terrain
	if land := m.Land(at.X, at.Y); m.Tiles().Land(land.ID).Flags&terrain.Wet != 0 {
		z, wet = int(land.Z), true
	}
	for _, static := range m.Statics(at.X, at.Y) {
		if m.Tiles().Item(static.Graphic).Flags&terrain.Wet != 0 && (!wet || int(static.Z) > z) {
			z, wet = int(static.Z), true
		}
	}
	return z, wet
}

// obstacleTo says what keeps a hull from a pose. It looks only at the tiles that are new to it, unless from is nil.
func (s *System) obstacleTo(hull ecs.Entity, to, from *pose) cause {
	if to.shape == nil {
		return byNoShape
	}
	facet, area := s.Space.Facet(to.Facet), to.bounds()
	if !facet.Terrain.Contains(area.X1, area.Y1) || !facet.Terrain.Contains(area.X2, area.Y2) {
		return byEdge
	}
	enters := func(x, y int) bool { return (from == nil || !from.covers(x, y)) && to.covers(x, y) }
	s.structures = facet.StructuresIn(s.structures[:0], area)
	own := uint32(s.Store.SerialOf(hull))
	for y := area.Y1; y <= area.Y2; y++ {
		for x := area.X1; x <= area.X2; x++ {
			if !enters(x, y) {
				continue
			}
			if why := shoal(facet.Terrain, x, y, to.Z); why != none {
				return why
			}
			for i := range s.structures {
				if other := &s.structures[i]; other.ID != own && other.Covers(x, y) {
					return s.causeOf(s.Store.Find(components.Serial(other.ID)), byStructure)
				}
			}
		}
	}
	// Even a hidden item is in the way if it is above the water, or it would be taken for cargo.
	s.near = facet.Items.Inside(s.near[:0], area)
	for _, item := range s.near {
		if z := int(item.Z); z >= to.Z && enters(int(item.X), int(item.Y)) && (z > to.Z || s.Kinds.ShowsAll(item.Entity)) && !s.isFittingOf(hull, item.Entity) {
			return s.causeOf(item.Entity, byItem)
		}
	}
	return none
}

func (s *System) causeOf(obstacle ecs.Entity, otherwise cause) cause {
	if s.boats.Has(obstacle) || s.fittings.Has(obstacle) {
		return byBoat
	}
	return otherwise
}

// shoal says why a tile is not open water at a height.
func shoal(m *terrain.Map, x, y, z int) cause {
	land := m.Land(x, y)
	afloat, barred := int(land.Z) == z && m.Tiles().Land(land.ID).Flags&terrain.Wet != 0, false
	for _, static := range m.Statics(x, y) {
		if tile := m.Tiles().Item(static.Graphic); tile.Flags&terrain.Wet != 0 {
			afloat = afloat || int(static.Z) == z && int(land.Z) <= z
		} else if int(static.Z)+max(1, int(tile.Height)) > z {
			barred = true
		}
	}
	switch {
	case !afloat:
		return byLand
	case barred:
		return byObstacle
	}
	return none
}
