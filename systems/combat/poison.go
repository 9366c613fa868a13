package combat

import (
	"time"

	"moonstone/engine/ecs"
)

// course is how a poison runs.
type course struct {
	pulses          int
	onset, interval time.Duration
}

// moongateDoses is, by level, the share of its hits that a victim loses in a pulse, and the least.
// A level beyond them is as the last.
var moongateDoses = [...]struct {
	share float64
	least int
}{{0.025, 4}, {0.03125, 5}, {0.0625, 6}, {0.125, 7}}

// courseOf goes by the rules, unless the content is Moongate's, whose spells and cures are tuned to its own poisons.
func (s *System) courseOf(level uint8) course {
	switch every := s.Rules.Poison.PulseSeconds.Duration(); {
	case !s.Kinds.Catalog().Moongate:
		return course{s.Rules.Poison.Pulses, every, every}
	case level < 3:
		return course{10, 3500 * time.Millisecond, 3 * time.Second}
	}
	return course{10, 3500 * time.Millisecond, 4 * time.Second}
}

// doseOf is the damage of a poison's next pulse, before resistance.
func (s *System) doseOf(victim ecs.Entity, level uint8) int {
	if !s.Kinds.Catalog().Moongate {
		return s.Rules.Poison.Damage + s.Rules.Poison.DamagePerLevel*int(level)
	}
	const most = 26
	dose := moongateDoses[min(int(level), len(moongateDoses)-1)]
	return min(max(1+int(dose.share*float64(s.Store.Stats.Get(victim).Hits.Now)), dose.least), most)
}
