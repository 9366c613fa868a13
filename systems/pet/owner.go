package pet

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/tick"
	"moonstone/systems/space"
)

// Result is how a change of owner ends.
type Result uint8

// The results.
const (
	Ok Result = iota
	NotAnNPC
	NotTamable
	AlreadyOwned
	TooManyFollowers
	NoPlayer
	results
)

// ResultNames is the members of PetResultType in Lua.
var ResultNames = [results]string{
	Ok: "Ok", NotAnNPC: "NotAnNpc", NotTamable: "NotTamable", AlreadyOwned: "AlreadyOwned", TooManyFollowers: "TooManyFollowers",
	NoPlayer: "NoPlayer",
}

// Tame makes a wild creature a player's. Skill and distance are the caller's to check.
func (s *System) Tame(player, e ecs.Entity) Result {
	_, tamable := s.Taming(e)
	switch {
	case !s.Store.Playing(player):
		return NoPlayer
	case !s.Store.Mind.Has(e) || !s.Store.Position.Has(e):
		return NotAnNPC
	case !tamable || s.IsSummoned(e):
		return NotTamable
	case s.Store.Pet.Has(e):
		return AlreadyOwned
	case !s.HasRoom(player, e):
		return TooManyFollowers
	}
	s.own(e, player)
	return Ok
}

// Transfer hands a living pet to another player. Its friends and its bond do not go with it.
func (s *System) Transfer(from, e, to ecs.Entity) Result {
	switch {
	case !s.Store.Playing(from) || !s.Store.Playing(to) || from == to:
		return NoPlayer
	case !s.Store.Pet.Has(e) || !s.Store.Position.Has(e) || s.Store.IsDead(e):
		return NotAnNPC
	case !s.Owns(from, e):
		return AlreadyOwned
	case !s.HasRoom(to, e):
		return TooManyFollowers
	}
	s.own(e, to)
	return Ok
}

// Release sets a pet free, and reports false if it is not the player's.
func (s *System) Release(player, e ecs.Entity) bool {
	owns := s.Owns(player, e)
	if owns {
		s.free(e)
	}
	return owns
}

// PropChanged gives an NPC in the world the owner that a script has named in its prop, or sets it free.
func (s *System) PropChanged(e ecs.Entity, key string) {
	if key != ownerKey {
		return
	}
	named, _ := s.Props.Get(e, ownerKey).(float64)
	pet := s.Store.Pet.Get(e)
	if pet == nil && named == 0 || pet != nil && named == float64(pet.Owner) || !s.Store.Mind.Has(e) || !s.Store.Position.Has(e) {
		return
	}
	if owner := s.Store.Find(components.Serial(named)); float64(s.Store.SerialOf(owner)) == named && s.Store.Player.Has(owner) {
		s.own(e, owner)
	} else if pet != nil {
		s.free(e)
	}
}

// own makes a creature a player's, and ends all that moved it while it was wild.
func (s *System) own(e, player ecs.Entity) {
	s.unlist(e)
	s.Store.Spawned.Remove(e)
	s.Store.Home.Remove(e)
	s.Store.Stray.Remove(e)
	s.Store.Wander.Remove(e)
	s.Store.Patrol.Remove(e)
	s.Store.Follow.Remove(e)
	s.Store.Chase.Remove(e)
	s.Store.Flee.Remove(e)
	owner := s.Store.SerialOf(player)
	s.Store.Pet.Set(e, components.Pet{Owner: owner, Order: components.OrderFollow, Target: owner, Loyalty: uint8(s.Rules.Pets.LoyaltyMax)})
	s.Props.Impose(e, ownerKey, float64(owner))
	s.list(e)
	s.scheduleHunger(e, 0)
	s.Space.Note(e, space.Restyled|space.Vitals) // it has its owner's notoriety, and its owner's bar lets it be renamed
}

// free makes a stray of a pet in the world.
func (s *System) free(e ecs.Entity) {
	s.unlist(e)
	s.Store.Pet.Remove(e)
	s.Props.Set(e, ownerKey, nil)
	at, tiles := s.Store.Position.Get(e).Point(), s.Rules.Pets.StrayRange
	s.Store.Home.Set(e, components.HomeIn(geo.Rect{
		X1: max(0, at.X-tiles), Y1: max(0, at.Y-tiles), X2: at.X + tiles, Y2: at.Y + tiles,
	}))
	s.Store.Stray.Set(e, components.Stray{Until: s.Clock.Time().Add(s.Rules.Pets.StrayHours.Duration()).Unix()})
	s.Space.Note(e, space.Restyled|space.Vitals)
	s.scheduleVanishing(e)
}

func (s *System) scheduleVanishing(e ecs.Entity) {
	s.vanishing.Add(tick.Count(s.Store.Stray.Get(e).Until), e) // by the calendar
}

// orphan deals with a pet whose owner is no more.
func (s *System) orphan(e ecs.Entity) {
	if s.Store.Position.Has(e) {
		s.free(e)
		return
	}
	s.unlist(e)
	s.Store.Pet.Remove(e) // or Forget would look through the things of an owner who is half destroyed
	s.Factory.Delete(e)
}
