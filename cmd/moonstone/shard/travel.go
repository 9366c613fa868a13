package shard

import "moonstone/systems/region"

func (s *Shard) wireTravel() {
	s.Regions = region.NewIndex(s.config.Catalog.Regions)
	s.Borders = region.NewBorders(s.Regions, s.Store, s.Space, s.Outbox, s.Speech, s.Scripts)
}

func (s *Shard) tickTravel() { s.Borders.Tick() }

// beginTravel follows the loading of the scripts. fresh is true in a new world.
func (s *Shard) beginTravel(fresh bool) {}
