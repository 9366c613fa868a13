package api

import (
	"moonstone/components"
	"moonstone/lua/vm"
	"moonstone/systems/hook"
)

// victim is whom the running on_mobile_killed is about. An NPC has been deleted by then.
type victim struct {
	serial components.Serial
	facts  hook.Fields
}

// victimOf is the zero victim for any other job.
func victimOf(job postedJob) (v victim) {
	if job.start == nil && job.hook == hook.MobileKilled && len(job.args) == 3 {
		v.serial, _ = job.args[0].(components.Serial)
		v.facts, _ = job.args[2].(hook.Fields)
	}
	return v
}

// orOfVictim lets a function that tells a fact of a mobile tell it of a killed NPC too. Only that hook
// sees it so: to all other code, a nil still means that the NPC is gone.
func (h *Host) orOfVictim(fact string, run func(*call) vm.Value) func(*call) vm.Value {
	return func(c *call) vm.Value {
		result := run(c)
		if v := h.victim; result.IsNil() && c.int(0) == int(v.serial) && v.facts["template"] != nil {
			return h.toLua(v.facts[fact])
		}
		return result
	}
}
