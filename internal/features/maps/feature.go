// Package maps knows what the browser client's maps mark: landmarks, docks, and players' own corpses.
package maps

import (
	"moonstone/engine/geo"
	"moonstone/engine/terrain/generate"
	"moonstone/shard/feature"
	"moonstone/systems/death"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "maps", Install: install, Lua: declare, Packets: packets}

func install(w *feature.World) {
	marks := feature.Provide(w, newLandmarks(feature.Fill(w, config{})))
	fallen := feature.Provide(w, newCorpses(marks.config))
	feature.Get[*death.System](w).OnDeath.Listen(func(k death.Killing) { fallen.add(k.Corpse) })
	w.OnRestore(fallen.restore)
	w.EachTick(feature.HUD, marks.tick, fallen.tick)
}

// docksOn is asked only when needed, so that a world with no use for docks never searches for them.
func docksOn(w *feature.World, facet geo.Facet) []generate.Dock {
	if w.Docks == nil || facet > geo.Trammel {
		return nil
	}
	return w.Docks()
}
