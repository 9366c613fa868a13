package menu

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/systems/dialog"
	"moonstone/systems/report"
)

// tokensPerMenu is more than a menu has rows, so that no token of one menu is good for the next.
const tokensPerMenu = 64

// Pointer is what a browser says is under its pointer: a mobile or an item, or else a tile.
type Pointer struct {
	// Epoch is the browser's own count of its requests, which every answer repeats.
	Epoch  uint32
	Serial components.Serial
	// At and Graphic name land or a static. With Miss, or beyond the view range, At gives only a direction.
	At      geo.Point
	Graphic uint16
	Miss    bool
	Screen  Screen
}

// popup is a menu as the browser's target menu.
type popup struct {
	dialog.Ending
	menu  *menu
	epoch uint32
}

func (p *popup) Show(id uint32) report.Report {
	shown := report.TargetMenu{Epoch: p.epoch}
	for i, e := range p.menu.entries {
		shown.Rows = append(shown.Rows, report.TargetRow{
			Token: id*tokensPerMenu + uint32(i), Cliloc: e.Cliloc, Label: e.Label, Description: e.Description, Group: e.Group, Icon: e.Icon,
			Grey: e.Disabled, Danger: e.Danger,
		})
	}
	return shown
}

func (*popup) Replaces(dialog.Offer) bool { return false }

// Point answers a browser's request for its target menu. Either way the last menu is discarded.
func (s *System) Point(player ecs.Entity, p Pointer) {
	closed := func(why Reason) { s.Outbox.To(player, report.TargetMenuClosed{Epoch: p.Epoch, Reason: string(why)}) }
	s.Close(player, Cancelled)
	var m *menu
	if sel, ok := s.selectionAt(player, p); ok && s.Scripts.TargetingEnabled(player) {
		m = s.gather(sel)
	}
	switch {
	case !s.Scripts.TargetingEnabled(player):
		closed(ProviderDisabled)
	case m == nil:
		closed(TargetChanged)
	case len(m.entries) == 0:
		s.Outbox.To(player, report.TargetMenu{Epoch: p.Epoch})
	default:
		m.pinned = m.Serial != 0 && s.Desk.Holder(m.Target) != player
		m.hide = func(why Reason) {
			s.Desk.Close(player, dialog.ByServer, dialog.Is[*popup])
			closed(why)
		}
		s.Desk.Open(player, dialog.Source{}, &popup{s.ending(m), m, p.Epoch})
		s.begin(m)
		s.watch(m)
	}
}

func (s *System) selectionAt(player ecs.Entity, p Pointer) (sel Selection, ok bool) {
	from := s.Store.Position.Get(player).Place()
	sel = Selection{Player: player, Place: geo.Place{Facet: from.Facet, Point: p.At}, screen: &p.Screen}
	switch {
	case p.Serial != 0:
		sel.Target = s.Store.Find(p.Serial)
	case p.Miss || !from.Within(sel.Place, dialog.RangeMax):
		sel.Kind = Sky
	default:
		sel.Kind = World
		sel.Place, ok = s.Targets.Tile(sel.Place, p.Graphic)
		return sel, ok
	}
	return sel, true
}

// popupOf is the id of the player's target menu, if it is of that epoch, or else 0.
func (s *System) popupOf(player ecs.Entity, epoch uint32) uint32 {
	if id, offer, count := dialog.Oldest[*popup](s.Desk, player); count > 0 && offer.(*popup).epoch == epoch {
		return id
	}
	return 0
}

// ChooseRow checks a choice from the target menu of an epoch, and carries it out. Valid or not, it uses that menu up.
func (s *System) ChooseRow(player ecs.Entity, epoch, token uint32) {
	id := s.popupOf(player, epoch)
	index := int(token - id*tokensPerMenu)
	if p, ok := dialog.Answer(s.Desk, player, id, func(p *popup) bool { return offered(p.menu.entries, index) }); ok {
		s.carryOut(p.menu, p.menu.entries[index])
	}
}

// Dismiss closes the target menu of an epoch. A reason that a browser cannot have counts as Cancelled.
func (s *System) Dismiss(player ecs.Entity, epoch uint32, why Reason) {
	if why != Pause && why != InputReleased {
		why = Cancelled
	}
	if s.popupOf(player, epoch) != 0 {
		s.Close(player, why)
	}
}
