package awake

import (
	"moonstone/components"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/shard/feature"
)

// host is what the feature has for one load of the scripts.
type host struct {
	luakit.Kit
	System *system
}

func declare(w *feature.World, _ *script.Host) {
	h := feature.Fill(w, host{})
	h.Declare(script.Module{Name: "world", Functions: []script.Function{
		script.Func("keep_awake", script.Params(script.Serial, script.Boolean("on").Or(script.Yes)), "boolean",
			"Has a mobile or an item keep the sectors round it [awake](scripting.md#sleep), as a player does, or with false ends that. It is saved. False if 1,024 do so already.",
			h.keepAwake),
		script.Repeatable("is_awake", script.Params(script.Map, script.X, script.Y), "boolean", "Whether the NPCs on a tile think.",
			func(c script.Call) vm.Value { return vm.Bool(h.Space.Contains(c.Tile(0)) && h.Space.Awake(c.Tile(0))) }),
	}})
}

func (h *host) keepAwake(c script.Call) vm.Value {
	c.Charge(luakit.MoveCost)
	e := h.Store.Find(components.Serial(c.Int(0)))
	switch {
	case e.IsZero():
		return script.No
	case !c.Bool(1):
		h.System.marks.Remove(e)
	default:
		if marked := h.System.mark(e); !marked {
			h.Mistake(c, "%d mobiles and items keep their surroundings awake already, which is the limit", markedMax)
			return script.No
		}
	}
	return script.Yes
}
