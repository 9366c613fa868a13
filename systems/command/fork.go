package command

import (
	"maps"
	"strings"
)

// Fork is Withdraw for a change that takes several ticks. It sets the commands aside, with the calls
// that scripts have started, and goes on with a copy that lacks some.
type Fork struct {
	system   *System
	commands map[string]*Command
	started  []*Call
}

// Fork begins one, on the side of the copy.
func (s *System) Fork(without []string) *Fork {
	f := &Fork{system: s, commands: maps.Clone(s.commands)}
	for _, name := range without {
		delete(f.commands, strings.ToLower(name))
	}
	f.Switch()
	return f
}

// Switch goes over to the other side.
func (f *Fork) Switch() {
	s := f.system
	s.commands, f.commands = f.commands, s.commands
	s.started, f.started = f.started, s.started
}

// Join stays on this side for good, and takes over the calls of the other.
func (f *Fork) Join() { f.system.started = append(f.started, f.system.started...) }
