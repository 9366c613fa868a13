package macro

import (
	"moonstone/internal/features/menus"
	"moonstone/lua/script"
	"moonstone/shard/feature"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "macro", Install: install, Packets: packets}

func install(w *feature.World) {
	s := feature.Fill(w, System{
		MenuOf:    menus.Scripts{Host: feature.Get[*script.Host](w)}.MenuEntries,
		statLocks: declareStatLocks(w.Store), lastWeapons: declareLastWeapons(w.Store),
	})
	s.Carry.OnLift.Listen(feature.Provide(w, &s).Lifted)
}
