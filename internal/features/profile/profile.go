// Package profile keeps what players write about their characters, for others to read.
package profile

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/systems/command"
	"moonstone/systems/kind"
	"moonstone/systems/report"
	"moonstone/systems/speech"
	"moonstone/systems/target"
	"moonstone/systems/use"
)

// textMax is the most characters in a profile.
const textMax = 2000

// System shows and changes profiles.
type System struct {
	Store   *components.Store
	Kinds   *kind.Registry
	Outbox  *report.Outbox
	Speech  *speech.System
	Targets *target.System
	Use     *use.System
	Texts   *ecs.Map[Text]
}

// Read shows a player the profile of a mobile in view. An NPC's is blank.
func (s *System) Read(player, of ecs.Entity) {
	if !s.Store.Mobile.Has(of) || !s.Use.Reads(player, of) {
		s.Speech.Tell(player, "They are not in view.")
		return
	}
	s.show(player, of, string(components.ValueOf(s.Texts, of)))
}

func (s *System) show(player, of ecs.Entity, text string) {
	s.Outbox.To(player, report.Profile{Of: s.Store.SerialOf(of), Title: s.Kinds.FullName(of), Text: text})
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Write replaces a player's own profile. Text that is too long is handed back, to be shortened.
func (s *System) Write(player, of ecs.Entity, text string) {
	text = strings.TrimSpace(strings.Map(printableOrLineEnd, lineEnds.Replace(text)))
	switch length := utf8.RuneCountInString(text); {
	case of != player:
		s.Speech.Tell(player, "You can change only your own profile.")
	case length > textMax:
		s.Speech.Tell(player, fmt.Sprintf("Your profile is not saved: it has %d characters, and may have %d.", length, textMax))
		s.show(player, player, text)
	case length == 0:
		s.Texts.Remove(player)
	default:
		s.Texts.Set(player, Text(text))
	}
}

func printableOrLineEnd(r rune) rune {
	if r == '\n' {
		return r
	}
	return speech.Printable(r)
}

// Command is the staff's way to remove what should not have been written.
func (s *System) Command() command.Command {
	return command.Command{
		Name: "clear_profile", Role: components.GameMaster, Help: "Erases the profile of the player whom you point at.",
		Run: func(call *command.Call) error {
			asked := s.Targets.Ask(call.Player, target.Cursor{ThroughWalls: true, OnPick: func(pick target.Pick) {
				if !s.Texts.Has(pick.Entity) {
					call.Reply("That has no profile.")
					return
				}
				s.Texts.Remove(pick.Entity)
				s.Speech.Tell(pick.Entity, "The staff have erased your profile.")
				call.Reply("The profile of %s is erased.", s.Kinds.Name(pick.Entity))
			}})
			if !asked {
				return errors.New("this is for staff in the game")
			}
			return nil
		},
	}
}
