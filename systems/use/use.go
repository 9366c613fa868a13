// Package use decides what comes of a double click, and of stepping on an item.
package use

import (
	"strconv"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/event"
	"moonstone/systems/bank"
	"moonstone/systems/door"
	"moonstone/systems/hook"
	"moonstone/systems/inventory"
	"moonstone/systems/kind"
	"moonstone/systems/reach"
	"moonstone/systems/report"
	"moonstone/systems/space"
	"moonstone/systems/speech"
	"moonstone/systems/window"
)

// The client's texts.
const (
	dead                     = 1019048
	doorLocked               = 502503
	checkNotInBank, bankFull = 1047026, 500390
	checkCashed              = 1042763
)

// Config is what the system works with.
type Config struct {
	Store     *components.Store
	Kinds     *kind.Registry
	Space     *space.Space
	Inventory *inventory.Inventory
	Reach     *reach.Rules
	Windows   *window.System
	Doors     *door.System
	Bank      *bank.System
	Outbox    *report.Outbox
	Speech    *speech.System
	Scripts   hook.Scripts
}

// System uses things on behalf of players.
type System struct {
	Config
	// UseMobile offers each double click on a mobile, and UseItem each on an item within reach that its
	// script has let pass. An answer of true stands in for what would happen.
	UseMobile, UseItem event.Question[Click, bool]
	// BeforeReach offers each double click on an item, even one that is out of reach or another's. An answer of true takes it.
	BeforeReach event.Question[Click, bool]
	// OnUse tells of a double click on an item within reach, just before its script is asked.
	OnUse event.Signal[Click]
	// OnUseMobile tells of a double click on a mobile in view, before UseMobile is asked.
	OnUseMobile event.Signal[Click]
	// OnStep follows a player's step, if the scripts of the items there have left the player in place.
	OnStep event.Signal[ecs.Entity]

	// Deprecated: listen to UseMobile.
	Ride func(player, e ecs.Entity) bool
}

// Click is a player's double click.
type Click struct{ Player, On ecs.Entity }

// New makes the system.
func New(config Config) *System {
	s := &System{Config: config}
	s.forwardToCallbacks()
	return s
}

// Reads reports whether a player may be told e's name: it is perceived and has been shown, or it is
// worn by someone who is.
func (s *System) Reads(player, e ecs.Entity) bool {
	if s.Reach.OnShow(player, e) {
		e = s.Inventory.Parent(e)
	}
	return s.Reach.Perceives(player, e) && s.Windows.Exposes(player, e)
}

// ReadsMobile is Reads for what only a mobile has, such as a status bar.
func (s *System) ReadsMobile(player, e ecs.Entity) bool {
	return s.Store.Mobile.Has(e) && s.Reads(player, e)
}

// DoubleClick uses a mobile or an item. An item's on_use goes first, and may stand in for the usual
// action. Of a ghost's clicks, scripts hear only those on fixed things, such as a shrine or a gate.
func (s *System) DoubleClick(player, e ecs.Entity) {
	if s.Store.Item.Has(e) {
		s.useItem(player, e, s.Reach.CheckUse)
		return
	}
	if s.OnUseMobile.Heard() && s.ReadsMobile(player, e) {
		s.OnUseMobile.Emit(Click{player, e})
	}
	if !s.UseMobile.Ask(Click{player, e}) {
		s.Paperdoll(player, e)
	}
}

// FromAfar is DoubleClick on an item that a player need only perceive.
func (s *System) FromAfar(player, item ecs.Entity) {
	s.useItem(player, item, func(player, item ecs.Entity) reach.Verdict {
		if s.Reach.Perceives(player, item) {
			return reach.Granted
		}
		return reach.Denied
	})
}

