package components

import "moonstone/engine/ecs"

// StatusMaps is the part of a Store that holds mobiles' conditions.
type StatusMaps struct{}

func registerStatus(*ecs.World) StatusMaps { return StatusMaps{} }
