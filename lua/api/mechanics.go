package api

import (
	"moonstone/content/problem"
)

// MechanicSystems is the systems behind the scripts' own components and the native behaviours.
type MechanicSystems struct{}

func (h *Host) mechanicModules() []module {
	return []module{h.ecsModule(), h.spawnsModule(), h.worldPaths()}
}

// mechanicState is what one load of the scripts has declared. The data is in the world.
type mechanicState struct {
	components map[string]*component // by name; see Host.components
	// promised is what the declarations of a pending load will add to the world.
	promised  struct{ components, columns int }
	systems   []*system
	leader    int // the system that goes first in the next tick
	observers int
	early     []attachment // whose components may not all have been declared yet
	spawns    []string     // the ids of the regions defined
	spawned   int          // the sum of their maxima
	loaded    bool
}

// loadMechanics follows the scripts' top levels.
func (h *Host) loadMechanics() problem.List {
	m := &h.mechanics
	m.loaded = true
	for _, a := range m.early {
		h.Attach(a.entity, a.listed)
	}
	m.early = nil
	return h.checkTemplates()
}
