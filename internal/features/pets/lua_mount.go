package pets

import (
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
)

func (h *host) mountModule() script.Module {
	return script.Module{Name: "mount", Help: "[Ethereal mounts](pets.md#ethereal-mounts).", Functions: []script.Function{
		script.Func("ride_ethereal", script.Params(script.Player, script.Integer("statuette")), "boolean",
			"Mounts the player on a statuette in the backpack that has the tag `mount_item`. It comes back on dismounting. False for a ghost or a rider.",
			func(c script.Call) vm.Value {
				c.Charge(2 * luakit.MoveCost)
				return vm.Bool(h.Pets.RideEthereal(h.Entity(c, 0), h.Entity(c, 1)))
			}),
	}}
}
