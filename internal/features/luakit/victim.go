package luakit

import (
	"moonstone/components"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/hook"
)

// OrOfVictim lets a function that tells a fact of a mobile tell it of a killed NPC too, which has been deleted.
// Only on_mobile_killed sees it so: to all other code, a nil still means that the NPC is gone.
func (h *Kit) OrOfVictim(fact string, run func(script.Call) vm.Value) func(script.Call) vm.Value {
	return func(c script.Call) vm.Value {
		result := run(c)
		if args := h.ArgsOf(hook.MobileKilled); result.IsNil() && len(args) == 3 && args[0] == components.Serial(c.Int(0)) {
			if facts, _ := args[2].(hook.Fields); facts["template"] != nil {
				return h.ToLua(facts[fact])
			}
		}
		return result
	}
}
