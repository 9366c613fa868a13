package command

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/systems/report"
	"moonstone/systems/speech"
)

// Prefix begins a command in the game.
const Prefix = "."

// Call is one use of a command. It may be kept, to reply later.
type Call struct {
	// Player is who uses it, and zero for the console.
	Player ecs.Entity
	Role   components.Role
	// Args is the arguments without their quotes, and Text is all of them as they were typed.
	Args []string
	Text string

	system   *System
	name     string
	byScript bool
	print    func(line string) // the console's output
}

// Reply tells the caller something, formatted as by fmt.Sprintf. It may have several lines.
func (c *Call) Reply(format string, args ...any) {
	for line := range strings.Lines(fmt.Sprintf(format, args...)) {
		switch line = strings.Map(speech.Printable, strings.TrimRight(line, "\r\n")); {
		case line == "":
		case c.Player.IsZero():
			c.print(line)
		default:
			for _, text := range speech.Lines(line) {
				c.system.outbox.To(c.Player, report.Text{Voice: report.Voice{Hue: speech.Hue}, Text: text})
			}
		}
	}
}

// Fail tells the caller of an error, as if Run had returned it. Nil is no error.
func (c *Call) Fail(err error) {
	if err == nil {
		return
	}
	if cause := strings.TrimSuffix(strings.TrimSuffix(err.Error(), ErrUsage.Error()), ": "); cause != "" {
		first, size := utf8.DecodeRuneInString(cause)
		if cause = string(unicode.ToUpper(first)) + cause[size:]; !strings.HasSuffix(cause, "?") && !strings.HasSuffix(cause, ".") {
			cause += "."
		}
		c.Reply("%s", cause)
	}
	if command := c.system.find(c.name, c.Role); command != nil && errors.Is(err, ErrUsage) {
		c.Reply("%s", c.usageOf(command))
	}
}

// Caller names who uses the command, for the log.
func (c *Call) Caller() string {
	if player := c.system.store.Player.Get(c.Player); player != nil {
		return fmt.Sprintf("%s (account %d)", c.system.kinds.Name(c.Player), player.AccountID)
	}
	return "console"
}

func (c *Call) prefix() string {
	if c.Player.IsZero() {
		return ""
	}
	return Prefix
}

func (c *Call) usageOf(command *Command) string {
	return strings.TrimSpace("Usage: " + c.prefix() + command.Name + " " + command.Usage)
}

// Hear runs what a player said if it is a command, and reports whether it was. A command is the
// prefix and then a letter, so "..." is speech.
func (s *System) Hear(player ecs.Entity, text string) bool {
	line, prefixed := strings.CutPrefix(strings.TrimSpace(strings.Map(speech.Printable, speech.Cut(text))), Prefix)
	if first, _ := utf8.DecodeRuneInString(line); !prefixed || !unicode.IsLetter(first) {
		return false
	}
	s.runLine(&Call{system: s, Player: player, Role: s.store.Mobile.Get(player).Role}, line)
	return true
}

func (s *System) runLine(call *Call, line string) {
	call.name, call.Text = cutWord(line)
	call.Args = split(call.Text)
	s.run(call)
}

func (s *System) run(call *Call) {
	command := s.find(call.name, call.Role)
	if command == nil {
		call.Fail(s.unknown(call, call.name))
		return
	}
	if call.Role >= components.GameMaster {
		s.log.Info().Str("command", command.Name).Str("arguments", call.Text).Str("by", call.Caller()).Stringer("role", call.Role).
			Bool("script", call.byScript).Msg("staff command")
	}
	call.Fail(command.Run(call))
}

// TellStaff gives news, once each, to the staff in the world and to the consoles among some callers.
func (s *System) TellStaff(news string, callers map[string]*Call) {
	for _, call := range callers {
		if call.Player.IsZero() {
			call.Reply("%s", news)
		}
	}
	for _, player := range s.store.World.Query(s.store.Player, s.store.Position).Entities() {
		if s.store.Mobile.Get(player).IsStaff() {
			(&Call{system: s, Player: player}).Reply("%s", news)
		}
	}
}
