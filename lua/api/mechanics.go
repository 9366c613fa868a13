package api

import "moonstone/content/problem"

// MechanicSystems is the systems behind the scripts' own components and the native behaviours.
type MechanicSystems struct{}

func (h *Host) mechanicModules() []module { return nil }

type mechanicState struct{}

// loadMechanics follows the scripts' top levels.
func (h *Host) loadMechanics() problem.List { return nil }
