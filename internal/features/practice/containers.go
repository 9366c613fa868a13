package practice

import (
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/systems/inventory"
	"moonstone/systems/reach"
	"moonstone/systems/use"
)

// snoop takes a double click on another mobile's backpack, or on a bag that is seen in it.
func (s *System) snoop(click use.Click) bool {
	player, container := click.Player, click.On
	if !s.Kinds.Traits(container).Container || !s.Reach.IsAnothers(player, container) || s.Reach.IsGhost(player) ||
		s.Inventory.Layer(s.Inventory.Outermost(container)) != template.LayerBackpack || !s.using.Reads(player, container) {
		return false
	}
	fn := s.hookOf(snooping, snoopHook)
	if fn.IsNil() {
		return false
	}
	if s.Reach.IsLocked(container) {
		s.Speech.Tell(player, "That is locked.")
		return true
	}
	s.call(player, fn, s.Host.SerialValue(player), s.Host.SerialValue(s.Inventory.Holder(container)), s.Host.SerialValue(container))
	return true
}

// showContents opens a container for a player who may have no right to it, and reports false if it is out of reach.
func (s *System) showContents(player, container ecs.Entity) bool {
	if !s.Store.Playing(player) || !s.Kinds.Traits(container).Container || s.Reach.IsGhost(player) {
		return false
	}
	s.Reach.Glimpse(player, container)
	if s.Reach.CheckUse(player, container) != reach.Granted {
		return false
	}
	s.Windows.Open(player, container)
	return true
}

// opening is a door or a container that a player is about to open.
type opening use.Click

// staysShut asks the scripts about an opening that nothing else would refuse.
func (s *System) staysShut(click use.Click) bool {
	if !s.beforeOpen.Heard() || !s.wouldOpen(click.Player, click.On) {
		return false
	}
	inReach := func() bool { return s.Reach.CheckUse(click.Player, click.On) == reach.Granted }
	byHand := inReach() // and not from afar, by a spell
	return s.beforeOpen.Ask(opening(click)) || !s.Store.Item.Has(click.On) || !s.Condition.IsAlive(click.Player) || byHand && !inReach()
}

func (s *System) wouldOpen(player, item ecs.Entity) bool {
	switch {
	case s.Reach.IsGhost(player):
		return false
	case s.using.AsDoor(item):
		return !s.Store.Door.Get(item).Open && s.Reach.Unlocks(player, item)
	}
	return s.Kinds.Traits(item).Container && !s.Reach.Refuses(inventory.Access{Act: inventory.Open, Player: player, Container: item}).Refused()
}
