package npcs

import (
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/movement"
	"moonstone/systems/pathing"
)

// What a step, and one that follows a route, cost in instructions. The search has a budget of its own.
const stepCost, walkCost = 40, 150

var progressNames = [...]vm.Value{
	pathing.Arrived: vm.String("arrived"), pathing.Moving: vm.String("moving"),
	pathing.Blocked: vm.String("blocked"), pathing.NoPath: vm.String("no_path"),
}

func (h *host) npcMovement() []script.Function {
	running := script.Boolean("running").Or(script.No)
	return []script.Function{
		script.Func("step", script.Params(script.Serial, script.OneOf("direction", script.DirectionType), running), "boolean", "Turns to the direction and takes one step. False if the way is blocked.",
			h.OfNPC(script.No, func(c script.Call, npc ecs.Entity) vm.Value {
				c.Charge(stepCost)
				d := c.Int(1)
				return vm.Bool(luakit.Between(d, 0, geo.Directions-1) && h.Movement.Step(npc, geo.Direction(d), c.Bool(2)) == movement.Moved)
			})),
		script.Func("step_away", script.Params(script.Serial, script.Integer("other"), running), "boolean",
			"Takes the free step that leads most directly away from a mobile on its map, or at worst sideways. False if it is cornered.",
			h.OfNPC(script.No, func(c script.Call, npc ecs.Entity) vm.Value {
				c.Charge(walkCost)
				other, ok := h.Mobile(c, 1)
				if !ok || h.PlaceOf(other).Facet != h.PlaceOf(npc).Facet {
					return script.No
				}
				return vm.Bool(h.Movement.StepAway(npc, h.PlaceOf(other).Point, true, c.Bool(2)))
			})),
		script.Func("wander", script.Params(script.Serial), "boolean", "Takes one step of a stroll, within its home or back to it. False if it did not move.",
			h.OfNPC(script.No, func(c script.Call, npc ecs.Entity) vm.Value {
				c.Charge(stepCost)
				return vm.Bool(h.Pathing.Wander(npc))
			})),
		script.Func("walk_to", script.Params(script.Serial, script.X, script.Y, script.Z.Or(vm.Nil), script.Integer("range").Or(vm.Nil), running), `"arrived"|"moving"|"blocked"|"no_path"|nil`,
			"Takes one step, or opens a door, on the way to within range tiles (default 0) of x, y, z (default the ground). Nil for a negative range or a bad z.",
			h.OfNPC(vm.Nil, func(c script.Call, npc ecs.Entity) vm.Value {
				c.Charge(walkCost)
				goal, ok := h.goal(c, npc)
				if !ok || c.Int(4) < 0 {
					return vm.Nil
				}
				return progressNames[h.ahead.walkTo(npc, goal, c.Int(4), c.Bool(5))]
			})),
		script.Repeatable("find_path", script.Params(script.Serial, script.X, script.Y, script.Z.Or(vm.Nil), script.Boolean("partial").Or(script.No)), "DirectionType[]?",
			"Searches for the steps to x, y, z, up to 1,024 tiles away, or with partial to the nearest place that can be reached. Nil if there are none, or the search gives up.",
			h.OfNPC(vm.Nil, h.findPath)),
		script.Func("face", script.Params(script.Serial, script.X, script.Y), "boolean", "Turns toward x, y. False if it is frozen or on that tile.",
			h.OfNPC(script.No, func(c script.Call, npc ecs.Entity) vm.Value {
				return vm.Bool(h.Movement.Face(npc, geo.Point{X: c.Int(1), Y: c.Int(2)}))
			})),
		script.Func("look_at", script.Params(script.Serial, script.Integer("other")), "boolean", "Turns toward a mobile on its map. False if it is frozen or on that mobile's tile.",
			h.OfNPC(script.No, func(c script.Call, npc ecs.Entity) vm.Value {
				other, ok := h.Mobile(c, 1)
				return vm.Bool(ok && h.PlaceOf(other).Facet == h.PlaceOf(npc).Facet && h.Movement.Face(npc, h.PlaceOf(other).Point))
			})),
	}
}

// goal reads x, y and an optional z, from argument 1 on.
func (h *host) goal(c script.Call, npc ecs.Entity) (geo.Point, bool) {
	if !c.Given(3) {
		return h.Pathing.GoalAt(npc, c.Int(1), c.Int(2)), true
	}
	return h.Pathing.GoalNear(npc, c.Point(1)), luakit.Between(c.Int(3), geo.MinZ, geo.MaxZ)
}

func (h *host) findPath(c script.Call, npc ecs.Entity) vm.Value {
	goal, ok := h.goal(c, npc)
	if !ok {
		return vm.Nil
	}
	return h.stepsOf(c, h.Pathing.Find(npc, goal, c.Bool(4)))
}
