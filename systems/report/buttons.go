package report

import (
	"moonstone/components"
	"moonstone/engine/geo"
)

// Profile opens what has been written about a mobile.
type Profile struct {
	essential
	Of          components.Serial
	Title, Text string
}

// PartyPositions is where the others of a player's party are, for the world map.
type PartyPositions struct {
	ambient
	Members []Whereabouts
}

// Whereabouts is where a mobile is.
type Whereabouts struct {
	Who components.Serial
	At  geo.Place
}