func (s *System) useItem(player, e ecs.Entity, reaches func(player, item ecs.Entity) reach.Verdict) {
	switch {
	case s.BeforeReach.Ask(Click{player, e}):
		return
	case !s.Windows.Exposes(player, e):
	case s.Reach.OnlyGlimpses(player, e):
		s.Speech.Tell(player, inventory.NotYours.Text)
		return
	case reaches(player, e) != reach.Granted:
		reaches(player, e).Explain(player, s.Speech)
		return
	case !s.Reach.IsGhost(player) || s.Store.Position.Has(e) && !s.Kinds.Traits(e).Movable:
		s.OnUse.Emit(Click{player, e})
		if answer := s.Scripts.Ask(e, hook.Use, s.Store.SerialOf(player)); answer == hook.Yes || answer == hook.Waits {
			return
		}
	}
	if !s.Windows.Exposes(player, e) || reaches(player, e) != reach.Granted {
		return
	}
	if s.UseItem.Ask(Click{player, e}) {
		return
	}
	switch {
	case s.Reach.IsGhost(player):
		s.Speech.TellCliloc(player, dead, "")
	case s.AsDoor(e):
		s.swing(player, e)
	case s.Kinds.Is(e, template.CheckID):
		s.cash(player, e)
	case !s.Kinds.Traits(e).Container:
		if s.Store.Decoration.Has(e) && !s.Scripts.Has(e, hook.Use) {
			s.Speech.Tell(player, "Using that does nothing on this shard.")
		}
	case s.Reach.Admits(inventory.Access{Act: inventory.Open, Player: player, Container: e}, s.Speech):
		s.Windows.Open(player, e)
	}
}

// Paperdoll shows a player the picture of a mobile in view that has a human body.
func (s *System) Paperdoll(player, e ecs.Entity) {
	if mobile := s.Store.Mobile.Get(e); mobile != nil && s.Kinds.BodyType(mobile.Body) == template.BodyHuman {
		s.Outbox.To(player, report.Paperdoll{Of: e})
	}
}

// DoorAhead uses the door that a player faces.
func (s *System) DoorAhead(player ecs.Entity) {
	if ahead := s.Doors.Ahead(player); !ahead.IsZero() {
		s.DoubleClick(player, ahead)
	}
}

// AsDoor reports whether an item is a door. One that has only been laid on the ground is hung there first.
func (s *System) AsDoor(item ecs.Entity) bool {
	if at := s.Store.Position.Get(item); at != nil && !s.Store.Door.Has(item) && s.Kinds.Traits(item).Door {
		s.Doors.Hang(item, at.Place(), s.Store.Item.Get(item).Graphic)
	}
	return s.Store.Door.Has(item)
}

func (s *System) swing(player, e ecs.Entity) {
	switch {
	case s.Store.Door.Get(e).Open:
		if !s.Doors.Close(e) {
			s.Speech.Tell(player, "Someone is standing in the doorway.")
		}
	case s.Reach.Unlocks(player, e):
		s.Doors.Force(e)
	default:
		s.Speech.TellCliloc(player, doorLocked, "")
	}
}

// SetLocked locks or unlocks a door, a container or anything that a key is cut for, and reports false for any other item.
func (s *System) SetLocked(item ecs.Entity, locked bool) bool {
	switch {
	case s.AsDoor(item):
		return s.Doors.SetLocked(item, locked)
	case !s.Kinds.Traits(item).Container && components.ValueOf(s.Store.Props, item)[reach.LockProp] == nil:
		return false
	case locked:
		s.Store.Locked.Set(item, true)
	default:
		s.Store.Locked.Remove(item)
	}
	s.Inventory.Restyle(item)
	return true
}

func (s *System) cash(player, check ecs.Entity) {
	switch worth := s.Bank.Worth(check); s.Bank.Cash(player, check) {
	case bank.Ok:
		s.Speech.TellCliloc(player, checkCashed, strconv.Itoa(worth))
	case bank.NotInBank:
		s.Speech.TellCliloc(player, checkNotInBank, "")
	case bank.BankFull:
		s.Speech.TellCliloc(player, bankFull, "")
	}
}
