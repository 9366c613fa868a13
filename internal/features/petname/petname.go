// Package petname lets owners name their pets.
package petname

import (
	"errors"
	"fmt"
	"strings"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/internal/features/naming"
	"moonstone/systems/command"
	"moonstone/systems/condition"
	"moonstone/systems/pet"
	"moonstone/systems/speech"
	"moonstone/systems/target"
	"moonstone/systems/use"
)

// System names pets.
type System struct {
	Naming    *naming.System
	Condition *condition.System
	Pets      *pet.System
	Speech    *speech.System
	Targets   *target.System
	Use       *use.System
}

// Rename names a player's pet that is in view, and reports whether it has. The player is told either way.
func (s *System) Rename(player, e ecs.Entity, name string) bool {
	name = strings.Join(strings.Fields(name), " ")
	err := s.Naming.CheckFrom(player, name)
	if !s.Pets.Owns(player, e) || !s.Use.Reads(player, e) {
		err = errors.New("you can name only a pet of your own that is in view")
	}
	if err != nil {
		s.Speech.Tell(player, naming.Refusal(err))
		return false
	}
	s.Speech.Tell(player, fmt.Sprintf("Your pet now answers to %s.", name))
	return s.Condition.Rename(e, name)
}

// Command is for clients that have no health bar to type the name into.
func (s *System) Command() command.Command {
	return command.Command{
		Name: "petname", Role: components.PlainPlayer, Usage: "<name>", Help: "Names the pet of yours that you point at.",
		Run: func(call *command.Call) error {
			if call.Text == "" {
				return command.ErrUsage
			}
			if !s.Targets.Ask(call.Player, target.Cursor{ThroughWalls: true, OnPick: func(pick target.Pick) { s.Rename(call.Player, pick.Entity, call.Text) }}) {
				return errors.New("this is for a player in the game")
			}
			call.Reply("Point at the pet.")
			return nil
		},
	}
}
