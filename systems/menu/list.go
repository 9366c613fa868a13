package menu

import (
	"slices"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/systems/dialog"
	"moonstone/systems/report"
)

// MoreActions is the client's text, "OPTIONS", of the entry that opens the gump of the remaining actions.
const MoreActions = 1011235

// list is a menu as a UO client's own list. The client neither says when it is dismissed nor lets
// the shard close it, so it is not watched.
type list struct {
	dialog.Ending
	menu *menu
	// shown ends with MoreActions if any entries are behind it.
	shown, behind []Entry
}

func (l *list) Show(uint32) report.Report {
	shown := report.ContextMenu{Of: l.menu.Serial}
	for _, entry := range l.shown {
		shown.Entries = append(shown.Entries, report.ContextEntry{Cliloc: entry.Cliloc, Grey: entry.Disabled})
	}
	return shown
}

func (*list) Replaces(dialog.Offer) bool { return false }

// Request shows a player the list for a target, if it has one. Either way the last menu is discarded.
func (s *System) Request(player ecs.Entity, serial components.Serial) {
	m := s.gather(Selection{Player: player, Target: s.Store.Find(serial)})
	if m == nil || len(m.entries) == 0 {
		return
	}
	l := &list{Ending: s.ending(m), menu: m}
	room := EntriesMax
	if len(m.entries) > room || slices.ContainsFunc(m.entries, func(e Entry) bool { return e.Cliloc == 0 }) {
		room--
	}
	for _, entry := range m.entries {
		if entry.Cliloc != 0 && len(l.shown) < room {
			l.shown = append(l.shown, entry)
		} else {
			l.behind = append(l.behind, entry)
		}
	}
	if len(l.behind) > 0 {
		l.shown = append(l.shown, Entry{Cliloc: MoreActions, Range: dialog.RangeMax})
	}
	m.hide = func(Reason) { s.Desk.Close(player, dialog.ByServer, dialog.Is[*list]) }
	s.Desk.Open(player, dialog.Source{}, l)
	s.begin(m)
}

// Choose checks a choice from the player's last list, and carries it out. The index is an entry's
// place or one of the Enhanced Client's fixed numbers. Valid or not, it uses the list up.
func (s *System) Choose(player ecs.Entity, serial components.Serial, index int) {
	id, _, _ := dialog.Oldest[*list](s.Desk, player)
	l, ok := dialog.Answer(s.Desk, player, id, func(l *list) bool {
		if index >= firstFixedNumber {
			cliloc := fixedNumbers[index]
			index = slices.IndexFunc(l.shown, func(e Entry) bool { return e.Cliloc == cliloc })
		}
		return l.menu.Serial == serial && offered(l.shown, index)
	})
	if !ok {
		return
	}
	if entry := l.shown[index]; entry.Choose != nil {
		s.carryOut(l.menu, entry)
	} else if why := s.check(l.menu, entry); why != Selected {
		s.end(l.menu, why)
	} else {
		s.showGump(l.menu, l.behind)
	}
}
