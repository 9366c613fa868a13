package macro

import (
	"slices"

	"moonstone/engine/ecs"
	"moonstone/internal/features/practice"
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

// tameByMenu is the button of Animal Taming, in a shard that has no script for it.
func (s *System) tameByMenu(use practice.Use) bool {
	if use.Skill == practice.Taming {
		s.Speech.TellCliloc(use.Player, tameWhich, "")
		s.Targets.Ask(use.Player, target.Cursor{OnPick: func(pick target.Pick) { s.tame(use.Player, pick.Entity) }})
	}
	return use.Skill == practice.Taming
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
