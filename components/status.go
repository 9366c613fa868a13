package components

import (
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
)

// StatusMaps is the part of a Store that holds the conditions of mobiles and of the sky.
type StatusMaps struct {
	Needs    *ecs.Map[Needs]
	Criminal *ecs.Map[Criminal]
	Murders  *ecs.Map[Murders]
	Poison   *ecs.Map[Poison]
	Ambience *ecs.Map[Ambience]
	Lamp     *ecs.Map[Lamp]
}

func registerStatus(w *ecs.World) StatusMaps {
	return StatusMaps{
		Needs:    ecs.Register[Needs](w, "needs"),
		Criminal: ecs.Register[Criminal](w, "criminal"),
		Murders:  ecs.Register[Murders](w, "murders"),
		Poison:   ecs.Register[Poison](w, "poison"),
		Ambience: ecs.Register[Ambience](w, "ambience"),
		Lamp:     ecs.Register[Lamp](w, "lamp"),
	}
}

// Needs is how well fed and watered a mobile is, from 0 to Sated. One without it is sated.
type Needs struct{ Hunger, Thirst uint8 }

// Sated is the most that a need can be met.
const Sated = 20

// Criminal flags a mobile until a time, in Unix seconds.
type Criminal struct{ Until int64 }

// Murders counts the innocents that a mobile has killed: in all, and of late.
type Murders struct{ Kills, ShortTerm int32 }

// Poison is on a mobile that is poisoned. The weakest level is 0.
type Poison struct{ Level uint8 }

// Ambience is what scripts have put in place of the natural light, seasons and weather. It is on
// the entity that stands for the world.
type Ambience struct {
	LightSet bool
	Light    uint8
	Facets   [geo.Facets]FacetAmbience
}

// FacetAmbience is one facet's part of an Ambience.
type FacetAmbience struct {
	SeasonSet    bool
	Season       uint8 // numbered as on the wire
	Weather      uint8 // likewise
	WeatherUntil int64 // in Unix seconds
}

// Lamp is what an item's on_darkness was last told.
type Lamp struct{ Dark bool }
