package report

import (
	"moonstone/components"
	"moonstone/engine/ecs"
)

// Opponent is whom a player now fights: nobody, if it is zero.
type Opponent struct {
	essential
	Target ecs.Entity
}

// Swing is a blow aimed by or at a player.
type Swing struct {
	ambient
	Attacker, Defender ecs.Entity
}

// Damage is the hits that a mobile has just lost.
type Damage struct {
	ambient
	Victim ecs.Entity
	Amount int
}

// Poisoned says that a mobile has been poisoned or cured.
type Poisoned struct {
	essential
	Who ecs.Entity
}

// Stripped says that a corpse no longer wears an item.
type Stripped struct {
	essential
	Item components.Serial
}
