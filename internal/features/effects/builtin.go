package effects

import (
	"fmt"
	"time"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
)

// The built-in effects, besides those of the stats.
const paralysis, disguise, nightSight, poison, bleeding = "paralysis", "disguise", "night_sight", "poison", "bleeding"

// statNames names the stats that take bonuses and curses, in the order of a components.StatShift.
var statNames = []string{"strength", "dexterity", "intelligence"}

// The effects on each stat.
var (
	bonuses = [...]string{"strength_bonus", "dexterity_bonus", "intelligence_bonus"}
	curses  = [...]string{"strength_curse", "dexterity_curse", "intelligence_curse"}
)

// native is what sets a built-in effect apart.
type native struct {
	icon  string
	title func(level int32) string
	// undo follows the effect's leaving the list.
	undo func(s *System, e ecs.Entity)
}

var builtIn = map[string]native{
	paralysis:  {"paralysis", titled("Paralysed"), (*System).unparalyse},
	disguise:   {"disguise", titled("Disguised"), (*System).undisguise},
	nightSight: {"night_sight", titled("Night sight"), func(s *System, e ecs.Entity) { s.nightSight.Remove(e) }},
	poison:     {icon: "poison", title: titled("Poisoned")},
	bleeding:   {icon: "bleeding", title: titled("Bleeding")},
	bonuses[0]: ofStat("strength", "Strength +%d"),
	bonuses[1]: ofStat("agility", "Dexterity +%d"),
	bonuses[2]: ofStat("cunning", "Intelligence +%d"),
	curses[0]:  ofStat("weaken", "Strength -%d"),
	curses[1]:  ofStat("clumsy", "Dexterity -%d"),
	curses[2]:  ofStat("feeblemind", "Intelligence -%d"),
}

func titled(title string) func(int32) string { return func(int32) string { return title } }

func ofStat(icon, format string) native {
	return native{icon, func(level int32) string { return fmt.Sprintf(format, level) }, (*System).shiftStats}
}

// AddBonus raises a living mobile's stat. It reports false if the stat has a bonus, unless that is to
// be replaced and is smaller.
func (s *System) AddBonus(e ecs.Entity, stat int, amount int32, lasts time.Duration, replace bool) bool {
	return s.addToStat(e, bonuses[stat], amount, lasts, replace)
}

// AddCurse lowers a living mobile's stat, in place of any weaker curse. It reports false if one is as strong.
func (s *System) AddCurse(e ecs.Entity, stat int, amount int32, lasts time.Duration) bool {
	return s.addToStat(e, curses[stat], amount, lasts, true)
}

func (s *System) addToStat(e ecs.Entity, name string, amount int32, lasts time.Duration, replace bool) bool {
	switch list, i := s.runningOn(e), s.runningOn(e).index(name); {
	case !s.Condition.IsAlive(e), i >= 0 && (!replace || list[i].Level >= amount):
		return false
	case i >= 0: // not ended first, which would cut the pools
		list[i].Level = amount
		s.Renew(e, name, lasts)
		s.shiftStats(e)
	default:
		s.set(e, append(list, Effect{name, s.after(lasts), amount}))
		s.shiftStats(e)
		s.OnStart.Emit(Change{Entity: e, Effect: name})
	}
	return true
}

// StatBonus is a stat's bonus less its curse.
func (s *System) StatBonus(e ecs.Entity, stat int) int32 {
	bonus, _ := s.Get(e, bonuses[stat])
	curse, _ := s.Get(e, curses[stat])
	return bonus.Level - curse.Level
}

func (s *System) shiftStats(e ecs.Entity) {
	s.Condition.Shift(e, [...]int32{s.StatBonus(e, 0), s.StatBonus(e, 1), s.StatBonus(e, 2)})
}

// Paralyse freezes a living mobile until the time is up or it is hurt. It reports false for one that is frozen.
func (s *System) Paralyse(e ecs.Entity, lasts time.Duration) bool {
	if !s.Condition.IsAlive(e) || s.Store.Mobile.Get(e).Is(components.Frozen) {
		return false
	}
	s.Condition.Mark(e, components.Frozen, true)
	s.paralysed.Add(e)
	s.start(e, paralysis, 0, lasts)
	return true
}

func (s *System) unparalyse(e ecs.Entity) {
	s.paralysed.Remove(e)
	s.Condition.Mark(e, components.Frozen, false)
}

// GiveNightSight gives a living mobile a light of its own to see by. It reports false for one that has it.
func (s *System) GiveNightSight(e ecs.Entity, level int32, lasts time.Duration) bool {
	if !s.Condition.IsAlive(e) || s.nightSight.Has(e) {
		return false
	}
	s.nightSight.Add(e)
	s.start(e, nightSight, level, lasts)
	return true
}

// Disguise gives a living mobile other looks. It reports false for one that is disguised, and for looks that say nothing.
func (s *System) Disguise(e ecs.Entity, as Looks, lasts time.Duration) bool {
	if !s.Condition.IsAlive(e) || s.disguised.Has(e) || as == (Looks{}) {
		return false
	}
	mobile := s.Store.Mobile.Get(e)
	was := Looks{components.ValueOf(s.Store.Name, e), mobile.Body, mobile.Hue, true}
	if as.Name != "" {
		s.Condition.SetName(e, as.Name)
	}
	if as.Body != 0 {
		if s.Kinds.BodyType(as.Body) != template.BodyHuman {
			s.Pets.Dismount(e)
		}
		s.Condition.SetBody(e, as.Body)
	}
	if as.HasHue {
		s.Condition.SetHue(e, as.Hue)
	}
	s.disguised.Set(e, disguised{as, was})
	s.start(e, disguise, 0, lasts)
	return true
}

// undisguise leaves whatever has been changed since, as that was meant to last.
func (s *System) undisguise(e ecs.Entity) {
	d, mobile := components.ValueOf(s.disguised, e), *s.Store.Mobile.Get(e)
	s.disguised.Remove(e)
	if d.As.Name != "" && components.ValueOf(s.Store.Name, e) == d.As.Name {
		s.Condition.SetName(e, d.Was.Name)
	}
	if d.As.Body != 0 && mobile.Body == d.As.Body {
		s.Condition.SetBody(e, d.Was.Body)
	}
	if d.As.HasHue && mobile.Hue == d.As.Hue {
		s.Condition.SetHue(e, d.Was.Hue)
	}
}
