package condition

import (
	"time"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/tick"
)

// SetCriminal makes a mobile a criminal for the time that the rules give, or pardons it.
func (s *System) SetCriminal(e ecs.Entity, on bool) {
	s.pardons.Cancel(s.pardonOf[e])
	delete(s.pardonOf, e)
	if on {
		// Rounded up, since the flag must last its whole time.
		s.store.Criminal.Set(e, components.Criminal{Until: s.clock.Time().Add(s.Rules.Law.CriminalSeconds.Duration() + time.Second - 1).Unix()})
		s.schedulePardon(e)
	} else {
		s.store.Criminal.Remove(e)
	}
	s.judge(e, on)
}

func (s *System) schedulePardon(e ecs.Entity) {
	s.pardonOf[e] = s.pardons.Add(tick.Count(s.store.Criminal.Get(e).Until), e)
}

func (s *System) pardon() {
	for {
		e, due := s.pardons.Pop(tick.Count(s.clock.Time().Unix()))
		if !due {
			return
		}
		s.SetCriminal(e, false)
	}
}

func (s *System) restorePardons() {
	s.pardons = tick.Timers[ecs.Entity]{}
	clear(s.pardonOf)
	for _, e := range s.store.World.Query(s.store.Criminal).Entities() {
		s.schedulePardon(e)
	}
}

// MurdersOf counts a mobile's murders.
func (s *System) MurdersOf(e ecs.Entity) components.Murders {
	return components.ValueOf(s.store.Murders, e)
}

// SetMurders changes those counts.
func (s *System) SetMurders(e ecs.Entity, murders components.Murders) {
	s.store.Murders.Set(e, murders)
	s.judge(e, s.store.Criminal.Has(e))
}

// IsMurderer reports whether a mobile is a murderer, by its kills or by its template.
func (s *System) IsMurderer(e ecs.Entity) bool {
	return int(s.MurdersOf(e).Kills) >= s.Rules.Law.MurdererKills || s.baseNotoriety(e) == template.Murderer
}

// judgeMurderers brings the notoriety of all who have killed up to date, as the rules may have changed.
func (s *System) judgeMurderers() {
	for _, e := range s.store.World.Query(s.store.Murders).Entities() {
		s.judge(e, s.store.Criminal.Has(e))
	}
}

func (s *System) baseNotoriety(e ecs.Entity) template.Notoriety {
	if t := s.kinds.Mobile(e); t != nil {
		return t.Notoriety
	}
	return template.Innocent
}

// judge works out the notoriety that onlookers see, if the mobile still exists.
func (s *System) judge(e ecs.Entity, criminal bool) {
	notoriety := s.baseNotoriety(e)
	switch {
	case notoriety == template.Invulnerable:
	case s.IsMurderer(e):
		notoriety = template.Murderer
	case criminal:
		notoriety = template.Criminal
	}
	if mobile := s.store.Mobile.Get(e); mobile != nil && mobile.Notoriety != uint8(notoriety) {
		s.store.Mobile.Edit(e).Notoriety = uint8(notoriety)
		s.space.Restyle(e)
	}
}
