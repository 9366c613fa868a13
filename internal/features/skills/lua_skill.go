package skills

import (
	"math"

	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
)

func (h *host) skillModule() script.Module {
	return script.Module{Name: "skill", Help: "Tests skills. See [Skills](skills.md).", Functions: []script.Function{
		script.Func("check", script.Params(script.Serial, luakit.SkillParam, script.Number("min"), script.Number("max")), "boolean",
			`Tries a skill, such as "animal_lore" or a SkillType: hopeless under min points and certain from max. Between the two a player's skill may grow.`,
			h.OfMobile(script.No, func(c script.Call, e ecs.Entity) vm.Value {
				c.Charge(luakit.SayCost)
				id, known := luakit.SkillOf(c.Value(1))
				return vm.Bool(known && h.Skills.Check(e, id, c.Number(2), c.Number(3)))
			})),
		script.Func("try", script.Params(script.Serial, luakit.SkillParam, script.Number("chance")), "boolean",
			"Is check for a task whose chance, from 0 to 1, the script has worked out. A player's skill may grow whatever the chance.",
			h.OfMobile(script.No, func(c script.Call, e ecs.Entity) vm.Value {
				c.Charge(luakit.SayCost)
				id, known := luakit.SkillOf(c.Value(1))
				return vm.Bool(known && !math.IsNaN(c.Number(2)) && h.Skills.Try(e, id, max(0, min(c.Number(2), 1))))
			})),
	}}
}
