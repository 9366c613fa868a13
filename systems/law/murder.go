package law

import (
	"moonstone/components"
	"moonstone/engine/ecs"
)

// Murder is a player's death after a criminal attack by another.
type Murder struct{ Killer, Victim ecs.Entity }

// Count counts a murder against its killer.
func (s *System) Count(m Murder) {
	now, murders := s.Clock.Time().Unix(), s.Condition.MurdersOf(m.Killer)
	s.Condition.SetMurders(m.Killer, components.Murders{Kills: murders.Kills + 1, ShortTerm: murders.ShortTerm + 1})
	s.Store.Penance.Set(m.Killer, components.Penance{KillsAt: now + seconds(s.Rules.Law.KillHours), ShortTermAt: now + seconds(s.Rules.Law.ShortTermHours)})
	s.Speech.TellCliloc(m.Killer, reportedForMurder, "")
	s.OnCount.Emit(m)
}
