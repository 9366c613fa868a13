package condition

import (
	"math"

	"moonstone/components"
	"moonstone/engine/ecs"
)

// shiftable is the numbers that a StatShift moves, in its order.
func shiftable(stats *components.Stats) [6]*int32 {
	return [...]*int32{&stats.Strength, &stats.Dexterity, &stats.Intelligence, &stats.Hits.Max, &stats.Stamina.Max, &stats.Mana.Max}
}

// Base is a mobile's numbers without bonuses and curses. Its pools may hold more than their maxima.
func (s *System) Base(e ecs.Entity) components.Stats {
	stats := *s.store.Stats.Get(e)
	if shift := s.store.StatShift.Get(e); shift != nil {
		for i, n := range shiftable(&stats) {
			*n = max(0, *n-shift.Applied[i])
		}
	}
	return stats
}

// SetBase is SetStats for numbers such as Base gives. The bonuses and curses come on top.
func (s *System) SetBase(e ecs.Entity, base components.Stats) {
	s.rebase(e, base, components.ValueOf(s.store.StatShift, e).Wanted)
}

// Shift has a mobile's strength, dexterity and intelligence stand so far from their base, in place of
// any earlier shift. A player's pools follow, as when a character is made, and lose what no longer fits.
func (s *System) Shift(e ecs.Entity, by [3]int32) { s.rebase(e, s.Base(e), by) }

func (s *System) rebase(e ecs.Entity, stats components.Stats, by [3]int32) {
	if by == [3]int32{} {
		s.store.StatShift.Remove(e)
		s.SetStats(e, stats)
		return
	}
	shift, numbers := components.StatShift{Wanted: by}, shiftable(&stats)
	move := func(i int, by int32) {
		base := *numbers[i]
		*numbers[i] = max(min(base, 1), min(base+by, max(base, math.MaxUint16))) // no curse kills
		shift.Applied[i] = *numbers[i] - base
	}
	for i := range by {
		move(i, by[i])
	}
	if s.store.Player.Has(e) {
		move(3, int32(float64(shift.Applied[0])*s.Rules.Characters.HitsPerStrength))
		move(4, shift.Applied[1])
		move(5, shift.Applied[2])
	}
	s.store.StatShift.Set(e, shift)
	s.SetStats(e, stats)
}
