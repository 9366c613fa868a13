// Package moongates carries travellers, under one rule, by gate, teleporter or script.
package moongates

import (
	"moonstone/content/template"
	"moonstone/lua/script"
	"moonstone/shard/feature"
	"moonstone/systems/command"
	"moonstone/systems/travel"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "moongates", Install: install, Lua: declare}

func install(w *feature.World) {
	trips := feature.Provide(w, travel.New(feature.Fill(w, travel.Config{Settings: w.Settings.Travel, Log: w.Log})))
	feature.Get[*command.System](w).MustRegister(SpawnGatesCommand(feature.Get[*script.Host](w)))
	w.OnBegin(func() {
		if w.Fresh {
			trips.PlaceGates()
		}
	})
	w.OnReload(func(*template.Catalog) feature.Change {
		var moveGates func()
		return feature.Change{Begin: func() { moveGates = trips.FollowNetwork() }, Commit: func() { moveGates() }}
	})
	w.EachTick(feature.Travel, trips.Tick)
}
