package profile

import (
	"moonstone/shard/feature"
	"moonstone/systems/command"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "profile", Install: install, Packets: packets}

func install(w *feature.World) {
	s := feature.Fill(w, System{Texts: declareTexts(w.Store)})
	feature.Get[*command.System](w).RegisterDefaults(feature.Provide(w, &s).Command())
}
