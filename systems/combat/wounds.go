package combat

import (
	"time"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/systems/report"
)

// PoisonMax is the level of the strongest poison.
const PoisonMax = 4

// The client's texts.
const bleeding, bleedingOver, poisonOver = 1060160, 1060167, 502136

// Damage hurts a mobile past its armour, less its resistance to the element, as an attack by the
// attacker if there is one. It gives the hits lost.
func (s *System) Damage(victim, attacker ecs.Entity, amount int, element template.Element) int {
	if amount <= 0 || !s.vulnerable(victim) {
		return 0
	}
	s.noteAttack(attacker, victim)
	return s.wound(s.propose(Wound{victim, attacker, s.resisted(victim, amount, element), element}))
}

// resisted is what is left of damage: at least 1, unless the resistance is whole.
func (s *System) resisted(victim ecs.Entity, damage int, element template.Element) int {
	percent := 0
	if t := s.Kinds.Mobile(victim); t != nil {
		percent = s.rollFixed(victim, t.Resistances[element].Roll)
	}
	if percent >= 100 {
		return 0
	}
	return max(1, damage*(100-percent)/100)
}

// propose gives a wound as BeforeWound leaves it, with no damage if it is not to be.
func (s *System) propose(w Wound) Wound {
	if w.Damage == 0 || !s.BeforeWound.Heard() {
		return w
	}
	changed := w
	if s.BeforeWound.Ask(&changed) || !s.Condition.IsAlive(w.Victim) {
		changed.Damage = 0
	}
	w.Damage = max(changed.Damage, 0)
	return w
}

// wound deals a wound that has been proposed, and gives the hits lost.
func (s *System) wound(w Wound) int {
	victim, attacker, damage := w.Victim, w.Attacker, w.Damage
	if damage == 0 {
		return 0
	}
	stats := *s.Store.Stats.Get(victim)
	lost := min(damage, int(stats.Hits.Now))
	stats.Hits.Now -= int32(lost)
	s.Condition.SetStats(victim, stats)
	s.Condition.Mark(victim, components.Hidden, false)
	number := report.Damage{Victim: victim, Amount: damage}
	s.Outbox.To(victim, number)
	if master := s.Law.Answerable(attacker); master != victim {
		s.Outbox.To(master, number)
	}
	s.OnWound.Emit(Wound{victim, attacker, lost, w.Element})
	if stats.Hits.Now == 0 {
		s.Death.Kill(victim, attacker)
	} else {
		s.animatePain(victim)
		s.playCry(victim, template.SoundHurt)
	}
	return lost
}

// Heal gives a living mobile hits, up to its maximum, and says how many it gained.
func (s *System) Heal(e ecs.Entity, amount int) int {
	if amount <= 0 || !s.Condition.IsAlive(e) {
		return 0
	}
	stats := *s.Store.Stats.Get(e)
	gained := min(amount, int(stats.Hits.Max-stats.Hits.Now))
	stats.Hits.Now += int32(gained)
	s.Condition.SetStats(e, stats)
	if gained > 0 {
		s.OnHeal.Emit(Healing{e, gained})
	}
	return gained
}

func (s *System) setAilments(e ecs.Entity, ailments components.Ailments) {
	if ailments.Poison.Bouts == 0 && ailments.Bleeding.Bouts == 0 {
		s.Store.Ailments.Remove(e)
	} else {
		s.Store.Ailments.Set(e, ailments)
	}
	s.OnAilment.Emit(e)
}

// AilmentsEnd is when a mobile's poison and its bleeding will be over if it stays in the world, in Unix
// milliseconds. Each is 0 if it has none.
func (s *System) AilmentsEnd(e ecs.Entity) (poison, bleeding int64) {
	end := func(a components.Ailment, interval time.Duration) int64 {
		if a.Bouts == 0 {
			return 0
		}
		return max(a.NextAt, s.now()) + int64(a.Bouts-1)*interval.Milliseconds()
	}
	ailments := components.ValueOf(s.Store.Ailments, e)
	return end(ailments.Poison, s.courseOf(components.ValueOf(s.Store.Poison, e).Level).interval), end(ailments.Bleeding, s.Rules.Poison.BleedPulseSeconds.Duration())
}

