// Package vendors has NPCs buy, sell and teach.
package vendors

import (
	"moonstone/engine/geo"
	"moonstone/shard/feature"
	"moonstone/systems/region"
	"moonstone/systems/shop"
	"moonstone/systems/training"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "vendors", Install: install, Lua: declare, Packets: packets}

func install(w *feature.World) {
	index := feature.Get[*region.Index](w)
	feature.Provide(w, shop.New(feature.Fill(w, shop.Config{Guarded: func(place geo.Place) bool { return index.At(place).Guarded }})))
	feature.Provide(w, training.New(feature.Fill(w, training.Config{})))
}
