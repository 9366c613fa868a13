package skills

import (
	"math"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/systems/factory"
)

// follow gives a new character the stats and skills of a profession, whatever its client has asked for.
func follow(p *template.Profession, wish *factory.Character) {
	wish.Preset, wish.Skills = true, nil
	wish.Strength, wish.Dexterity, wish.Intelligence = p.Stats[0], p.Stats[1], p.Stats[2]
	for _, s := range p.Skills {
		wish.Skills = append(wish.Skills, components.Skill{ID: uint8(s.Skill), Value: uint16(math.Round(s.Points * 10))})
	}
}
