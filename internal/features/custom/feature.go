// Package custom lets scripts declare components, systems and behaviours of their own.
package custom

import (
	"moonstone/lua/api"
	"moonstone/shard/feature"
	"moonstone/systems/factory"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "custom", Install: install}

func install(w *feature.World) {
	scripts := feature.Get[*api.Host](w)
	feature.Get[*factory.Factory](w).OnListed.Listen(func(l factory.Listed) { scripts.Attach(l.Entity, l.Components) })
	w.EachTick(feature.Systems, scripts.RunSystems)
}
