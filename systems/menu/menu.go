// Package menu builds context menus and the old menus of pictures and questions, and checks the choices.
package menu

import (
	"slices"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/systems/dialog"
	"moonstone/systems/inventory"
	"moonstone/systems/report"
)

// EntriesMax is how many entries a context menu holds.
const EntriesMax = 20

// The client's texts for the server's own entries.
const openPaperdoll, openBackpack = 3006123, 3006145

// Entry is a line of a context menu.
type Entry struct {
	Cliloc uint32
	// Range is from how many tiles it can be chosen.
	Range    int
	Disabled bool
	// Choose is called for a choice that has passed every check. No script is running.
	Choose func()

	forGhosts bool
}

// Provider gives the entries that it has for a living player on a target. Those past room are dropped.
type Provider func(player, target ecs.Entity, room int) []Entry

// User does what a player's double click does.
type User interface {
	DoubleClick(player, e ecs.Entity)
	Paperdoll(player, e ecs.Entity)
}

// System keeps the last context menu and the last old menu of each player.
type System struct {
	desk      *dialog.Desk
	store     *components.Store
	inventory *inventory.Inventory
	user      User
	providers []Provider
}

// New makes the system. The providers' entries follow the server's, in order.
func New(desk *dialog.Desk, store *components.Store, inventory *inventory.Inventory, user User, providers ...Provider) *System {
	return &System{desk, store, inventory, user, providers}
}

type contextMenu struct {
	dialog.Ending
	target  ecs.Entity
	serial  components.Serial
	entries []Entry // Disabled is as shown
}

func (m *contextMenu) Show(uint32) report.Report {
	shown := report.ContextMenu{Of: m.serial}
	for _, entry := range m.entries {
		shown.Entries = append(shown.Entries, report.ContextEntry{Cliloc: entry.Cliloc, Grey: entry.Disabled})
	}
	return shown
}

func (*contextMenu) Replaces(older dialog.Offer) bool { return dialog.Is[*contextMenu](older) }

// Request shows a player the menu of a target, if it has one. Either way the last menu is discarded.
func (s *System) Request(player ecs.Entity, serial components.Serial) {
	s.desk.Close(player, dialog.Replaced, dialog.Is[*contextMenu])
	target := s.store.Find(serial)
	inView := func() bool {
		return s.desk.Serves(player) && s.desk.Perceives(player, target) && s.desk.Within(player, dialog.Source{Entity: target, Range: dialog.RangeMax})
	}
	if !inView() {
		return
	}
	entries := s.ownEntries(player, target)
	for _, provide := range s.providers {
		if s.desk.IsGhost(player) {
			break
		}
		room := EntriesMax - len(entries)
		more := provide(player, target, room)
		entries = append(entries, more[:min(len(more), room)]...)
		if !inView() { // a script may have changed anything
			return
		}
	}
	for i, entry := range entries {
		entries[i].Disabled = entry.Disabled || !s.desk.Within(player, dialog.Source{Entity: target, Range: entry.Range})
	}
	if len(entries) > 0 {
		s.desk.Open(player, dialog.Source{}, &contextMenu{target: target, serial: serial, entries: entries})
	}
}

func (s *System) ownEntries(player, target ecs.Entity) (entries []Entry) {
	if mobile := s.store.Mobile.Get(target); mobile != nil && template.TypeOfBody(int(mobile.Body)) == template.BodyHuman {
		entries = append(entries, Entry{Cliloc: openPaperdoll, Range: dialog.RangeMax, forGhosts: true, Choose: func() { s.user.Paperdoll(player, target) }})
	}
	if backpack := s.inventory.Worn(player, template.LayerBackpack); target == player && !s.desk.IsGhost(player) && !backpack.IsZero() {
		entries = append(entries, Entry{Cliloc: openBackpack, Range: dialog.RangeMax, Choose: func() { s.user.DoubleClick(player, backpack) }})
	}
	return entries
}

// Choose checks a choice from the player's last menu, and carries it out. The index is an entry's
// place or one of the Enhanced Client's fixed numbers. Valid or not, it uses the menu up.
func (s *System) Choose(player ecs.Entity, serial components.Serial, index int) {
	id, _, _ := dialog.Oldest[*contextMenu](s.desk, player)
	m, ok := dialog.Answer(s.desk, player, id, func(m *contextMenu) bool {
		if index >= firstFixedNumber {
			cliloc := fixedNumbers[index]
			index = slices.IndexFunc(m.entries, func(e Entry) bool { return e.Cliloc == cliloc })
		}
		return m.serial == serial && index >= 0 && index < len(m.entries) && !m.entries[index].Disabled
	})
	if !ok {
		return
	}
	if entry := m.entries[index]; s.desk.IsGhost(player) && !entry.forGhosts {
		s.desk.Refuse(dialog.Dead)
	} else if s.desk.Reaches(player, dialog.Source{Entity: m.target, Range: entry.Range}) {
		entry.Choose()
	}
}
