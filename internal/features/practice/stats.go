package practice

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/store/record"
	"moonstone/systems/skill"
)

var statNames = [...]string{"strength", "dexterity", "intelligence"}

// statLocks are which way each stat may change.
type statLocks struct{ Strength, Dexterity, Intelligence uint8 }

// The locks.
const lockUp, lockDown, kindsOfLock = 0, 1, 3

func (l *statLocks) all() [3]*uint8 { return [...]*uint8{&l.Strength, &l.Dexterity, &l.Intelligence} }

func declareStatLocks(store *components.Store) *ecs.Map[statLocks] {
	return components.Declare(store, components.Declaration[statLocks]{Name: "stat_locks", Version: 1, Fields: func(f *record.Fields, v *statLocks) {
		for stat, lock := range v.all() {
			record.Int(f, statNames[stat], lock)
		}
	}})
}

// lockStat ignores a stat or a lock that does not exist.
func (s *System) lockStat(player ecs.Entity, stat int, lock uint8) {
	if locks := components.ValueOf(s.statLocks, player); stat >= 0 && stat < len(statNames) && lock < kindsOfLock {
		*locks.all()[stat] = lock
		s.statLocks.Set(player, locks)
	}
}

// statGain is one of a player's stats, by its place in statNames.
type statGain struct {
	player ecs.Entity
	stat   int
}

// train rolls for the stats that a success trains. They grow later in the tick, since whoever tests a
// skill may hold a copy of the player's numbers.
func (s *System) train(attempt skill.Attempt) {
	table, rules := s.Kinds.Catalog().Skills, &s.Skills.Rules.Stats
	if table == nil || !attempt.Success {
		return
	}
	locks := components.ValueOf(s.statLocks, attempt.Mobile)
	for stat, share := range table[attempt.Skill].StatGain {
		gain := statGain{attempt.Mobile, stat}
		if share > 0 && *locks.all()[stat] == lockUp && s.resting[gain] <= s.Clock.Now() &&
			s.Store.Random.Get(gain.player).Float64() < share/rules.GainDivisor {
			s.resting[gain] = s.Clock.After(rules.RestSeconds.Duration())
			s.trained = append(s.trained, gain)
		}
	}
}

func (s *System) growStats() {
	for _, gain := range s.trained {
		if s.Store.Player.Has(gain.player) {
			s.grow(gain)
		}
	}
	s.trained = s.trained[:0]
}

func (s *System) grow(gain statGain) {
	rules, base := s.Skills.Rules, s.Condition.Base(gain.player)
	stats := [...]*int32{&base.Strength, &base.Dexterity, &base.Intelligence}
	if int(*stats[gain.stat]) >= rules.Stats.Max {
		return
	}
	total := func() int { return int(base.Strength + base.Dexterity + base.Intelligence) }
	falling, locks := -1, components.ValueOf(s.statLocks, gain.player)
	for stat, lock := range locks.all() {
		if *lock == lockDown && int(*stats[stat]) > rules.Characters.StatMin && (falling < 0 || *stats[stat] < *stats[falling]) {
			falling = stat
		}
	}
	move := func(stat int, by int32) {
		hitsOf := func(strength int32) int32 { return int32(float64(strength) * rules.Characters.HitsPerStrength) }
		pools := [...]*int32{&base.Hits.Max, &base.Stamina.Max, &base.Mana.Max}
		if *stats[stat] += by; stat == 0 {
			by = hitsOf(base.Strength) - hitsOf(base.Strength-by)
		}
		*pools[stat] = max(1, *pools[stat]+by)
	}
	if falling >= 0 && s.Store.Random.Get(gain.player).IntN(rules.Characters.StatCap) < total() {
		move(falling, -1)
	}
	rises := total() < rules.Characters.StatCap
	if rises {
		move(gain.stat, 1)
	}
	if s.Condition.SetBase(gain.player, base); rises {
		s.onStatGain.Emit(gain)
	}
}
