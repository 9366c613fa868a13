package macro

import (
	"moonstone/lua/api"
	"moonstone/shard/feature"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "macro", Install: install, Packets: packets}

func install(w *feature.World) {
	s := feature.Fill(w, System{MenuOf: feature.Get[*api.Host](w).MenuEntries})
	s.Carry.OnLift.Listen(feature.Provide(w, &s).Lifted)
}
