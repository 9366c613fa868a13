package api

import (
	"moonstone/content/problem"
	"moonstone/systems/region"
)

// TravelSystems is the systems behind travel and regions.
type TravelSystems struct {
	Regions *region.Index
	Borders *region.Borders
}

type travelState struct{}

func (h *Host) travelModules() []module { return h.regionModules() }

func (h *Host) loadTravel() problem.List { return nil }
