package macro

import (
	"fmt"
	"slices"
	"strings"

	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/systems/dialog"
	"moonstone/systems/menu"
	"moonstone/systems/reach"
	"moonstone/systems/target"
)

// The client's texts.
const (
	tame, tameWhich        = 3006130, 502789
	untamable, alreadyTame = 502801, 502804
)

// UseSkill is the button beside a skill.
func (s *System) UseSkill(player ecs.Entity, id int) {
	switch {
	case id < 0 || id >= template.Skills:
		s.Speech.Tell(player, "There is no such skill.")
	case template.Skill(id).String() != "animal_taming":
		s.Speech.Tell(player, fmt.Sprintf("This shard has no use for the %s button yet.", strings.ReplaceAll(template.Skill(id).String(), "_", " ")))
	case s.Store.IsDead(player):
		s.Speech.TellCliloc(player, dead, "")
	default:
		s.Speech.TellCliloc(player, tameWhich, "")
		s.Targets.Ask(player, target.Cursor{OnPick: func(pick target.Pick) { s.tame(player, pick.Entity) }})
	}
}

// tame chooses Tame from the creature's own menu, so that its script stays the one rule of taming.
func (s *System) tame(player, creature ecs.Entity) {
	if s.Store.IsDead(player) {
		s.Speech.TellCliloc(player, dead, "")
		return
	}
	var entries []menu.Entry
	if s.Store.Mind.Has(creature) {
		entries = s.MenuOf(player, creature, menu.EntriesMax)
	}
	switch i := slices.IndexFunc(entries, func(e menu.Entry) bool { return e.Cliloc == tame && !e.Disabled }); {
	case !s.Store.Playing(player): // the script may have changed anything
	case i < 0 && s.Store.Pet.Has(creature):
		s.Speech.TellCliloc(player, alreadyTame, "")
	case i < 0:
		s.Speech.TellCliloc(player, untamable, "")
	case !s.Desk.Reaches(player, dialog.Source{Entity: creature, Range: entries[i].Range}):
		reach.TooFar.Explain(player, s.Speech)
	default:
		entries[i].Choose()
	}
}
