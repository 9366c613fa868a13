// Package command runs the commands of players, staff, scripts and the server's console. It knows
// only help: every other command is registered with it.
package command

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/rs/zerolog"

	"moonstone/components"
	"moonstone/internal/suggest"
	"moonstone/systems/kind"
	"moonstone/systems/report"
)

// commandsMax is how many commands may be registered.
const commandsMax = 1024

// ErrUsage is what a command returns to have its usage shown. It may be wrapped, to give the cause too.
var ErrUsage = errors.New("bad arguments")

// Command is something that can be typed.
type Command struct {
	// Name is letters, digits and underscores. It is matched in any letter case.
	Name string
	// Role is the least that may use it. To anyone below, it does not exist.
	Role components.Role
	// Usage shows the arguments, as in "<x> <y> [z]", and Help is one sentence.
	Usage, Help string
	// Run is called in the tick, never from inside a script. Its error is told to the caller.
	Run func(*Call) error
}

// System holds the commands. But for Type, it belongs to the goroutine that owns the world.
type System struct {
	store  *components.Store
	kinds  *kind.Registry
	outbox *report.Outbox
	log    zerolog.Logger

	commands map[string]*Command
	defaults map[string]*Command // each counts while commands lacks its name
	started  []*Call
	burst    int // how many that scripts have started still count against them
	typed    chan typedLine
}

// New makes the system, with the command help.
func New(store *components.Store, kinds *kind.Registry, outbox *report.Outbox, log zerolog.Logger) *System {
	s := &System{store: store, kinds: kinds, outbox: outbox, log: log, commands: map[string]*Command{}, typed: make(chan typedLine, typedMax)}
	s.defaults = map[string]*Command{}
	s.MustRegister(Command{Name: "help", Usage: "[command]", Help: "Lists the commands that you may use, or explains one.", Run: s.help})
	return s
}

var wellNamed = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9_]{0,39}$`)

// Register adds a command, unless its name is malformed or taken.
func (s *System) Register(c Command) error {
	if !wellNamed.MatchString(c.Name) {
		return fmt.Errorf("%.40q cannot name a command: use a letter and then up to 39 letters, digits and underscores", c.Name)
	}
	c.Name = strings.ToLower(c.Name)
	if s.commands[c.Name] != nil {
		return fmt.Errorf("there is a command %q already: choose another name", c.Name)
	}
	if len(s.commands) >= commandsMax {
		return fmt.Errorf("there are %d commands already", commandsMax)
	}
	s.commands[c.Name] = &c
	return nil
}

// MustRegister is Register for the shard's own commands. It panics on an error.
func (s *System) MustRegister(commands ...Command) {
	for _, c := range commands {
		if err := s.Register(c); err != nil {
			panic(err)
		}
	}
}

// RegisterDefaults adds commands of the shard's own that give way to a script's of the same name, so
// that a new one never breaks a shard that has had the name first.
func (s *System) RegisterDefaults(commands ...Command) {
	for _, c := range commands {
		s.defaults[strings.ToLower(c.Name)] = &c
	}
}

// Withdraw removes commands. Until the next Tick, restore puts the system back as it was before,
// forgetting whatever has been registered or started since.
func (s *System) Withdraw(names []string) (restore func()) {
	commands, started, burst := maps.Clone(s.commands), s.started, s.burst
	for _, name := range names {
		delete(s.commands, strings.ToLower(name))
	}
	return func() { s.commands, s.started, s.burst = commands, started, burst }
}

// find is the command of that name, if the role may use it.
func (s *System) find(name string, role components.Role) *Command {
	name = strings.ToLower(name)
	if c := cmp.Or(s.commands[name], s.defaults[name]); c != nil && c.Role <= role {
		return c
	}
	return nil
}

func (s *System) namesFor(role components.Role) []string {
	names := slices.AppendSeq(slices.Collect(maps.Keys(s.commands)), maps.Keys(s.defaults))
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return s.find(name, role) == nil })
}

func (s *System) unknown(call *Call, name string) error {
	if hint := suggest.Hint(name, s.namesFor(call.Role)); hint != "" {
		return fmt.Errorf("there is no command %.40q%s", name, hint)
	}
	return fmt.Errorf("there is no command %.40q; %shelp lists them", name, call.prefix())
}

func (s *System) help(call *Call) error {
	switch len(call.Args) {
	case 0:
		for _, name := range s.namesFor(call.Role) {
			call.Reply("%s", strings.TrimSuffix(call.prefix()+name+": "+s.find(name, call.Role).Help, ": "))
		}
		return nil
	case 1:
		name := strings.TrimPrefix(call.Args[0], Prefix)
		c := s.find(name, call.Role)
		if c == nil {
			return s.unknown(call, name)
		}
		call.Reply("%s\n%s", call.usageOf(c), c.Help)
		return nil
	}
	return ErrUsage
}
