// Package custom lets scripts declare components, systems and behaviours of their own.
package custom

import (
	"moonstone/lua/script"
	"moonstone/shard/feature"
	"moonstone/systems/factory"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "custom", Install: install, Lua: declare}

func install(w *feature.World) {
	scripts := feature.Get[*script.Host](w)
	feature.Get[*factory.Factory](w).OnListed.Listen(func(l factory.Listed) { Attach(scripts, l.Entity, l.Components) })
	w.EachTick(feature.Systems, func() { RunSystems(scripts) })
}
