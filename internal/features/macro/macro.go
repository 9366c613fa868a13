// Package macro carries out the small things that a client's buttons and macros ask for.
package macro

import (
	"strings"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/systems/carry"
	"moonstone/systems/dialog"
	"moonstone/systems/inventory"
	"moonstone/systems/kind"
	"moonstone/systems/menu"
	"moonstone/systems/report"
	"moonstone/systems/speech"
	"moonstone/systems/target"
	"moonstone/systems/use"
)

// dead is the client's text for whatever a ghost cannot do.
const dead = 1019048

// System acts for players. No script may be running when it is called.
type System struct {
	Store     *components.Store
	Kinds     *kind.Registry
	Inventory *inventory.Inventory
	Outbox    *report.Outbox
	Speech    *speech.System
	Carry     *carry.System
	Use       *use.System
	Desk      *dialog.Desk
	Targets   *target.System
	// MenuOf gives the entries that a creature's script puts in its menu.
	MenuOf menu.Provider

	lastWeapons *ecs.Map[LastWeapon]
}

// gestures are the animations of a human body, by the words that clients send.
var gestures = map[string]int{"bow": 32, "salute": 33}

// Gesture has a player bow or salute.
func (s *System) Gesture(player ecs.Entity, name string) {
	const frames = 5
	switch action, known := gestures[strings.ToLower(name)]; {
	case s.Store.IsDead(player):
		s.Speech.TellCliloc(player, dead, "")
	case !known:
		s.Speech.Tell(player, "The only gestures are to bow and to salute.")
	case !s.Inventory.Worn(player, template.LayerMount).IsZero():
		s.Speech.Tell(player, "You cannot do that while riding.")
	case s.Kinds.BodyType(s.Store.Mobile.Get(player).Body) != template.BodyHuman:
		s.Speech.Tell(player, "You cannot do that in this shape.")
	default:
		s.Outbox.Near(s.Store.Position.Get(player).Place(), speech.Range, report.Animation{Of: player, Action: action, Frames: frames, Repeats: 1})
	}
}

// UseOn uses an item, and points the cursor that it gives at a mobile or an item.
func (s *System) UseOn(player, item ecs.Entity, on components.Serial) {
	if !s.Store.Item.Has(item) || !s.Use.Reads(player, item) {
		s.Speech.Tell(player, "You do not have that within reach.")
		return
	}
	s.Targets.Cancel(player)
	s.Use.DoubleClick(player, item)
	cursor, open := s.Targets.Pending(player)
	if !open {
		s.Speech.Tell(player, "That cannot be used on anyone.")
		return
	}
	s.Outbox.To(player, report.CursorCancelled{})
	s.Targets.Answer(player, target.Reply{ID: cursor, Serial: on})
}
