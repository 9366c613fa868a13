// Package banking keeps players' bank boxes, and pays out of them.
package banking

import (
	"moonstone/shard/feature"
	"moonstone/systems/bank"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "banking", Install: install, Lua: declare, Packets: packets}

func install(w *feature.World) {
	feature.Provide(w, bank.New(feature.Fill(w, bank.Config{})))
}
