package api

// CombatSystems is the systems behind fights, death and skills.
type CombatSystems struct{}

func (h *Host) combatModules() []module { return nil }
