// Package clicks uses what players double-click or step on.
package clicks

import (
	"moonstone/shard/feature"
	"moonstone/systems/use"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "clicks", Install: install, Lua: declare, Packets: packets}

func install(w *feature.World) {
	w.EachTick(feature.Treading, feature.Provide(w, use.New(feature.Fill(w, use.Config{}))).Settle)
}
