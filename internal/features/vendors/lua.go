package vendors

import (
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/shard/feature"
	"moonstone/systems/shop"
	"moonstone/systems/training"
)

// host is what the feature has for one load of the scripts.
type host struct {
	luakit.Kit
	Shops    *shop.System
	Trainers *training.System
}

func declare(w *feature.World, _ *script.Host) {
	h := feature.Fill(w, host{})
	h.exposeEvents()
	h.Declare(h.vendorModule(), h.trainerModule())
	h.OnCheck(h.checkShops)
}
