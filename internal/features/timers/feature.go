// Package timers gives mobiles saved timers, and lets scripts take those of a name, whatever entity has them.
package timers

import (
	"moonstone/lua/script"
	"moonstone/shard/feature"
	"moonstone/systems/expiry"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "timers", Install: install, Lua: declare}

func install(w *feature.World) {
	scripts := feature.Get[*script.Host](w)
	feature.Get[*expiry.System](w).OnDue.Listen(func(due expiry.Due) expiry.Outcome { return script.Shared[host](scripts).ring(due) })
}
