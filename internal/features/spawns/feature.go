// Package spawns keeps the spawn regions filled.
package spawns

import (
	"moonstone/content/template"
	"moonstone/shard/feature"
	"moonstone/systems/factory"
	"moonstone/systems/movement"
	"moonstone/systems/spawn"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "spawns", Install: install, Lua: declare}

func install(w *feature.World) {
	running := w.Catalog.Spawns
	spawns := feature.Provide(w, spawn.New(w.Store, w.Space, w.Clock, feature.Get[*factory.Factory](w), feature.Get[*movement.System](w),
		w.Log, running, w.Settings.World.Seed, w.Settings.Ultima.Spawns.InitialFill))
	w.OnRestore(spawns.LevelHomes)
	w.OnReload(func(next *template.Catalog) feature.Change {
		return feature.Change{Commit: func() {
			spawns.Replace(running, next.Spawns)
			running = next.Spawns
		}}
	})
	w.EachTick(feature.Spawns, spawns.Tick)
}
