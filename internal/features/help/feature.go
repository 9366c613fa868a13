package help

import (
	"moonstone/shard/feature"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "help", Install: install, Lua: declare, Packets: packets}

func install(w *feature.World) {
	s := feature.Provide(w, New(feature.Fill(w, Config{Settings: w.Settings.Help, Log: w.Log})))
	s.Commands.RegisterDefaults(s.StaffCommands()...)
	w.EachTick(feature.Help, s.Tick)
}
