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

// firstFixedNumber is the least index that is not a place in the menu.
const firstFixedNumber = 0x64

// fixedNumbers gives the text of the entry that each of the Enhanced Client's icons chooses.
var fixedNumbers = map[int]uint32{
	// Bank, tame, bulk orders and bribe.
	0x78: 3006105, 0x12D: 3006130, 0x193: 3006152, 0x1A3: 1152294,
	// A pet's guard, follow, kill, stay and stop.
	0x82: 3006107, 0x83: 3006108, 0x86: 3006111, 0x87: 3006114, 0x89: 3006112,
	// Quests, the party and houses.
	0x194: 3006154, 0x195: 3006155, 0x196: 3006156, 0x321: 3006169, 0x32A: 3000197, 0x32B: 3000198, 0x25A: 3006205, 0x25C: 3006207,
	// The rest.
	0x134: 3006157, 0x140: 1113797, 0x1A0: 1114299, 0x1A2: 3006201, 0x334: 3006168,
	0x393: 1049594, 0x396: 1115022, 0x3F2: 1152531, 0x3F5: 1154112, 0x3F6: 1154113,
}

// list is a menu as a UO client's own list. The client neither says when it is dismissed nor lets
// the shard close it, so it is not watched.
type list struct {
	dialog.Ending
	menu *menu
	// shown ends with MoreActions if any entries are behind it.
	shown, behind []Entry
}

func (l *list) Show(uint32) report.Report {
	shown := report.ContextMenu{Of: l.menu.Serial, Range: dialog.RangeMax}
	for _, entry := range l.shown {
		shown.Entries = append(shown.Entries, report.ContextEntry{Cliloc: entry.Cliloc, Grey: entry.Disabled})
		if !entry.Disabled {
			shown.Range = min(shown.Range, entry.Range)
		}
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
		l.shown = append(l.shown, Entry{Cliloc: MoreActions, Range: dialog.RangeMax, forGhosts: m.ghost})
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
