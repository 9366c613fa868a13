package api

import (
	"moonstone/engine/geo"
	"moonstone/engine/nav"
	"moonstone/lua/vm"
)

func (h *Host) worldPaths() []function {
	takes := params(onMap, integer("x1"), integer("y1"), integer("z1"), integer("x2"), integer("y2"), integer("z2"), boolean("partial").or(no))
	return []function{
		{"find_path", takes, "DirectionType[]?", "As npc.find_path, for a walker at any point.", func(c *call) vm.Value {
			from, to := c.place(0), c.point(4)
			if !h.Space.Contains(from) || !h.Space.Contains(geo.Place{Point: to, Facet: from.Facet}) {
				return vm.Nil
			}
			return h.stepsOf(c, h.Pathing.Between(from, to, c.bool(7)))
		}},
	}
}

// stepsOf charges for a search, and lists its steps.
func (h *Host) stepsOf(c *call, result nav.Result) vm.Value {
	if h.chargeSearch(c, result); result.Outcome != nav.Found && result.Outcome != nav.Partial {
		return vm.Nil
	}
	steps := make([]int, len(result.Steps))
	for i, d := range result.Steps {
		steps[i] = int(d)
	}
	return h.toLua(steps)
}
