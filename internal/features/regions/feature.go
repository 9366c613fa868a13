// Package regions names the parts of the land, and tells those who cross a border.
package regions

import (
	"moonstone/content/template"
	"moonstone/engine/geo"
	"moonstone/shard/feature"
	"moonstone/systems/ambience"
	"moonstone/systems/region"
	"moonstone/systems/speech"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "regions", Install: install, Lua: declare}

func install(w *feature.World) {
	index := feature.Provide(w, region.NewIndex(w.Catalog.Regions))
	borders := feature.Provide(w, region.NewBorders(index, w.Store, w.Space, w.Outbox, feature.Get[*speech.System](w), w.Hooks))
	borders.Announce.Listen(feature.Fill(w, herald{}).announce)
	sky := feature.Get[*ambience.System](w)
	sky.RegionAt.Listen(index.At)
	sky.InDungeon.Listen(func(place geo.Place) bool { return index.At(place).Dungeon })
	w.OnReload(func(next *template.Catalog) feature.Change {
		other := region.NewIndex(next.Regions)
		return feature.Change{Exchange: func() { index.Exchange(other) }}
	})
	w.EachTick(feature.Travel, borders.Tick)
}
