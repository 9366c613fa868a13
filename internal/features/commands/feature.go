// Package commands takes the commands that players type and that the console gives.
package commands

import (
	"moonstone/shard/feature"
	"moonstone/systems/command"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "commands", Install: install, Lua: declare, Packets: packets}

func install(w *feature.World) {
	commands := feature.Provide(w, command.New(w.Store, w.Kinds, w.Outbox, w.Log))
	w.EachTick(feature.Commands, commands.Tick)
}
