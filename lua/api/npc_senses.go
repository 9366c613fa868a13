package api

import (
	"maps"
	"math"
	"slices"

	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/spatial"
	"moonstone/lua/vm"
	"moonstone/systems/sense"
)

const (
	// senseCost is what looking at one mobile, or along one line, costs in instructions.
	senseCost = 5
	// lookCost is what looking around costs, even if nobody is there.
	lookCost = 80
)

var kindsOfMobile = map[string]sense.Who{"npcs": sense.NPCs, "players": sense.Players, "all": sense.Everyone}

func (h *Host) npcSenses() []function {
	within := rangeParam.or(vm.Int(16))
	kind := text("kind").naming(choiceOf("kind of mobile", slices.Sorted(maps.Keys(kindsOfMobile))))
	limited := params(serial, within, integer("limit").or(vm.Int(math.MaxInt32)))
	return []function{
		{"nearby", params(serial, rangeParam, kind.or(vm.String("npcs"))), "integer[]",
			"The other mobiles within range (0 to 32), nearest first, seen or not. kind is \"npcs\", \"players\" or \"all\".",
			h.listAround(func(c *call, npc ecs.Entity) []spatial.Entry {
				who, known := kindsOfMobile[c.text(2)]
				if !known {
					c.RaiseArg(3, `kind: "npcs", "players" or "all" expected`)
				}
				return h.Senses.Nearby(npc, c.int(1), who)
			})},
		{"players_in_sight", limited, "integer[]", "The living players that the NPC sees within range (0 to 32), nearest first, at most limit of them.",
			h.listAround(func(c *call, npc ecs.Entity) []spatial.Entry {
				return h.Senses.InSight(npc, c.int(1), sense.Players, c.int(2))
			})},
		{"mobiles_in_sight", limited, "integer[]", "As players_in_sight, with the other NPCs too.",
			h.listAround(func(c *call, npc ecs.Entity) []spatial.Entry {
				return h.Senses.InSight(npc, c.int(1), sense.Everyone, c.int(2))
			})},
		{"ghosts_in_sight", limited, "integer[]", "As players_in_sight, for the dead, even if they are hidden or staff.",
			h.listAround(func(c *call, npc ecs.Entity) []spatial.Entry { return h.Senses.GhostsInSight(npc, c.int(1), c.int(2)) })},
		{"can_see", params(serial, integer("other"), within, boolean("in_sight").or(yes)), "boolean",
			"Whether another mobile is within range (0 to 32), neither hidden nor staff, and, unless in_sight is false, in the line of sight.",
			h.ofNPC(no, func(c *call, npc ecs.Entity) vm.Value {
				c.Charge(senseCost)
				other, ok := h.mobile(c, 1)
				return vm.Bool(ok && between(c.int(2), 0, sense.RangeMax) && h.Senses.CanSee(npc, other, c.int(2), c.bool(3)))
			})},
		{"distance_to", params(serial, x, y), "integer?", "The tiles from the NPC to x, y: the larger of the two differences.",
			h.ofNPC(vm.Nil, func(c *call, npc ecs.Entity) vm.Value {
				return vm.Int(h.placeOf(npc).Distance(geo.Point{X: c.int(1), Y: c.int(2)}))
			})},
	}
}

// listAround makes the body of a function that takes an NPC and a range, and lists mobiles.
func (h *Host) listAround(find func(c *call, npc ecs.Entity) []spatial.Entry) func(*call) vm.Value {
	return func(c *call) vm.Value {
		npc := h.entity(c, 0)
		if !h.isNPC(npc) || !between(c.int(1), 0, sense.RangeMax) {
			return h.serials(nil)
		}
		before := h.Senses.Work
		found := find(c, npc)
		c.Charge(lookCost + (h.Senses.Work-before)*senseCost)
		return h.serials(found)
	}
}
