package law

import (
	"slices"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
)

// aggressorsMax is how many aggressors a mobile remembers. One more takes the place of the oldest.
const aggressorsMax = 32

// attackBy is an attacker's place among a victim's aggressors, or -1.
func (s *System) attackBy(attacker, victim ecs.Entity) int {
	who := s.Store.SerialOf(attacker)
	return slices.IndexFunc(components.ValueOf(s.Store.Aggressors, victim), func(a components.Aggressor) bool { return a.Who == who })
}

// recordOf is what a victim remembers of an attacker, if anything.
func (s *System) recordOf(attacker, victim ecs.Entity) (_ components.Aggressor, ok bool) {
	if i := s.attackBy(attacker, victim); i >= 0 {
		return (*s.Store.Aggressors.Get(victim))[i], true
	}
	return components.Aggressor{}, false
}

// AreAllies reports whether two mobiles, or those who answer for them, are on one side.
func (s *System) AreAllies(a, b ecs.Entity) bool {
	return s.SameSide.Ask([2]ecs.Entity{s.Answerable(a), s.Answerable(b)})
}

// Harm records that one mobile attacks another. For a player to attack the innocent is a crime.
func (s *System) Harm(attacker, victim ecs.Entity) {
	attacker, victim = s.Answerable(attacker), s.Answerable(victim)
	if attacker == victim {
		return
	}
	if first, struck := s.recordOf(victim, attacker); struck && !first.Retaliates {
		s.strikeBack(attacker, victim, first)
		return
	}
	criminal := s.Store.Player.Has(attacker) && s.SeenBy(attacker, victim) == template.Innocent
	s.remember(attacker, victim, components.Aggressor{Criminal: criminal})
	if criminal {
		s.makeCriminal(attacker)
	}
}

// strikeBack keeps the other the aggressor. A player who began lawfully may answer in turn, or the
// defender could leave a party or wait for a pardon, and then strike one who must not resist.
func (s *System) strikeBack(defender, aggressor ecs.Entity, first components.Aggressor) {
	s.remember(aggressor, defender, first)
	if !first.Criminal && s.Store.Player.Has(aggressor) && s.Store.Player.Has(defender) && !s.AreAllies(defender, aggressor) {
		s.remember(defender, aggressor, components.Aggressor{Retaliates: true})
	}
}

// forgetRetaliation ends an aggressor's right to answer a defender, who could otherwise be raised and
// killed again with no crime.
func (s *System) forgetRetaliation(defender, aggressor ecs.Entity) {
	if record, ok := s.recordOf(defender, aggressor); ok && record.Retaliates {
		(*s.Store.Aggressors.Edit(aggressor))[s.attackBy(defender, aggressor)].Until = 0
		s.forget(aggressor, s.Clock.Time().Unix())
	}
}

// BeginsCrime reports whether harm to a victim would be a crime that the attacker, or its master, has
// not yet chosen to commit.
func (s *System) BeginsCrime(attacker, victim ecs.Entity) bool {
	master := s.Answerable(attacker)
	if !s.Store.Player.Has(master) || s.SeenBy(master, victim) != template.Innocent {
		return false
	}
	victim = s.Answerable(victim)
	record, _ := s.recordOf(master, victim)
	return master != victim && !record.Criminal
}

// remember adds an attack to what a victim remembers of the attacker.
func (s *System) remember(attacker, victim ecs.Entity, attack components.Aggressor) {
	attack.Who, attack.Until = s.Store.SerialOf(attacker), s.Clock.Time().Unix()+int64(s.Rules.Law.AggressorSeconds)
	list := components.ValueOf(s.Store.Aggressors, victim)
	if i := s.attackBy(attacker, victim); i < 0 {
		list = append(list[max(0, len(list)-aggressorsMax+1):], attack)
		s.recolour(attacker)
	} else {
		attack.Criminal = attack.Criminal || list[i].Criminal
		list[i] = attack
	}
	s.Store.Aggressors.Set(victim, list)
	if !attack.Retaliates {
		s.OnClash.Emit(Clash{attacker, victim})
	}
}

// recolour has a mobile shown again if being an aggressor changes its colour.
func (s *System) recolour(e ecs.Entity) {
	if mobile := s.Store.Mobile.Get(e); mobile != nil && template.Notoriety(mobile.Notoriety) == template.Innocent {
		s.Space.Restyle(e)
	}
}

func (s *System) forget(e ecs.Entity, now int64) {
	list := components.ValueOf(s.Store.Aggressors, e)
	kept := slices.DeleteFunc(list, func(a components.Aggressor) bool {
		if a.Until <= now {
			s.recolour(s.Store.Find(a.Who))
		}
		return a.Until <= now
	})
	if len(kept) == 0 {
		s.Store.Aggressors.Remove(e)
	} else if len(kept) < len(list) {
		s.Store.Aggressors.Set(e, kept)
	}
}
