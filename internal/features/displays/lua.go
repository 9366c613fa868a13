package displays

import (
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/shard/feature"
	"moonstone/systems/hud"
)

// host is what the feature has for one load of the scripts.
type host struct {
	luakit.Kit
	HUD *hud.System

	hud hudState
}

func declare(w *feature.World, _ *script.Host) {
	h := feature.Fill(w, host{})
	h.Declare(h.hudModules()...)
	h.OnLoad(h.loadHUD)
}
