package npcs

import (
	"maps"
	"math"
	"slices"

	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/spatial"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/sense"
)

// lookCost is what looking around costs, in instructions, even if nobody is there.
const lookCost = 80

var kindsOfMobile = map[string]sense.Who{"npcs": sense.NPCs, "players": sense.Players, "all": sense.Everyone}

func (h *host) npcSenses() []script.Function {
	within := luakit.RangeParam.Or(vm.Int(16))
	kind := script.Text("kind").Naming(script.ChoiceOf("kind of mobile", slices.Sorted(maps.Keys(kindsOfMobile))))
	limited := script.Params(script.Serial, within, script.Integer("limit").Or(vm.Int(math.MaxInt32)))
	return []script.Function{
		script.Repeatable("nearby", script.Params(script.Serial, luakit.RangeParam, kind.Or(vm.String("npcs"))), "integer[]",
			"The other mobiles within range (0 to 32), nearest first, seen or not. kind is \"npcs\", \"players\" or \"all\".",
			h.listAround(func(c script.Call, npc ecs.Entity) []spatial.Entry {
				who, known := kindsOfMobile[c.Text(2)]
				if !known {
					c.RaiseArg(3, `kind: "npcs", "players" or "all" expected`)
				}
				return h.Senses.Nearby(npc, c.Int(1), who)
			})),
		script.Repeatable("players_in_sight", limited, "integer[]", "The living players that the NPC sees within range (0 to 32), nearest first, at most limit of them.",
			h.listAround(func(c script.Call, npc ecs.Entity) []spatial.Entry {
				return h.ahead.inSight(npc, c.Int(1), sense.Players, c.Int(2))
			})),
		script.Repeatable("mobiles_in_sight", limited, "integer[]", "As players_in_sight, with the other NPCs too.",
			h.listAround(func(c script.Call, npc ecs.Entity) []spatial.Entry {
				return h.ahead.inSight(npc, c.Int(1), sense.Everyone, c.Int(2))
			})),
		script.Repeatable("ghosts_in_sight", limited, "integer[]", "As players_in_sight, for the dead, even if they are hidden or staff.",
			h.listAround(func(c script.Call, npc ecs.Entity) []spatial.Entry {
				return h.Senses.GhostsInSight(npc, c.Int(1), c.Int(2))
			})),
		script.Repeatable("can_see", script.Params(script.Serial, script.Integer("other"), within, script.Boolean("in_sight").Or(script.Yes)), "boolean",
			"Whether another mobile is within range (0 to 32), neither hidden nor staff, and, unless in_sight is false, in the line of sight.",
			h.OfNPC(script.No, func(c script.Call, npc ecs.Entity) vm.Value {
				c.Charge(luakit.SenseCost)
				other, ok := h.Mobile(c, 1)
				return vm.Bool(ok && luakit.Between(c.Int(2), 0, sense.RangeMax) && h.ahead.canSee(npc, other, c.Int(2), c.Bool(3)))
			})),
		script.Repeatable("distance_to", script.Params(script.Serial, script.X, script.Y), "integer?", "The tiles from the NPC to x, y: the larger of the two differences.",
			h.OfNPC(vm.Nil, func(c script.Call, npc ecs.Entity) vm.Value {
				return vm.Int(h.PlaceOf(npc).Distance(geo.Point{X: c.Int(1), Y: c.Int(2)}))
			})),
	}
}

// listAround makes the body of a function that takes an NPC and a range, and lists mobiles.
func (h *host) listAround(find func(c script.Call, npc ecs.Entity) []spatial.Entry) func(script.Call) vm.Value {
	return func(c script.Call) vm.Value {
		npc := h.Entity(c, 0)
		if !h.IsNPC(npc) || !luakit.Between(c.Int(1), 0, sense.RangeMax) {
			return h.Serials(nil)
		}
		before := h.Senses.Work
		found := find(c, npc)
		c.Charge(lookCost + (h.Senses.Work-before)*luakit.SenseCost)
		return h.SerialsResult(c, found)
	}
}
