package components

import (
	"time"

	"moonstone/engine/ecs"
)

// Player makes a mobile a character of an account.
type Player struct {
	AccountID uint64
	Slot      uint8 // its place in the account's list
	// LeftAt is where the character comes back. It counts only while the character has no Position.
	LeftAt Position
	// StepDue is the time, on the world's clock, from which the next step is on pace.
	StepDue time.Duration `saved:"no"`
}

// Playing reports whether e is a player's character in the world.
func (s *Store) Playing(e ecs.Entity) bool { return s.Player.Has(e) && s.Position.Has(e) }
