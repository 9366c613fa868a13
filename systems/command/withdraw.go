package command

import (
	"maps"
	"strings"
)

// Withdraw removes commands. Until the next Tick, restore puts the system back as it was before,
// forgetting whatever has been registered or started since.
func (s *System) Withdraw(names []string) (restore func()) {
	commands, started, burst := maps.Clone(s.commands), s.started, s.burst
	for _, name := range names {
		delete(s.commands, strings.ToLower(name))
	}
	return func() { s.commands, s.started, s.burst = commands, started, burst }
}
