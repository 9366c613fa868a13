package pet

import (
	"slices"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
)

// SetOrder gives a pet its order, which is about the target or else about its owner.
func (s *System) SetOrder(e ecs.Entity, order components.Order, target ecs.Entity) {
	pet := s.Store.Pet.Edit(e)
	if pet.Order, pet.Target = order, s.Store.SerialOf(target); pet.Target == 0 {
		pet.Target = pet.Owner
	}
}

// CallOff takes back a pet's order to kill.
func (s *System) CallOff(e ecs.Entity) {
	if pet := s.Store.Pet.Get(e); pet != nil && pet.Order == components.OrderKill {
		s.SetOrder(e, components.OrderFollow, ecs.Entity{})
	}
}

// IsFriend reports whether e is a pet that has the player as a friend.
func (s *System) IsFriend(e, player ecs.Entity) bool {
	pet := s.Store.Pet.Get(e)
	return pet != nil && slices.Contains(pet.Friends, s.Store.SerialOf(player))
}

// SetFriend makes a player a pet's friend, or no longer one, and reports whether that changed anything.
func (s *System) SetFriend(e, player ecs.Entity, friend bool) bool {
	if !s.Store.Pet.Has(e) || !s.Store.Player.Has(player) || player == s.OwnerOf(e) || s.IsFriend(e, player) == friend {
		return false
	}
	pet, serial := s.Store.Pet.Edit(e), s.Store.SerialOf(player)
	pet.Friends = slices.DeleteFunc(pet.Friends, func(other components.Serial) bool {
		return other == serial || s.Store.Find(other).IsZero()
	})
	if friend && len(pet.Friends) >= s.Rules.Pets.FriendsMax {
		return false
	}
	if friend {
		pet.Friends = append(pet.Friends, serial)
	}
	return true
}

// takesOrdersFrom reports whether e is a pet in the world that takes orders and food from the player.
func (s *System) takesOrdersFrom(e, player ecs.Entity) bool {
	return s.Owns(player, e) || s.Store.Playing(player) && s.Store.Position.Has(e) && s.IsFriend(e, player)
}

// Accompany brings along the pets that were keeping to an owner who has just jumped from one place to another.
func (s *System) Accompany(owner ecs.Entity, from, to geo.Place) {
	for _, e := range s.Of(owner) {
		pet, at := s.Store.Pet.Get(e), s.Store.Position.Get(e)
		keeps := pet.Order == components.OrderFollow || pet.Order == components.OrderGuard || pet.Order == components.OrderCome
		if keeps && pet.Target == pet.Owner && at != nil && at.Place().Within(from, s.Rules.Pets.TravelRange) {
			s.Movement.Teleport(e, to)
		}
	}
}

// SetDown brings a pet that was ridden or stabled into the world, following its owner, who may have left it.
func (s *System) SetDown(e ecs.Entity) {
	owner := s.OwnerOf(e)
	at := s.Store.Player.Get(owner).LeftAt
	if now := s.Store.Position.Get(owner); now != nil {
		at = *now
	}
	s.SetOrder(e, components.OrderFollow, owner)
	s.Store.Stabled.Remove(e)
	if s.Space.Contains(at.Place()) {
		s.Space.Put(e, components.PositionAt(at.Place(), at.Facing))
		s.Condition.StartRegeneration(e)
		s.showFollowers(owner)
	} else { // the terrain has changed under an owner who is away
		s.Board(e)
	}
}

// Board puts a pet in the stables, after the others of its owner's that are there.
func (s *System) Board(e ecs.Entity) {
	var last uint32
	for _, other := range s.owned[s.Store.Pet.Get(e).Owner] {
		if stabled := s.Store.Stabled.Get(other); stabled != nil {
			last = max(last, stabled.Ticket)
		}
	}
	s.Store.Fallen.Remove(e)
	s.Store.Stabled.Set(e, components.Stabled{Ticket: last + 1})
	s.Space.Take(e)
	s.showFollowers(s.OwnerOf(e))
}
