package roster

import (
	"strings"
	"unicode"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/systems/factory"
)

// The bounds of a new character.
const (
	statMin, statMax, statsMax = 10, 60, 90
	skillMax, skillsMax        = 500, 1200 // in tenths
)

// lawful brings a wish for a character within the bounds.
func lawful(c factory.Character) factory.Character {
	if c.Name = strings.Join(strings.Fields(strings.Map(nameLetter, c.Name)), " "); c.Name == "" {
		c.Name = "Traveller"
	}
	spare := statsMax - 3*statMin
	for _, stat := range []*int{&c.Strength, &c.Dexterity, &c.Intelligence} {
		*stat = max(statMin, min(*stat, statMax, statMin+spare))
		spare -= *stat - statMin
	}
	var skills components.Skills
	left := uint16(skillsMax)
	for _, skill := range c.Skills {
		if value := min(skill.Value, skillMax, left); skill.ID < template.Skills && value > 0 {
			skills = skills.With(components.Skill{ID: skill.ID, Value: value, Cap: components.SkillCap})
			left -= value
		}
	}
	c.Skills = skills
	return c
}

// nameLetter drops whatever a client or a gump would read as more than a letter of a name.
func nameLetter(r rune) rune {
	if unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(" -.'_", r) {
		return r
	}
	return -1
}
