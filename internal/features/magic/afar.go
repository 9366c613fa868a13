package magic

import (
	"moonstone/engine/ecs"
	"moonstone/systems/hook"
	"moonstone/systems/use"
)

// afarMax is how many uses from afar may wait for the scripts' turn to end. More are refused.
const afarMax = 256

// CanUseFromAfar reports whether a player perceives an item that a double click does something to,
// and that no other mobile carries.
func (s *System) CanUseFromAfar(player, item ecs.Entity) bool {
	if !s.Store.Playing(player) || !s.Store.Item.Has(item) || !s.Reach.Perceives(player, item) || !s.Use.Windows.Exposes(player, item) {
		return false
	}
	if holder := s.Inventory.Holder(item); holder != player && s.Store.Mobile.Has(holder) {
		return false
	}
	traits := s.Kinds.Traits(item)
	return traits.Container || traits.Door || s.Store.Door.Has(item) || s.Use.Scripts.Has(item, hook.Use)
}

// UseFromAfar has a player use such an item once no script is running.
func (s *System) UseFromAfar(player, item ecs.Entity) bool {
	if len(s.afar) >= afarMax || !s.CanUseFromAfar(player, item) {
		return false
	}
	s.afar = append(s.afar, use.Click{Player: player, On: item})
	return true
}

func (s *System) useFromAfar() {
	clicks := s.afar
	s.afar = nil
	for _, click := range clicks {
		if s.CanUseFromAfar(click.Player, click.On) {
			s.Use.FromAfar(click.Player, click.On)
			s.Use.Windows.KeepFromAfar(click.Player, click.On)
		}
	}
}
