package roster

import (
	"cmp"

	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/content/template"
	"moonstone/internal/names"
	"moonstone/systems/factory"
)

// withinRules brings a wish for a character within the bounds.
func withinRules(c factory.Character, rules *settings.CharacterRules) factory.Character {
	c.Name = cmp.Or(names.Clean(c.Name), "Traveller")
	spare := rules.StatsTotal - 3*rules.StatMin
	for _, stat := range []*int{&c.Strength, &c.Dexterity, &c.Intelligence} {
		*stat = max(rules.StatMin, min(*stat, rules.StatMax, rules.StatMin+spare))
		spare -= *stat - rules.StatMin
	}
	var skills components.Skills
	left, skillCap := uint16(rules.SkillsTotal.Tenths()), uint16(rules.SkillCap.Tenths())
	if skillCap != components.SkillCap { // which is the cap of a skill that is not listed
		for id := range uint8(template.Skills) {
			skills = append(skills, components.Skill{ID: id, Cap: skillCap})
		}
	}
	for _, skill := range c.Skills {
		if value := min(skill.Value, uint16(rules.SkillMax.Tenths()), left); skill.ID < template.Skills && value > 0 {
			skills = skills.With(components.Skill{ID: skill.ID, Value: value, Cap: skillCap})
			left -= value
		}
	}
	c.Skills = skills
	return c
}
