package api

import (
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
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

func (h *Host) npcLegs() []function {
	running := boolean("running").or(no)
	return []function{
		{"step", params(serial, oneOf("direction", directionType), running), "boolean", "Turns to the direction and takes one step. False if the way is blocked.",
			h.ofNPC(no, func(c *call, npc ecs.Entity) vm.Value {
				c.Charge(stepCost)
				d := c.int(1)
				return vm.Bool(between(d, 0, geo.Directions-1) && h.Movement.Step(npc, geo.Direction(d), c.bool(2)) == movement.Moved)
			})},
		{"wander", params(serial), "boolean", "Takes one step of a stroll, within its home or back to it. False if it did not move.",
			h.ofNPC(no, func(c *call, npc ecs.Entity) vm.Value {
				c.Charge(stepCost)
				return vm.Bool(h.Pathing.Wander(npc))
			})},
		{"walk_to", params(serial, x, y, z.or(vm.Nil), integer("range").or(vm.Nil), running), `"arrived"|"moving"|"blocked"|"no_path"|nil`,
			"Takes one step, or opens a door, on the way to within range tiles (default 0) of x, y, z (default the ground). Nil for a negative range or a bad z.",
			h.ofNPC(vm.Nil, func(c *call, npc ecs.Entity) vm.Value {
				c.Charge(walkCost)
				goal, ok := h.goal(c, npc)
				if !ok || c.int(4) < 0 {
					return vm.Nil
				}
				return progressNames[h.Pathing.WalkTo(npc, goal, c.int(4), c.bool(5))]
			})},
		{"find_path", params(serial, x, y, z.or(vm.Nil), boolean("partial").or(no)), "DirectionType[]?",
			"Searches for the steps to x, y, z, up to 1,024 tiles away, or with partial to the nearest place that can be reached. Nil if there are none, or the search gives up.",
			h.ofNPC(vm.Nil, h.findPath)},
		{"face", params(serial, x, y), "boolean", "Turns toward x, y. False if it is frozen or on that tile.",
			h.ofNPC(no, func(c *call, npc ecs.Entity) vm.Value {
				return vm.Bool(h.Movement.Face(npc, geo.Point{X: c.int(1), Y: c.int(2)}))
			})},
		{"look_at", params(serial, integer("other")), "boolean", "Turns toward a mobile on its map. False if it is frozen or on that mobile's tile.",
			h.ofNPC(no, func(c *call, npc ecs.Entity) vm.Value {
				other, ok := h.mobile(c, 1)
				return vm.Bool(ok && h.placeOf(other).Facet == h.placeOf(npc).Facet && h.Movement.Face(npc, h.placeOf(other).Point))
			})},
	}
}

// goal reads x, y and an optional z, from argument 1 on.
func (h *Host) goal(c *call, npc ecs.Entity) (geo.Point, bool) {
	if !c.given(3) {
		return h.Pathing.GoalAt(npc, c.int(1), c.int(2)), true
	}
	return h.Pathing.GoalNear(npc, c.point(1)), between(c.int(3), geo.MinZ, geo.MaxZ)
}

func (h *Host) findPath(c *call, npc ecs.Entity) vm.Value {
	goal, ok := h.goal(c, npc)
	if !ok {
		return vm.Nil
	}
	return h.stepsOf(c, h.Pathing.Find(npc, goal, c.bool(4)))
}
