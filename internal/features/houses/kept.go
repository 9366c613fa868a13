package houses

import (
	"fmt"

	"moonstone/engine/ecs"
	"moonstone/systems/carry"
	"moonstone/systems/inventory"
	"moonstone/systems/use"
)

// tally is what a house keeps. What is in a locked-down container counts among the lockdowns.
type tally struct{ lockdowns, secures, secured int }

func (s *System) count(h *house) (t tally) {
	for _, item := range s.itemsIn(h) {
		switch k := s.kept.Get(item); {
		case k == nil:
		case k.Secure:
			t.secures++
			t.secured += s.Inventory.LoadIn(item).Items
		default:
			t.lockdowns += s.Inventory.LoadOf(item).Items
		}
	}
	return t
}

// isKept reports whether an item is locked down or secure.
func (s *System) isKept(item ecs.Entity) bool { return !s.keeperOf(item).IsZero() }

// isFixed keeps scripts, and so food, scissors and crafts, from using up or moving what belongs to a house.
func (s *System) isFixed(item ecs.Entity) bool {
	return s.isKept(item) || s.houses.Has(item) || s.fittings.Has(item)
}

func (s *System) refusesLift(lift carry.Handling) string {
	switch {
	case !s.isKept(lift.Item):
		return ""
	case s.kept.Get(lift.Item).Secure:
		return "That is secure, and stays where it is."
	}
	return "That is locked down."
}

// refusesWriting leaves a locked-down book or map to those who could release it.
func (s *System) refusesWriting(click use.Click) string {
	if s.isKept(click.On) && s.authority(s.of(click.On), click.Player) < CoOwner {
		return fmt.Sprintf("That is locked down, and only the house's %s can change it.", andAbove[CoOwner])
	}
	return ""
}

func (s *System) liesInHouse(item ecs.Entity) bool {
	return !s.of(item).IsZero() && !s.fittings.Has(item)
}

// refusesAccess lets nobody who is kept out of a house deal with anything in it, whatever gap a wall has.
func (s *System) refusesAccess(access inventory.Access) inventory.Refusal {
	e, k := s.of(access.Container), s.kept.Get(access.Container)
	why := s.keepsOut(e, access.Player)
	switch {
	case why != "" || k == nil || access.Act == inventory.See:
	case s.authority(e, access.Player) < k.Access:
		why = fmt.Sprintf("That opens only for the house's %s.", andAbove[k.Access])
	case access.Act == inventory.Put && !k.Secure:
		why = s.refusesLockdowns(s.houses.Get(e), s.Inventory.LoadOf(access.Item).Items)
	}
	return inventory.Refusal{Text: why}
}

func (s *System) refusesLockdowns(h *house, more int) string {
	if most := s.kindOf(h).lockdowns; s.count(h).lockdowns+more > most {
		return fmt.Sprintf("The house has room for no more than %d locked-down things.", most)
	}
	return ""
}

// refusesKeeping is why a player may not change how an item is kept.
func (s *System) refusesKeeping(player, item ecs.Entity) string {
	e := s.of(player)
	if e.IsZero() {
		return "You must be in your house to do that."
	}
	if why := s.refusesOrder(e, player, CoOwner); why != "" {
		return why
	}
	switch k := s.kept.Get(item); {
	case !s.Store.Item.Has(item):
		return "Only things can be kept."
	case s.of(item) != e:
		return "That must lie in this house, and not in a container."
	case k == nil && !s.Kinds.Traits(item).Movable:
		return "That stays where it is in any case."
	case k != nil && s.authority(e, player) < k.Access:
		return fmt.Sprintf("That is for the house's %s alone.", andAbove[k.Access])
	}
	return ""
}

func (s *System) lockDown(player, item ecs.Entity) string {
	if why := s.refusesKeeping(player, item); why != "" {
		return why
	}
	if s.kept.Has(item) {
		return "That is kept already. Release it first."
	}
	if why := s.refusesLockdowns(s.houses.Get(s.of(item)), s.Inventory.LoadOf(item).Items); why != "" {
		return why
	}
	s.fix(item, kept{Access: Friend})
	return ""
}

// secure also changes who may open a container that is secure already.
func (s *System) secure(player, item ecs.Entity, access Rank) string {
	if why := s.refusesKeeping(player, item); why != "" {
		return why
	}
	e, k := s.of(item), s.kept.Get(item)
	switch h := s.houses.Get(e); {
	case !s.Kinds.Traits(item).Container:
		return "Only a container can be secure."
	case access > s.authority(e, player):
		return "You could not open it yourself."
	case (k == nil || !k.Secure) && s.count(h).secures >= s.kindOf(h).secures:
		return fmt.Sprintf("The house has room for no more than %d secure containers.", s.kindOf(h).secures)
	}
	s.fix(item, kept{Secure: true, Access: max(access, Stranger)})
	return ""
}

func (s *System) fix(item ecs.Entity, how kept) {
	s.kept.Set(item, how)
	s.Store.Decay.Remove(item)
	s.Store.Spawned.Remove(item) // or its region could take it back
	s.Inventory.Restyle(item)
}

func (s *System) release(player, item ecs.Entity) string {
	if why := s.refusesKeeping(player, item); why != "" {
		return why
	}
	if !s.kept.Has(item) {
		return "That is neither locked down nor secure."
	}
	s.Trading.Amend(s.of(item))
	s.kept.Remove(item)
	s.Inventory.PutDown(item, s.Store.Position.Get(item).Place()) // its decay starts again
	s.Inventory.Restyle(item)
	return ""
}
