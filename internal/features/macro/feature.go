package macro

import (
	"moonstone/internal/features/menus"
	"moonstone/internal/features/practice"
	"moonstone/lua/script"
	"moonstone/shard/feature"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "macro", Install: install, Packets: packets}

func install(w *feature.World) {
	s := feature.Fill(w, System{
		MenuOf:      menus.Scripts{Host: feature.Get[*script.Host](w)}.MenuEntries,
		lastWeapons: declareLastWeapons(w.Store),
	})
	s.Carry.OnLift.Listen(feature.Provide(w, &s).Lifted)
	feature.Get[*practice.System](w).Unscripted.Listen(s.tameByMenu)
}
