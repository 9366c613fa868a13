package pet

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/systems/space"
)

// Attend follows an owner's entering or leaving the world, which the pets then do too.
func (s *System) Attend(owner ecs.Entity) {
	s.dismountIfUnfit(owner)
	for _, e := range s.Of(owner) {
		s.keepWithOwner(e)
	}
}

// keepWithOwner puts a pet in or out of the world, as its owner is. One that is dying is left to fall.
func (s *System) keepWithOwner(e ecs.Entity) {
	switch {
	case !s.Store.Pet.Has(e):
	case !s.Rules.PetsLeaveWithOwner || s.Store.Playing(s.OwnerOf(e)):
		s.bringBack(e)
	case s.Store.Position.Has(e) && !s.Store.IsDead(e):
		s.CallOff(e)
		s.Store.Away.Set(e, components.Away{LeftAt: *s.Store.Position.Get(e)})
		s.Space.Take(e)
	}
}

// bringBack puts a pet that is away where it was, so that logging out moves none.
func (s *System) bringBack(e ecs.Entity) {
	if !s.Store.Away.Has(e) {
		return
	}
	at := s.Store.Away.Get(e).LeftAt
	s.Store.Away.Remove(e)
	if s.Space.Contains(at.Place()) {
		s.Space.Put(e, at)
		s.Condition.StartRegeneration(e)
	} else if !s.OwnerOf(e).IsZero() {
		s.SetDown(e)
	}
}

// Settle follows what has changed about owners and pets in a tick, and so comes after all that may change them.
func (s *System) Settle() {
	for _, change := range s.Space.Changes() {
		if change.What&(space.Restyled|space.Jumped) == 0 {
			continue
		}
		s.keepWithOwner(change.Entity) // raised for, or given to, an owner who is away
		if change.What&space.Restyled != 0 && s.Store.Player.Has(change.Entity) {
			s.dismountIfUnfit(change.Entity)
			s.showInColour(change.Entity)
		}
	}
}

// showInColour has the pets of one who looks different shown again, since they share the notoriety.
func (s *System) showInColour(owner ecs.Entity) {
	for _, e := range s.Of(owner) {
		if s.Store.Position.Has(e) {
			s.Space.Restyle(e)
		}
	}
}
