// Package linger keeps a character in the world after its client has gone, until its fight is over.
package linger

import (
	"slices"
	"time"

	"moonstone/content/settings"
	"moonstone/engine/ecs"
	"moonstone/engine/tick"
	"moonstone/internal/features/heat"
	"moonstone/systems/roster"
)

// system holds the characters that linger.
type system struct {
	Clock *tick.Clock
	Heat  *heat.System
	Rules *settings.Rules

	stays []stay // oldest first
}

type stay struct {
	roster.Departure
	until tick.Count
}

// begin reports whether a character whose client has gone must stay.
func (s *system) begin(d roster.Departure) bool {
	if !s.Heat.InFight(d.Character) {
		return false
	}
	s.stays = append(s.stays, stay{d, s.Clock.After(time.Duration(s.Rules.LingerMaxSeconds) * time.Second)})
	return true
}

// end lets go of a character that has a client again.
func (s *system) end(player ecs.Entity) {
	s.stays = slices.DeleteFunc(s.stays, func(other stay) bool { return other.Character == player })
}

func (s *system) tick() {
	s.release(func(st stay) bool { return st.until <= s.Clock.Now() || !s.Heat.InFight(st.Character) })
}

func (s *system) release(over func(stay) bool) {
	s.stays = slices.DeleteFunc(s.stays, func(st stay) bool {
		leaves := over(st)
		if leaves {
			st.Leave()
		}
		return leaves
	})
}
