package components

import "moonstone/engine/ecs"

// MechanicMaps is the part of a Store that holds the scripts' own components and the native behaviours.
type MechanicMaps struct{}

func registerMechanics(*ecs.World) MechanicMaps { return MechanicMaps{} }

func (s *Store) declareSavedMechanics() {}
