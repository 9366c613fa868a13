package shard

import (
	"moonstone/engine/geo"
	"moonstone/systems/region"
	"moonstone/systems/travel"
)

func (s *Shard) wireTravel() {
	s.Regions = region.NewIndex(s.config.Catalog.Regions)
	s.Ambience.InDungeon = func(place geo.Place) bool { return s.Regions.At(place).Dungeon }
	s.Borders = region.NewBorders(s.Regions, s.Store, s.Space, s.Outbox, s.Speech, s.Scripts)
	s.Travel = travel.New(travel.Config{
		Settings: s.config.Settings.Travel, Store: s.Store, Kinds: s.Kinds, Space: s.Space, Factory: s.Factory,
		Movement: s.Movement, Effects: s.Effects, Speech: s.Speech, Log: s.config.Log,
	})
}

func (s *Shard) tickTravel() {
	s.Travel.Tick()
	s.Borders.Tick()
}

// beginTravel follows the loading of the scripts. fresh is true in a new world.
func (s *Shard) beginTravel(fresh bool) {
	if fresh {
		s.Travel.PlaceGates()
	}
}
