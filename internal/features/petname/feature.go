package petname

import (
	"moonstone/shard/feature"
	"moonstone/systems/command"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "petname", Install: install, Packets: packets}

func install(w *feature.World) {
	s := feature.Fill(w, System{})
	feature.Get[*command.System](w).RegisterDefaults(feature.Provide(w, &s).Command())
}
