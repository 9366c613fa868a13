package command

import (
	"strings"

	"moonstone/components"
)

// Has reports whether Start would find a command of that name for the console.
func (s *System) Has(name string) bool {
	return s.find(strings.TrimPrefix(name, Prefix), components.Administrator) != nil
}

// Names lists the commands.
func (s *System) Names() []string { return s.namesFor(components.Administrator) }
