package skills

import (
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
)

func (h *host) skillModule() script.Module {
	return script.Module{Name: "skill", Help: "Tests skills.", Functions: []script.Function{
		script.Func("check", script.Params(script.Serial, script.Any("skill").Naming(script.MembersOf(script.SkillType)), script.Number("min"), script.Number("max")), "boolean",
			`Tries a skill, such as "animal_lore" or a SkillType: hopeless under min points and certain from max. Between the two a player's skill may grow.`,
			h.OfMobile(script.No, func(c script.Call, e ecs.Entity) vm.Value {
				c.Charge(luakit.SayCost)
				id, known := skillOf(c.Value(1))
				return vm.Bool(known && h.Skills.Check(e, id, c.Number(2), c.Number(3)))
			})),
	}}
}

// skillOf reads a skill's number, or its name as a template or SkillType has it.
func skillOf(value vm.Value) (id template.Skill, known bool) {
	n, known := value.AsInt()
	if name, named := value.AsString(); named {
		n, known = script.SkillType.Find(name)
	}
	return template.Skill(n), known && luakit.Between(n, 0, template.Skills-1)
}
