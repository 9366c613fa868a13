package law

import (
	"time"

	"moonstone/engine/ecs"
)

// CriminalFor is how long a mobile will go on being a criminal, if it commits no more crimes.
func (s *System) CriminalFor(e ecs.Entity) time.Duration {
	if crime := s.Store.Criminal.Get(e); crime != nil {
		return max(0, time.Unix(crime.Until, 0).Sub(s.Clock.Time()))
	}
	return 0
}

// MurdererFor is how long it will be until enough of a murderer's kills are forgiven. It is 0 for anyone
// else, and for a murderer whose kills are not running down.
func (s *System) MurdererFor(e ecs.Entity) time.Duration {
	penance, further := s.Store.Penance.Get(e), int64(s.Condition.MurdersOf(e).Kills)-int64(s.Rules.Law.MurdererKills)
	if penance == nil || further < 0 {
		return 0
	}
	return max(0, time.Unix(penance.KillsAt+further*seconds(s.Rules.Law.KillHours), 0).Sub(s.Clock.Time()))
}
