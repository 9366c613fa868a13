// Package structures is what houses, boats and whatever else is built from a shape have in common. See
// docs/structures.md.
package structures

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/overlay"
	"moonstone/shard/feature"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "structures", Install: install, Lua: declare, Packets: packets}

func install(w *feature.World) {
	s := feature.Provide(w, new(feature.Fill(w, System{})))
	s.visits = components.Declare(w.Store, components.Declaration[visit]{Name: "structure_visit", Transient: true})
	s.players = w.Store.World.Query(w.Store.Player, w.Store.Position)
	w.Space.OnStructure.Listen(s.follow)
	w.EachTick(feature.Travel, s.noticeVisits)

	warned := map[uint16]bool{} // once for a shape, as a world may have thousands of it
	w.Space.OnUnbuilt.Listen(func(e ecs.Entity) {
		multi := w.Store.Structure.Get(e).Multi
		if warned[multi] {
			return
		}
		warned[multi] = true
		log := w.Log.Warn().Uint32("serial", uint32(w.Store.SerialOf(e)))
		if w.Space.Shape(multi) == nil {
			log.Msgf("the terrain has no shape %#x: its structures are kept, but nobody sees them or stands on them until it has", multi)
		} else {
			log.Msgf("a structure of shape %#x is kept but does not stand: %d others reach into its chunk", multi, overlay.StructuresPerChunkMax)
		}
	})
}
