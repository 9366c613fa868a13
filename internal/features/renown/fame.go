package renown

import (
	"strings"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/systems/death"
)

// measure is fame or karma.
type measure string

const fame, karma measure = "fame", "karma"

func share(whole int32, percent float64) int { return int(float64(whole) * percent / 100) }

// award changes a mobile's fame or karma, the less the more it has that way already, and gives the change.
func (s *System) award(e ecs.Entity, what measure, amount int) int {
	rules, stats := &s.Rules.Renown, s.Store.Stats.Get(e)
	has, low, high := stats.Fame, 0, rules.FameMax
	if what == karma {
		has, low, high = stats.Karma, -rules.KarmaMax, rules.KarmaMax
	}
	change := 0
	if faded := amount - share(has, rules.FadePercent); amount > 0 {
		change = max(0, min(faded, high-int(has)))
	} else if amount < 0 {
		change = min(0, max(faded, low-int(has)))
	}
	s.shift(e, what, change)
	return change
}

func (s *System) shift(e ecs.Entity, what measure, by int) {
	if by == 0 {
		return
	}
	if stats := s.Store.Stats.Edit(e); what == karma {
		stats.Karma += int32(by)
	} else {
		stats.Fame += int32(by)
	}
	way, much := "grown", "a little"
	if by < 0 {
		way, by = "fallen", -by
	}
	switch {
	case by > 40:
		much = "greatly"
	case by > 10:
		much = "somewhat"
	}
	s.Speech.Tell(e, "Your "+string(what)+" has "+way+" "+much+".")
}

// judgeKilling costs a player fame, and earns a creature's killer some. Pets and summons earn none, as they can be had to order.
func (s *System) judgeKilling(k death.Killing) {
	if s.Kinds.Catalog().Titles == nil {
		return
	}
	rules, victim := &s.Rules.Renown, *s.Store.Stats.Get(k.Victim)
	if s.Store.Player.Has(k.Victim) {
		s.shift(k.Victim, fame, -share(victim.Fame, rules.DeathFamePercent))
	} else if killer := s.Law.Answerable(k.Killer); s.Store.Player.Has(killer) && !s.Store.Pet.Has(k.Victim) {
		s.award(killer, fame, share(victim.Fame, rules.KillPercent))
		s.award(killer, karma, -share(victim.Karma, rules.KillPercent))
	}
}

// titled is a player's name with what its renown and its best skill earn, and any other mobile's full name. Workers may ask.
func (s *System) titled(e ecs.Entity) string {
	catalog, name := s.Kinds.Catalog(), s.Kinds.FullName(e)
	if catalog.Titles == nil || !s.Store.Player.Has(e) {
		return name
	}
	stats := s.Store.Stats.Get(e)
	name = strings.TrimSpace(catalog.Titles.Of(int(stats.Fame), int(stats.Karma), s.Store.Mobile.Get(e).Is(components.Female)) + " " + name)
	var best components.Skill
	for _, skill := range s.Condition.SkillsOf(e) {
		if skill.Value > best.Value {
			best = skill
		}
	}
	if rank := catalog.Titles.RankOf(float64(best.Value) / 10); rank != "" && best.Value > 0 && catalog.Skills != nil && catalog.Skills[best.ID].Title != "" {
		name += ", " + rank + " " + catalog.Skills[best.ID].Title
	}
	return name
}
