// Package sky keeps the time of day, the weather and the seasons.
package sky

import (
	"moonstone/content/template"
	"moonstone/shard/feature"
	"moonstone/systems/ambience"
	"moonstone/systems/props"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "sky", Install: install, Lua: declare, Packets: packets}

func install(w *feature.World) {
	sky := ambience.New(w.Store, w.Space, w.Clock, w.Outbox, feature.Get[*props.System](w), w.Hooks, w.Settings.World.Seed)
	sky.Rules, sky.Geography = w.Rules, func() *template.Geography { return &w.Kinds.Catalog().Geography }
	w.EachTick(feature.States, feature.Provide(w, sky).Tick)
}
