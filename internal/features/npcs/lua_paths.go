package npcs

import (
	"moonstone/engine/geo"
	"moonstone/engine/nav"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
)

// chargeSearch pays for the search that has just been made. At this rate the longest fits in the
// default budget of a hook.
func (h *host) chargeSearch(c script.Call, result nav.Result) {
	bakes := h.Pathing.TakeBakes()
	h.VM.Surcharge(bakes * bakeCost)
	c.Charge(luakit.SayCost + min(result.Work/2+bakes*bakeCharge, nav.DefaultMaxWork/2))
}

func (h *host) worldPaths() []script.Function {
	takes := script.Params(script.Map, script.Integer("x1"), script.Integer("y1"), script.Integer("z1"), script.Integer("x2"), script.Integer("y2"), script.Integer("z2"), script.Boolean("partial").Or(script.No))
	return []script.Function{
		script.Repeatable("find_path", takes, "DirectionType[]?", "As npc.find_path, for a walker at any point.", func(c script.Call) vm.Value {
			from, to := c.Place(0), c.Point(4)
			if !h.Space.Contains(from) || !h.Space.Contains(geo.Place{Point: to, Facet: from.Facet}) {
				return vm.Nil
			}
			return h.stepsOf(c, h.Pathing.Between(from, to, c.Bool(7)))
		}),
	}
}

// stepsOf charges for a search, and lists its steps.
func (h *host) stepsOf(c script.Call, result nav.Result) vm.Value {
	if h.chargeSearch(c, result); result.Outcome != nav.Found && result.Outcome != nav.Partial {
		return vm.Nil
	}
	steps := make([]int, len(result.Steps))
	for i, d := range result.Steps {
		steps[i] = int(d)
	}
	return h.ToLua(steps)
}

// What baking the map costs, in instructions.
const (
	// bakeCost is taken from the turn for each chunk that a script's search is the first to need.
	bakeCost = 2000
	// bakeCharge is taken from the call too, so that a loop of searches ends.
	bakeCharge = 80
)
