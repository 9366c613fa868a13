package fighting

import (
	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
)

var sentenceRecord = vm.ShapeOf("criminal", "murderer")

func (h *host) deathModule() script.Module {
	return script.Module{Name: "mobile", Functions: []script.Function{
		script.Repeatable("notoriety", script.Params(script.Serial, script.Integer("viewer").Or(vm.Int(0))), "string?", "How it stands with the law, or in a viewer's eyes, such as \"innocent\".",
			h.OfMobile(vm.Nil, func(c script.Call, e ecs.Entity) vm.Value { return vm.String(h.Law.SeenBy(h.Entity(c, 1), e).String()) })),
		script.Repeatable("sentence", script.Params(script.Serial), "{ criminal: number, murderer: number }?",
			"The seconds for which it will go on being a criminal, and a murderer. Each is 0 if it is not one, or if time will not pardon it.",
			h.OfMobile(vm.Nil, func(_ script.Call, e ecs.Entity) vm.Value {
				return h.Record(sentenceRecord, vm.Number(h.Law.CriminalFor(e).Seconds()), vm.Number(h.Law.MurdererFor(e).Seconds()))
			})),
		script.Func("kill", script.Params(script.Serial, script.Integer("killer").Or(vm.Int(0))), "boolean",
			"Kills it, even if it is invulnerable, and leaves a corpse: a player is a ghost at once, and an NPC goes on the next turn. False for the dead.",
			h.OfMobile(script.No, func(c script.Call, e ecs.Entity) vm.Value {
				c.Charge(luakit.SpawnCost)
				h.ChargeForContents(c, e)
				return vm.Bool(h.Death.Kill(e, h.Entity(c, 1)))
			})),
		script.Func("resurrect", script.Params(script.Serial), "boolean",
			"Raises a ghost with `rules.regeneration.resurrection_hits` or, given a corpse, its ghost or its NPC, there and with what the corpse holds. False for anything else.",
			func(c script.Call) vm.Value {
				c.Charge(luakit.SpawnCost)
				h.ChargeForContents(c, h.Entity(c, 0))
				return vm.Bool(!h.Death.Resurrect(h.Entity(c, 0)).IsZero())
			}),
	}}
}
