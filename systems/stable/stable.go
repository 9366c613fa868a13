// Package stable boards players' mounts. A stabled pet only leaves the world: it is the same entity
// when it is claimed, with all its components.
package stable

import (
	"cmp"
	"slices"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/systems/attention"
	"moonstone/systems/bank"
	"moonstone/systems/pet"
)

// Result is how an operation ends.
type Result uint8

// The results.
const (
	Ok Result = iota
	NotAPet
	NotYours
	TooFar
	Dying
	Full
	NoGold
	NoPlayer
	BadIndex
	Failed
	results
)

// ResultNames is the members of StableResultType in Lua.
var ResultNames = [results]string{
	Ok: "Ok", NotAPet: "NotAPet", NotYours: "NotYours", TooFar: "TooFar", Dying: "Dying",
	Full: "Full", NoGold: "NoGold", NoPlayer: "NoPlayer", BadIndex: "BadIndex", Failed: "Failed",
}

// System is the stables, which are one for the whole world. Its rules are those of Pets.
type System struct {
	Store *components.Store
	Pets  *pet.System
	Bank  *bank.System
	// Attention lets one of several stablemasters answer.
	Attention attention.Guard
}

// Of lists a player's stabled pets, the longest there first.
func (s *System) Of(player ecs.Entity) []ecs.Entity {
	pets := slices.DeleteFunc(slices.Clone(s.Pets.Of(player)), func(e ecs.Entity) bool { return !s.Store.Stabled.Has(e) })
	slices.SortStableFunc(pets, func(a, b ecs.Entity) int { return cmp.Compare(s.ticket(a), s.ticket(b)) })
	return pets
}

func (s *System) ticket(e ecs.Entity) uint32 { return s.Store.Stabled.Get(e).Ticket }

// Stable takes in a mount that stands beside its owner, for the fee.
func (s *System) Stable(player, e ecs.Entity) Result {
	rules := &s.Pets.Rules.Stables
	switch {
	case !s.Store.Playing(player):
		return NoPlayer
	case !s.Pets.Kinds.Mobile(e).Saddle().Set || !s.Store.Position.Has(e) || s.Pets.IsSummoned(e):
		return NotAPet
	case !s.Pets.Owns(player, e):
		return NotYours
	case !s.Store.Position.Get(e).Place().Within(s.Store.Position.Get(player).Place(), rules.LeadRange):
		return TooFar
	case s.Store.IsDead(e) || s.Store.Stats.Get(e).Hits.Now <= 0:
		return Dying
	case len(s.Of(player)) >= rules.PetsMax:
		return Full
	}
	if result := s.Bank.Charge(player, rules.Fee); result != bank.Ok {
		return NoGold
	}
	s.Pets.Board(e)
	return Ok
}

// Claim brings out the pet at a place in the list, counted from 1. The template guards against a list
// that has changed since it was read. It fails for a player with no room for another follower.
func (s *System) Claim(player ecs.Entity, place int, template string) Result {
	stabled := s.Of(player)
	switch {
	case !s.Store.Playing(player):
		return NoPlayer
	case place < 1 || place > len(stabled) || s.TemplateOf(stabled[place-1]) != template:
		return BadIndex
	case !s.Pets.HasRoom(player, stabled[place-1]):
		return Failed
	}
	s.Pets.SetDown(stabled[place-1])
	return Ok
}

// TemplateOf is the id of a pet's template.
func (s *System) TemplateOf(e ecs.Entity) string {
	return s.Store.Symbols.ID(s.Store.Mobile.Get(e).Template)
}
