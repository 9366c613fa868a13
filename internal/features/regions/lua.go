package regions

import (
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/shard/feature"
	"moonstone/systems/hook"
	"moonstone/systems/region"
)

// host is what the feature has for one load of the scripts.
type host struct {
	luakit.Kit
	Regions *region.Index
}

func declare(w *feature.World, _ *script.Host) {
	h := feature.Fill(w, host{})
	h.Declare(append(h.regionModules(), h.mapModule())...)
	h.DeclareEvents(
		script.Event{Name: hook.PlayerRegionChanged, Fields: script.Params(script.Text("previous").Or(vm.Nil), script.Text("current").Or(vm.Nil), script.Integer("map"), script.X, script.Y, script.Z),
			Help: "A player passes into another region."},
	)
}
