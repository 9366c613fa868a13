package luakit

import (
	"moonstone/content/template"
	"moonstone/lua/script"
	"moonstone/lua/vm"
)

// SkillParam is the parameter that SkillOf reads.
var SkillParam = script.Any("skill").Naming(script.MembersOf(script.SkillType))

// SkillOf reads a skill's number, or its name as a template or SkillType has it.
func SkillOf(value vm.Value) (id template.Skill, known bool) {
	n, known := value.AsInt()
	if name, named := value.AsString(); named {
		n, known = script.SkillType.Find(name)
	}
	return template.Skill(n), known && Between(n, 0, template.Skills-1)
}
