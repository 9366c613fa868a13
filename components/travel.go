package components

import "moonstone/engine/ecs"

// TravelMaps is the part of a Store that holds moongates.
type TravelMaps struct{}

func registerTravel(*ecs.World) TravelMaps { return TravelMaps{} }
