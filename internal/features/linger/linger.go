// Package linger keeps a character in the world after its client has gone, until its fight is over.
package linger

import (
	"slices"
	"time"

	"moonstone/content/settings"
	"moonstone/engine/ecs"
	"moonstone/engine/event"
	"moonstone/engine/tick"
	"moonstone/internal/features/heat"
	"moonstone/systems/roster"
)

// System holds the characters that linger.
type System struct {
	// Shelters lets a character leave at once although it is in a fight, by an answer of true.
	Shelters event.Question[ecs.Entity, bool]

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
func (s *System) begin(d roster.Departure) bool {
	if !s.Heat.InFight(d.Character) || s.Shelters.Ask(d.Character) {
		return false
	}
	s.stays = append(s.stays, stay{d, s.Clock.After(time.Duration(s.Rules.LingerMaxSeconds) * time.Second)})
	return true
}

// end lets go of a character that has a client again.
func (s *System) end(player ecs.Entity) {
	s.stays = slices.DeleteFunc(s.stays, func(other stay) bool { return other.Character == player })
}

func (s *System) tick() {
	s.release(func(st stay) bool { return st.until <= s.Clock.Now() || !s.Heat.InFight(st.Character) })
}

func (s *System) release(over func(stay) bool) {
	s.stays = slices.DeleteFunc(s.stays, func(st stay) bool {
		leaves := over(st)
		if leaves {
			st.Leave()
		}
		return leaves
	})
}
