package naming

import (
	"moonstone/shard/feature"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "naming", Install: install, Packets: packets}

func install(w *feature.World) {
	feature.Provide(w, New(feature.Fill(w, Config{ShardName: w.Settings.Server.Name})))
}
