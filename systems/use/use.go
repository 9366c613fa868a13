// Package use decides what a player's double click does.
package use

import (
	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/nav"
	"moonstone/systems/door"
	"moonstone/systems/inventory"
	"moonstone/systems/report"
	"moonstone/systems/speech"
	"moonstone/systems/visibility"
)

const (
	doorReach = 2
	// The client's texts for a refusal.
	tooFar, locked = 500446, 502503
)

// System uses things on behalf of players.
type System struct {
	store      *components.Store
	inventory  *inventory.Inventory
	visibility *visibility.System
	outbox     *report.Outbox
	speech     *speech.System
	doors      *door.System
}

// New makes the system.
func New(store *components.Store, inventory *inventory.Inventory, visibility *visibility.System, outbox *report.Outbox,
	speech *speech.System, doors *door.System,
) *System {
	return &System{store, inventory, visibility, outbox, speech, doors}
}

// Perceives reports whether a player may be told about e: it is in view, or worn by someone who is.
func (s *System) Perceives(player, e ecs.Entity) bool {
	if where := s.store.Contained.Get(e); where != nil && where.Layer != 0 {
		e = s.store.Find(where.Parent)
	}
	return s.visibility.Sees(player, e)
}

// DoubleClick uses a mobile or an item.
func (s *System) DoubleClick(player, e ecs.Entity) {
	if s.store.Door.Has(e) {
		s.useDoor(player, e)
	} else {
		s.Paperdoll(player, e)
	}
}

// Paperdoll shows a player the picture of a mobile in view that has a human body.
func (s *System) Paperdoll(player, e ecs.Entity) {
	if mobile := s.store.Mobile.Get(e); mobile != nil && template.TypeOfBody(int(mobile.Body)) == template.BodyHuman {
		s.outbox.To(player, report.Paperdoll{Of: e})
	}
}

// DoorAhead uses the door that a player faces.
func (s *System) DoorAhead(player ecs.Entity) {
	if ahead := s.doors.Ahead(player); !ahead.IsZero() {
		s.useDoor(player, ahead)
	}
}

func (s *System) useDoor(player, e ecs.Entity) {
	if !s.visibility.Sees(player, e) || s.store.Mobile.Get(player).Is(components.Dead) {
		return
	}
	switch door := s.store.Door.Get(e); {
	case !nav.Arrived(s.store.Position.Get(player).Point(), s.store.Position.Get(e).Point(), doorReach):
		s.speech.TellCliloc(player, tooFar, "")
	case door.Locked && !door.Open:
		s.speech.TellCliloc(player, locked, "")
	default:
		s.doors.Toggle(e)
	}
}
