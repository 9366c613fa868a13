package template

import "slices"

// Terrain is a kind of land: the generated one, or a UO client's maps. The two have different towns.
type Terrain uint8

// The kinds. Content for BothTerrains applies on either.
const (
	BothTerrains Terrain = iota
	GeneratedTerrain
	ClientTerrain
)

// TerrainNames names each Terrain.
var TerrainNames = []string{"both", "generated", "client"}

func (t Terrain) String() string { return TerrainNames[t] }

// Suits reports whether content made for t applies on the land.
func (t Terrain) Suits(land Terrain) bool { return t == BothTerrains || t == land }

// For is the catalog without what is made for the other terrain. It shares the templates.
func (c *Catalog) For(land Terrain) *Catalog {
	kept := *c
	kept.Spawns, kept.Regions = suited(c.Spawns, land), suited(c.Regions, land)
	kept.Decorations, kept.Locations = suited(c.Decorations, land), suited(c.Locations, land)
	return &kept
}

func (h *Header) terrain() Terrain { return h.Terrain }

func suited[T interface{ terrain() Terrain }](all []T, land Terrain) []T {
	return slices.DeleteFunc(slices.Clone(all), func(t T) bool { return !t.terrain().Suits(land) })
}
