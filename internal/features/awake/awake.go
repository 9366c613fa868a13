// Package awake keeps regions, and the surroundings of chosen mobiles and items, awake with no player near.
package awake

import (
	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/store/record"
	"moonstone/shard/feature"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "awake", Install: install, Lua: declare}

func install(w *feature.World) {
	marks := components.Declare(w.Store, components.Declaration[keepsAwake]{
		Name: "keeps_awake", Version: 1, Fields: func(*record.Fields, *keepsAwake) {},
	})
	s := feature.Provide(w, &system{store: w.Store, space: w.Space, marks: marks, marked: w.Store.World.Query(marks)})
	s.holdRegions(w.Catalog.Regions)
	w.OnReload(func(next *template.Catalog) feature.Change {
		return feature.Change{Commit: func() { s.holdRegions(next.Regions) }}
	})
	w.EachTick(feature.Spawns, s.followMarked)
}
