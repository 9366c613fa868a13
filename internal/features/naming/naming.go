// Package naming keeps players from names that pass for staff or the server.
package naming

import (
	"errors"
	"strings"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/internal/names"
	"moonstone/systems/condition"
	"moonstone/systems/dialog"
	"moonstone/systems/kind"
	"moonstone/systems/prompt"
	"moonstone/systems/report"
	"moonstone/systems/speech"
)

// StandIn is what a character is called until it has a name that is allowed. A UO client's screen
// for new characters cannot show a reason, so its player is told in the world, and asked again.
const StandIn = "Unnamed"

// Config is what naming uses.
type Config struct {
	Store     *components.Store
	Kinds     *kind.Registry
	Condition *condition.System
	Prompts   *prompt.System
	Speech    *speech.System
	Outbox    *report.Outbox
	ShardName string
}

// System checks the names that players choose.
type System struct {
	Config
	players *ecs.Query
}

// New makes the system.
func New(config Config) *System {
	return &System{config, config.Store.World.Query(config.Store.Player, config.Store.Mobile)}
}

// Check says why someone with a role may not give a name, in words for them.
func (s *System) Check(name string, role components.Role) error {
	if role > components.PlainPlayer {
		return names.CheckForm(name)
	}
	if err := s.Kinds.Catalog().BannedNames.Check(name); err != nil {
		return err
	}
	switch skeleton := names.Skeleton(name); {
	case skeleton == names.Skeleton(s.ShardName):
		return errors.New("a name may not pass for the shard's")
	case s.isStaffs(skeleton):
		return errors.New("a member of the staff goes by that name")
	}
	return nil
}

// CheckFrom is Check for a player in the world.
func (s *System) CheckFrom(player ecs.Entity, name string) error {
	return s.Check(name, s.Store.Mobile.Get(player).Role)
}

func (s *System) isStaffs(skeleton string) bool {
	for table := range s.players.Tables {
		for row, mobile := range s.Store.Mobile.Column(table) {
			if mobile.Role > components.PlainPlayer && names.Skeleton(s.Kinds.Name(table.Entities()[row])) == skeleton {
				return true
			}
		}
	}
	return false
}

// Refusal words an error of Check as a sentence.
func Refusal(why error) string { return "The name is refused: " + why.Error() + "." }

// AskIfUnnamed asks a player in the world for a name, until one is allowed or they give up.
func (s *System) AskIfUnnamed(player ecs.Entity) {
	if s.Kinds.Name(player) != StandIn {
		return
	}
	s.Speech.Tell(player, "Type a name for your character, and press Enter.")
	s.Prompts.Ask(player, prompt.Prompt{
		OnText:   func(name string) { s.rename(player, strings.Join(strings.Fields(name), " ")) },
		OnCancel: func(dialog.Reason) { s.Speech.Tell(player, "You will be asked for a name again when you next log in.") },
	})
}

func (s *System) rename(player ecs.Entity, name string) {
	if err := s.CheckFrom(player, name); err != nil {
		s.Speech.Tell(player, Refusal(err))
	} else if s.Condition.Rename(player, name) {
		s.Speech.Tell(player, "You are now called "+name+".")
		s.Outbox.To(player, report.Paperdoll{Of: player}) // which a client opens at its first login, and keeps as it was
	}
	s.AskIfUnnamed(player)
}
