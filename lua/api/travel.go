package api

import "moonstone/content/problem"

// TravelSystems is the systems behind travel and regions.
type TravelSystems struct{}

type travelState struct{}

func (h *Host) travelModules() []module { return nil }

func (h *Host) loadTravel() problem.List { return nil }
