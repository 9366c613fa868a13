package components

import "moonstone/engine/ecs"

// CombatMaps is the part of a Store that holds fights, death and skills.
type CombatMaps struct{}

func registerCombat(*ecs.World) CombatMaps { return CombatMaps{} }

func (s *Store) declareSavedCombat() {}
