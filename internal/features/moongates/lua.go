package moongates

import (
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/shard/feature"
	"moonstone/systems/travel"
)

// host is what the feature has for one load of the scripts.
type host struct {
	luakit.Kit
	Travel *travel.System

	judging bool // the travel rule is running
}

func declare(w *feature.World, scripts *script.Host) {
	h := script.Share(scripts, feature.Fill(w, host{}))
	h.exposeEvents()
	h.Declare(h.travelModule(), h.moongatesModule())
	h.OnLoad(h.loadTravel)
}
