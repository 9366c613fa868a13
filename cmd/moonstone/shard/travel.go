package shard

func (s *Shard) wireTravel() {}

func (s *Shard) tickTravel() {}

// beginTravel follows the loading of the scripts. fresh is true in a new world.
func (s *Shard) beginTravel(fresh bool) {}
