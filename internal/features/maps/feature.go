// Package maps knows what the browser client's maps mark: landmarks, and players' own corpses.
package maps

import (
	"moonstone/shard/feature"
	"moonstone/systems/death"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "maps", Install: install, Packets: packets}

func install(w *feature.World) {
	marks := feature.Provide(w, newLandmarks(feature.Fill(w, config{})))
	fallen := feature.Provide(w, newCorpses(marks.config))
	feature.Get[*death.System](w).OnDeath.Listen(func(k death.Killing) { fallen.add(k.Corpse) })
	w.OnRestore(fallen.restore)
	w.EachTick(feature.HUD, marks.tick, fallen.tick)
}
