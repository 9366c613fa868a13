package sky

import (
	"slices"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/shard/feature"
	"moonstone/systems/ambience"
	"moonstone/systems/hook"
)

// host is what the feature has for one load of the scripts.
type host struct {
	luakit.Kit
	Ambience *ambience.System
}

func declare(w *feature.World, _ *script.Host) {
	h := feature.Fill(w, host{})
	h.Declare(script.Module{Name: "world", Functions: h.worldSky()}, h.lightModule())
	h.DeclareEnums(
		seasonType, weatherType,
		script.NewEnum("MoonPhaseType", "NewMoon WaxingCrescent FirstQuarter WaxingGibbous FullMoon WaningGibbous LastQuarter WaningCrescent"),
	)
	h.DeclareHooks(
		script.Hook{Name: hook.Darkness, Of: script.Items, Params: script.Params(script.Boolean("dark")), Due: h.tellLamp,
			Help: "It has become dark, or light."},
	)
}

// tellLamp notes in the saved world what an item is about to be told, and reports false if it knows already.
func (h *host) tellLamp(item ecs.Entity, args []any) bool {
	lamp := components.Lamp{Dark: slices.Contains(args, any(true))}
	if told := h.Store.Lamp.Get(item); !h.Store.Item.Has(item) || told != nil && *told == lamp {
		return false
	}
	h.Store.Lamp.Set(item, lamp)
	return true
}