// Poison poisons a mobile, as an attack by the attacker if there is one. It reports false for one
// that is not vulnerable, is immune, or has a poison as strong already.
func (s *System) Poison(victim, attacker ecs.Entity, level uint8) bool {
	if !s.vulnerable(victim) {
		return false
	}
	s.noteAttack(attacker, victim)
	if old := s.Store.Poison.Get(victim); old != nil && old.Level >= level || s.resisted(victim, 1, template.Poison) == 0 {
		return false
	}
	ailments, course := components.ValueOf(s.Store.Ailments, victim), s.courseOf(level)
	ailments.Poison = components.Ailment{By: s.Store.SerialOf(attacker), Bouts: uint8(course.pulses), NextAt: s.now() + course.onset.Milliseconds()}
	s.setAilments(victim, ailments)
	s.Store.Poison.Set(victim, components.Poison{Level: level})
	s.showPoison(victim)
	return true
}

// Cure ends a mobile's poison, and reports whether it had one.
func (s *System) Cure(e ecs.Entity) bool {
	if !s.Store.Poison.Has(e) {
		return false
	}
	s.Store.Poison.Remove(e)
	s.setAilments(e, components.Ailments{Bleeding: components.ValueOf(s.Store.Ailments, e).Bleeding})
	s.showPoison(e)
	return true
}

// Staunch ends a mobile's bleeding, and reports whether it bled.
func (s *System) Staunch(e ecs.Entity) bool {
	ailments := components.ValueOf(s.Store.Ailments, e)
	if ailments.Bleeding.Bouts > 0 {
		s.setAilments(e, components.Ailments{Poison: ailments.Poison})
	}
	return ailments.Bleeding.Bouts > 0
}

func (s *System) showPoison(e ecs.Entity) {
	if at := s.Store.Position.Get(e); at != nil {
		s.Outbox.Near(at.Place(), fightRangeMax, report.Poisoned{Who: e})
	}
}

// bleed opens a wound, and reports false for a mobile that is not vulnerable, has no blood or is
// bleeding already.
func (s *System) bleed(victim, attacker ecs.Entity) bool {
	ailments := components.ValueOf(s.Store.Ailments, victim)
	if !s.vulnerable(victim) || s.bloodHue(victim) < 0 || ailments.Bleeding.Bouts > 0 {
		return false
	}
	ailments.Bleeding = components.Ailment{By: s.Store.SerialOf(attacker), Bouts: uint8(s.Rules.Poison.BleedPulses), NextAt: s.now() + s.Rules.Poison.BleedPulseSeconds.Duration().Milliseconds()}
	s.setAilments(victim, ailments)
	s.Speech.TellCliloc(victim, bleeding, "")
	return true
}

// applyAilments deals one bout, if one is due.
func (s *System) applyAilments(e ecs.Entity, now int64) {
	ailments := components.ValueOf(s.Store.Ailments, e)
	// bout counts one off, and gives who is to blame.
	bout := func(a *components.Ailment, interval time.Duration, over uint32) ecs.Entity {
		if a.Bouts, a.NextAt = a.Bouts-1, now+interval.Milliseconds(); a.Bouts == 0 {
			s.Speech.TellCliloc(e, over, "")
		}
		s.setAilments(e, ailments)
		return s.Store.Find(a.By)
	}
	switch poison, wound := &ailments.Poison, &ailments.Bleeding; {
	case poison.Bouts > 0 && poison.NextAt <= now:
		level := s.Store.Poison.Get(e).Level
		damage := s.resisted(e, s.doseOf(e, level), template.Poison)
		by := bout(poison, s.courseOf(level).interval, poisonOver)
		if poison.Bouts == 0 {
			s.Cure(e)
		}
		s.wound(s.propose(Wound{e, by, damage, template.Poison}))
	case wound.Bouts > 0 && wound.NextAt <= now:
		damage := int(wound.Bouts)
		s.spillBlood(e)
		s.wound(s.propose(Wound{e, bout(wound, s.Rules.Poison.BleedPulseSeconds.Duration(), bleedingOver), damage, template.Physical}))
	}
}
