package carry

import (
	"slices"

	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/nav"
	"moonstone/engine/terrain"
	"moonstone/systems/reach"
	"moonstone/systems/space"
)

const (
	// itemsPerTileMax is how many items lie on a tile before players can drop no more there.
	itemsPerTileMax = 100
	// staffThrow is how far from themselves staff drop things.
	staffThrow = 24
)

// slab is the height that something on a tile takes up.
type slab struct {
	bottom, top     int
	supports, solid bool
	loose           bool // other items pile up on it
}

func slabOf(tile *terrain.ItemInfo, z int) slab {
	height := int(tile.Height)
	if tile.Flags&terrain.Bridge != 0 {
		height /= 2
	}
	return slab{bottom: z, top: z + height, supports: tile.Flags&terrain.Surface != 0, solid: tile.Flags&(terrain.Surface|terrain.Impassable) != 0}
}

// onGround finds the landing of an item dropped on a tile: the highest free surface that the player
// can reach, on top of what lies there already.
func (s *System) onGround(player ecs.Entity, tile geo.Point) (landing, bool) {
	from := s.Store.Position.Get(player).Place()
	place := geo.Place{Point: geo.Point{X: tile.X, Y: tile.Y, Z: from.Z}, Facet: from.Facet}
	if !s.Space.Contains(place) || from.Distance(tile) > staffThrow {
		reach.TooFar.Explain(player, s.Speech)
		return landing{}, false
	}
	facet := s.Space.Facet(from.Facet)
	if s.near = facet.Items.Near(s.near[:0], tile, 0); len(s.near) >= itemsPerTileMax {
		return landing{}, false
	}
	slabs, ceiling := s.slabsAt(facet, tile), min(from.Z+nav.StoreyHeight-1, geo.MaxZ)
	free := func(z int) bool {
		return z <= ceiling && !slices.ContainsFunc(slabs, func(other slab) bool { return other.solid && other.bottom <= z && z < other.top })
	}
	found := false
	for _, surface := range slabs {
		if surface.supports && free(surface.top) && (!found || surface.top > place.Z) {
			place.Z, found = surface.top, true
		}
	}
	if !found {
		return landing{}, false
	}
	if verdict := s.Reach.CheckPoint(player, place.Point, 1, reach.Arm); verdict != reach.Granted {
		verdict.Explain(player, s.Speech)
		return landing{}, false
	}
	for _, item := range slabs {
		if top := max(item.top, item.bottom+1); item.loose && top > place.Z && free(top) {
			place.Z = top
		}
	}
	return landing{place: place}, true
}

// slabsAt lists a tile's land, its statics and parts of structures, and the items that are in s.near.
func (s *System) slabsAt(facet *space.Facet, tile geo.Point) []slab {
	tiles, ground := facet.Terrain.Tiles(), facet.Grid.GroundZ(tile.X, tile.Y)
	passable := tiles.Land(facet.Terrain.Land(tile.X, tile.Y).ID).Flags&terrain.Impassable == 0
	slabs := []slab{{bottom: ground, top: ground, supports: passable}}
	for _, static := range facet.Statics(tile.X, tile.Y) {
		slabs = append(slabs, slabOf(tiles.Item(static.Graphic), int(static.Z)))
	}
	for _, entry := range s.near {
		shape := s.Kinds.Tile(entry.Entity)
		item := slabOf(&shape, int(entry.Z))
		item.loose = s.Kinds.Traits(entry.Entity).Movable
		slabs = append(slabs, item)
	}
	return slabs
}
