package condition

import (
	"strings"
	"unicode/utf8"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/internal/names"
	"moonstone/systems/report"
	"moonstone/systems/space"
	"moonstone/systems/speech"
)

// CleanName is a name as a mobile would have it, and false if it is blank or too long.
func CleanName(name string) (components.Name, bool) {
	name = strings.TrimSpace(strings.Map(speech.Printable, speech.Cut(name)))
	return components.Name(strings.Clone(name)), name != "" && utf8.RuneCountInString(name) <= names.LengthMax
}

// Rename reports false for a name that is blank or too long.
func (s *System) Rename(e ecs.Entity, name string) bool {
	clean, ok := CleanName(name)
	if ok {
		s.SetName(e, clean)
	}
	return ok
}

// SetName gives a mobile a name that is clean or, if that is empty, its template's.
func (s *System) SetName(e ecs.Entity, name components.Name) {
	if name == "" {
		s.store.Name.Remove(e)
	} else {
		s.store.Name.Set(e, name)
	}
	s.space.Note(e, space.Restyled|space.Vitals) // the status bar has the name too
}

// SetBody changes a mobile's body.
func (s *System) SetBody(e ecs.Entity, body uint16) {
	s.store.Mobile.Edit(e).Body = body
	s.space.Restyle(e)
}

// SetHue changes the colour of a mobile's body.
func (s *System) SetHue(e ecs.Entity, hue uint16) {
	s.store.Mobile.Edit(e).Hue = hue
	s.space.Restyle(e)
}

// SetStats replaces a mobile's numbers, keeping each pool between 0 and its maximum.
func (s *System) SetStats(e ecs.Entity, stats components.Stats) {
	for _, pool := range poolsOf(&stats) {
		pool.Now = max(0, min(pool.Now, pool.Max))
	}
	if stats != *s.store.Stats.Get(e) {
		s.store.Stats.Set(e, stats)
		s.space.Note(e, space.Vitals)
		s.StartRegeneration(e)
	}
}

// SkillsOf lists a mobile's skills. The caller must not change the list.
func (s *System) SkillsOf(e ecs.Entity) components.Skills {
	return components.ValueOf(s.store.Skills, e)
}

// SetSkill replaces one of a mobile's skills.
func (s *System) SetSkill(e ecs.Entity, skill components.Skill) {
	if skills := s.SkillsOf(e); skills.Get(skill.ID) != skill {
		s.store.Skills.Set(e, skills.With(skill))
		s.outbox.To(e, report.Skill{Skill: skill})
	}
}

// NeedsOf is how well fed and watered a mobile is.
func (s *System) NeedsOf(e ecs.Entity) components.Needs {
	if needs := s.store.Needs.Get(e); needs != nil {
		return *needs
	}
	return components.Needs{Hunger: components.Sated, Thirst: components.Sated}
}

// SetNeeds changes that.
func (s *System) SetNeeds(e ecs.Entity, needs components.Needs) { s.store.Needs.Set(e, needs) }

// LockSkill sets which way one of a player's skills may change. A skill or a lock that does not
// exist is ignored.
func (s *System) LockSkill(player ecs.Entity, id int, lock uint8) {
	const locks = 3
	if id >= 0 && id < template.Skills && lock < locks {
		skills := s.store.Skills.Edit(player)
		skill := skills.Get(uint8(id))
		skill.Lock = lock
		*skills = skills.With(skill)
	}
}
