// Package crafts keeps the land's banks of ore, wood and fish, and serves the recipes to scripts. See docs/crafting.md.
package crafts

import "moonstone/shard/feature"

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "crafts", Install: install, Lua: declare}

func install(w *feature.World) {
	feature.Provide(w, &banks{clock: w.Clock, seed: w.Settings.World.Seed, limit: banksMax, tapped: map[bankKey]bank{}})
}
