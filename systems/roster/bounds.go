package roster

import (
	"cmp"
	"math"
	"slices"

	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/content/template"
	"moonstone/internal/names"
	"moonstone/systems/factory"
)

// withinRules brings a wish for a character within the bounds.
func withinRules(c factory.Character, rules *settings.CharacterRules) factory.Character {
	c.Name = cmp.Or(names.Clean(c.Name), "Traveller")
	valueMax, left := rules.SkillCap.Tenths(), math.MaxInt
	if !c.Preset {
		valueMax, left = rules.SkillMax.Tenths(), rules.SkillsTotal.Tenths()
		spare := rules.StatsTotal - 3*rules.StatMin
		for _, stat := range []*int{&c.Strength, &c.Dexterity, &c.Intelligence} {
			*stat = max(rules.StatMin, min(*stat, rules.StatMax, rules.StatMin+spare))
			spare -= *stat - rules.StatMin
		}
	}
	var skills components.Skills
	skillCap := uint16(rules.SkillCap.Tenths())
	if skillCap != components.SkillCap { // which is the cap of a skill that is not listed
		for id := range uint8(template.Skills) {
			skills = append(skills, components.Skill{ID: id, Cap: skillCap})
		}
	}
	var chosen []template.Skill
	for _, skill := range c.Skills {
		if value := min(int(skill.Value), valueMax, left); skill.ID < template.Skills && value > 0 {
			skills = skills.With(components.Skill{ID: skill.ID, Value: uint16(value), Cap: skillCap})
			left -= value
			if id := template.Skill(skill.ID); !slices.Contains(chosen, id) {
				chosen = append(chosen, id)
			}
		}
	}
	slices.SortStableFunc(chosen, func(a, b template.Skill) int {
		return cmp.Compare(skills.Get(uint8(b)).Value, skills.Get(uint8(a)).Value)
	})
	c.Skills, c.Best = skills, chosen[:min(len(chosen), rules.SkillOutfits)]
	return c
}
