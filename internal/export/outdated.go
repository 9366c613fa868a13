package export

import (
	"maps"
	"slices"

	"moonstone/content/template"
	"moonstone/engine/terrain"
)

// Outdated lists the graphics that an exported folder's tile data lacks, or describes otherwise than
// an export of the generated terrain and this content would.
func Outdated(exported, generated *terrain.TileData, content *template.Catalog) []uint16 {
	c := newCatalog(generated, content)
	fresh := c.tileData().Tiles
	return slices.DeleteFunc(slices.Sorted(maps.Keys(c.items)), func(graphic uint16) bool {
		has, needs := exported.Item(graphic), fresh.Item(graphic)
		return has.Flags == needs.Flags && has.Height == needs.Height && has.Layer == needs.Layer && (has.Name != "" || needs.Name == "")
	})
}
