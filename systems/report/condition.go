package report

import (
	"moonstone/components"
	"moonstone/engine/geo"
)

// WarMode tells a player that they have been put in or out of war mode.
type WarMode struct {
	essential
	On bool
}

// Skill is the new state of one of the player's skills.
type Skill struct {
	essential
	components.Skill
}

// Pathfind asks the player's client to walk to a point by itself.
type Pathfind struct {
	ambient
	To geo.Point
}
