// Package visuals shows graphic effects and animations.
package visuals

import (
	"moonstone/shard/feature"
	"moonstone/systems/effect"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "visuals", Install: install, Lua: declare, Packets: packets}

func install(w *feature.World) {
	feature.Provide(w, effect.New(w.Store, w.Space, w.Outbox, w.Settings.Ultima.World.ViewRange))
}
