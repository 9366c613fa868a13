package practice

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/systems/report"
)

// arrow follows a mobile or an item for a player.
type arrow struct {
	target ecs.Entity
	tiles  int
	shown  arrowReport
}

type arrowReport struct {
	report.Essential
	on     bool
	at     geo.Point
	serial components.Serial
}

// locate is where a target is, if an arrow of that range can point there. Hidden staff are never found.
func (s *System) locate(player, target ecs.Entity, tiles int) (_ geo.Point, found bool) {
	from, to := s.Store.Position.Get(player), s.Store.Position.Get(s.Inventory.Holder(target))
	if mobile := s.Store.Mobile.Get(target); from == nil || to == nil || mobile != nil && mobile.IsStaff() && !s.Kinds.Shows(player, target) {
		return geo.Point{}, false
	}
	return to.Point(), from.Place().Within(to.Place(), tiles)
}

func (s *System) showArrow(player, target ecs.Entity, tiles int) bool {
	_, found := s.locate(player, target, tiles)
	if found {
		s.hideArrow(player)
		s.arrows[player] = &arrow{target: target, tiles: tiles}
	}
	return found
}

func (s *System) hideArrow(player ecs.Entity) bool {
	a := s.arrows[player]
	if a != nil && a.shown.on {
		s.Outbox.To(player, arrowReport{serial: a.shown.serial})
	}
	delete(s.arrows, player)
	return a != nil
}

// aimArrows keeps each arrow on its target. The players are independent, so their order does not matter.
func (s *System) aimArrows() {
	for player, a := range s.arrows {
		at, found := s.locate(player, a.target, a.tiles)
		if !found || s.Store.IsDead(player) {
			s.hideArrow(player)
			s.Speech.Tell(player, "You have lost the trail.")
		} else if now := (arrowReport{on: true, at: at, serial: s.Store.SerialOf(a.target)}); now != a.shown {
			a.shown = now
			s.Outbox.To(player, now)
		}
	}
}
