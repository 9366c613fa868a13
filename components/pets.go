package components

import "moonstone/engine/ecs"

// PetMaps is the part of a Store that holds pets and stables.
type PetMaps struct{}

func registerPets(*ecs.World) PetMaps { return PetMaps{} }

func (s *Store) declareSavedPets() {}
