package use

import (
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/systems/hook"
	"moonstone/systems/space"
)

// overhead is how far above a mobile's feet an item may be and still be walked through.
const overhead = 14

// Stepped runs on_move_over for the items that a player has just stepped on, until one moves the player away.
func (s *System) Stepped(player ecs.Entity) {
	place := s.Store.Position.Get(player).Place()
	if s.Scripts.Any(hook.MoveOver) {
		s.moveOver(player, place)
	}
	if at := s.Store.Position.Get(player); at != nil && at.Place() == place {
		s.OnStep.Emit(player)
	}
}

func (s *System) moveOver(player ecs.Entity, place geo.Place) {
	for _, item := range s.underfoot(place, hook.MoveOver) {
		if s.Store.Position.Get(player).Place() != place {
			return
		}
		if at := s.Store.Position.Get(item); at != nil && at.Place().Within(place, 0) {
			s.Scripts.Ask(item, hook.MoveOver, s.Store.SerialOf(player))
		}
	}
}

// Settle posts on_npc_move_over for the items on which NPCs have ended this tick's steps.
func (s *System) Settle() {
	if !s.Scripts.Any(hook.NPCMoveOver) {
		return
	}
	for _, change := range s.Space.Changes() {
		if change.What&(space.Stepped|space.Jumped) != space.Stepped || !s.Store.Mind.Has(change.Entity) {
			continue
		}
		if place := s.Store.Position.Get(change.Entity).Place(); place != change.From.Place() {
			for _, item := range s.underfoot(place, hook.NPCMoveOver) {
				s.Scripts.Post(item, hook.NPCMoveOver, s.Store.SerialOf(change.Entity))
			}
		}
	}
}

// underfoot lists the items with a hook that a mobile at the place touches.
func (s *System) underfoot(place geo.Place, name hook.Name) (items []ecs.Entity) {
	for _, item := range s.Space.Facet(place.Facet).Items.Sector(place.Point) {
		if int(item.X) != place.X || int(item.Y) != place.Y {
			continue
		}
		if z := int(item.Z); s.Scripts.Has(item.Entity, name) && z <= place.Z+overhead && z+s.Kinds.Traits(item.Entity).Height >= place.Z {
			items = append(items, item.Entity)
		}
	}
	return items
}
