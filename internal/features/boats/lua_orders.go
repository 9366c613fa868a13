package boats

import (
	"math"

	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
)

// How much of a name is checked, and what each byte costs in instructions.
const nameBytesMax, nameByteCost = 160, 100

func (h *host) orders() []script.Function {
	s := h.Boats
	return []script.Function{
		script.Func("sail",
			script.Params(boatParam, script.OneOf("way", script.DirectionType), script.Boolean("slow").Or(script.No), script.Integer("tiles").From(1, math.MaxInt16).Or(vm.Nil)),
			"boolean", "Sets it going, until it is stopped or has gone so many tiles. The way counts from its bow: North is ahead, and East to starboard.",
			h.ofBoat(script.No, func(c script.Call, hull ecs.Entity, _ *pose) vm.Value {
				wanted := course{way: geo.Direction(c.Int(1)) % geo.Directions, slow: c.Bool(2), tiles: endless}
				if c.Given(3) {
					wanted.tiles = max(0, c.Int(3))
				}
				c.Charge(luakit.SpawnCost)
				s.setCourse(hull, wanted)
				return script.Yes
			})),
		script.Func("turn", script.Params(boatParam, script.Integer("quarters")), "boolean",
			"Has it turn by so many right angles in place of its next move: clockwise, or the other way if they are negative.",
			h.ofBoat(script.No, func(c script.Call, hull ecs.Entity, _ *pose) vm.Value {
				c.Charge(luakit.SpawnCost)
				s.orderTurn(hull, c.Int(1))
				return script.Yes
			})),
		script.Func("stop", script.Params(boatParam), "boolean", "Stops it. False if it was not under way.",
			h.ofBoat(script.No, func(_ script.Call, hull ecs.Entity, _ *pose) vm.Value { return vm.Bool(s.stop(hull)) })),
		script.Func("set_anchor", script.Params(boatParam, script.Boolean("down")), "boolean",
			"Drops its anchor, which stops it, or raises that. False if the anchor was so already.",
			h.ofBoat(script.No, func(c script.Call, hull ecs.Entity, _ *pose) vm.Value {
				if s.boats.Get(hull).Anchored == c.Bool(1) {
					return script.No
				}
				s.boats.Edit(hull).Anchored = c.Bool(1)
				s.stop(hull)
				return script.Yes
			})),
		script.Func("set_plank", script.Params(script.Serial, script.Boolean("open")), "boolean",
			"Puts out a plank or draws it in, locked or not. False if someone or something is on one that is to be drawn in.",
			func(c script.Call) vm.Value {
				done := s.setPlank(h.Entity(c, 0), c.Bool(1))
				c.Charge(luakit.MoveCost + len(s.near))
				return vm.Bool(done)
			}),
		script.Func("set_pilot", script.Params(boatParam, luakit.MaybeSerial("player")), "boolean",
			"Lets a player steer it with the mouse, or nobody. False for a player who is dead, mounted or not aboard.",
			h.ofBoat(script.No, func(c script.Call, hull ecs.Entity, _ *pose) vm.Value {
				c.Charge(luakit.SayCost + len(s.helms))
				if !c.Given(1) {
					s.leaveHelm(s.pilotOf(hull))
					return script.Yes
				}
				return vm.Bool(s.takeHelm(helm{h.Entity(c, 1), hull}))
			})),
		script.Repeatable("name_refusal", script.Params(script.Player, script.Text("name")), "string?",
			"Why the banned names forbid the player to call a ship so. Only the first 160 bytes count.",
			func(c script.Call) vm.Value {
				name := c.Text(1)[:min(len(c.Text(1)), nameBytesMax)]
				c.Charge(luakit.SayCost + len(name)*nameByteCost)
				return luakit.OptionalText(s.Houses.RefusesName(h.Entity(c, 0), name))
			}),
		script.Repeatable("say", script.Params(boatParam, script.Text("text")), "boolean",
			"Has its tillerman say up to 128 characters to the players around. False for blank text.",
			h.ofBoat(script.No, func(c script.Call, hull ecs.Entity, _ *pose) vm.Value {
				c.Charge(luakit.SayCost)
				speaker := s.fitting(hull, tillerman)
				return vm.Bool(h.Store.Position.Has(speaker) && h.Speech.Say(speaker, c.Text(1)))
			})),
	}
}
