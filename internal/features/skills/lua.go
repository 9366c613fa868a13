package skills

import (
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/shard/feature"
	"moonstone/systems/skill"
)

// host is what the feature has for one load of the scripts.
type host struct {
	luakit.Kit
	Skills *skill.System
}

func declare(w *feature.World, _ *script.Host) {
	h := feature.Fill(w, host{})
	h.exposeEvents()
	h.Declare(h.skillModule())
}
