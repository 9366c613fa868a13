package skill

import (
	"moonstone/components"
	"moonstone/content/settings"
)

// Room is RoomUnder for the default total.
//
// Deprecated: use RoomUnder, with Skills.TotalCap of settings.Rules.
func Room(skills components.Skills) int {
	return RoomUnder(settings.DefaultRules().Skills.TotalCap, skills)
}
