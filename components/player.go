package components

import (
	"time"

	"moonstone/engine/ecs"
	"moonstone/engine/store/record"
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

var _ = builtIn(func(s *Store) {
	s.Player = Declare(s, Declaration[Player]{Name: "player", Version: 1, Fields: func(f *record.Fields, v *Player) {
		record.Int(f, "account", &v.AccountID)
		record.Int(f, "slot", &v.Slot)
		record.Group(f, "left_at", &v.LeftAt, PositionFields)
	}})
})

// Playing reports whether e is a player's character in the world.
func (s *Store) Playing(e ecs.Entity) bool { return s.Player.Has(e) && s.Position.Has(e) }
