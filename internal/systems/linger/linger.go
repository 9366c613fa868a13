// Package linger keeps a character in the world after its client has gone, until its fight is over.
package linger

import (
	"slices"
	"time"

	"moonstone/engine/ecs"
	"moonstone/engine/tick"
)

// System holds the characters that linger.
type System struct {
	Clock *tick.Clock
	// InFight reports whether a character has yet to stay.
	InFight func(player ecs.Entity) bool
	// Longest is how long one stays even so.
	Longest time.Duration

	stays []stay // oldest first
}

type stay struct {
	player ecs.Entity
	until  tick.Count
	depart func()
}

// Begin reports whether a character whose client has gone must stay. If so, depart is called when it
// may leave, unless End comes first.
func (s *System) Begin(player ecs.Entity, depart func()) bool {
	if !s.InFight(player) {
		return false
	}
	s.stays = append(s.stays, stay{player, s.Clock.After(s.Longest), depart})
	return true
}

// End lets go of a character that has a client again.
func (s *System) End(player ecs.Entity) {
	s.stays = slices.DeleteFunc(s.stays, func(other stay) bool { return other.player == player })
}

// Tick lets those leave who may.
func (s *System) Tick() {
	s.release(func(st stay) bool { return st.until <= s.Clock.Now() || !s.InFight(st.player) })
}

// Close lets all leave, as the shard stops.
func (s *System) Close() { s.release(func(stay) bool { return true }) }

func (s *System) release(over func(stay) bool) {
	s.stays = slices.DeleteFunc(s.stays, func(st stay) bool {
		leaves := over(st)
		if leaves {
			st.depart()
		}
		return leaves
	})
}
