package movement

import (
	"slices"
	"time"

	"moonstone/engine/ecs"
	"moonstone/engine/geo"
)

// The time that a client takes over one tile, on foot. A rider takes half.
const (
	WalkTime = 400 * time.Millisecond
	RunTime  = 200 * time.Millisecond
)

// stepsInFlight is how far a client walks ahead of the server's answers. After a hitch in the network
// that many steps arrive together, so that much time may be saved up, and no more.
const stepsInFlight = 5

// Walk handles a player's request for a step, and reports whether it is granted. A request in
// another direction than the player faces only turns.
//
// Only the clock gives back the time that a granted step costs: a refusal resets nothing.
func (s *System) Walk(player ecs.Entity, d geo.Direction, running bool) bool {
	at := s.store.Position.Get(player)
	if at.Facing != d {
		return s.Turn(player, d)
	}
	now, due := s.clock.Elapsed(), s.store.Player.Get(player).StepDue
	to, outcome := s.overTerrain(at, s.store.Mobile.Get(player), d)
	if outcome != Moved || due > now || s.BeforeStep.Ask(Stride{player, d, running}) {
		return false
	}
	cost := WalkTime
	if running {
		cost = RunTime
	}
	if s.Rides(player) {
		cost /= 2
	}
	s.store.Player.Get(player).StepDue = max(due, now-stepsInFlight*cost) + cost
	s.space.Step(player, to, d, running)
	return true
}

// Rides reports whether a player is on a mount.
func (s *System) Rides(player ecs.Entity) bool {
	worn := s.store.Contents.Get(player)
	return worn != nil && slices.ContainsFunc(*worn, s.store.Saddle.Has)
}
