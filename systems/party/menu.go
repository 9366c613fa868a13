package party

import (
	"moonstone/engine/ecs"
	"moonstone/systems/dialog"
	"moonstone/systems/menu"
	"moonstone/systems/target"
)

// The client's texts for the entries.
const addMember, removeMember = 3000197, 3000198

// MenuEntries is the menu.Provider of Add Party Member and Remove Party Member.
func (s *System) MenuEntries(player, other ecs.Entity, _ int) []menu.Entry {
	entry := func(cliloc uint32, act func(player, other ecs.Entity)) []menu.Entry {
		return []menu.Entry{{Cliloc: cliloc, Range: dialog.RangeMax, Choose: func() { act(player, other) }}}
	}
	switch {
	case player == other && s.members[player] != nil, s.Same(player, other) && !s.follows(player):
		return entry(removeMember, s.Remove)
	case player != other && s.Store.Playing(other) && !s.Same(player, other) && !s.follows(player):
		return entry(addMember, s.Invite)
	}
	return nil
}

// AskWhom gives a player a cursor with which to pick whom to Invite or Remove.
func (s *System) AskWhom(player ecs.Entity, act func(player, other ecs.Entity)) {
	s.Targets.Ask(player, target.Cursor{ThroughWalls: true, OnPick: func(pick target.Pick) { act(player, pick.Entity) }})
}
