package components

import "moonstone/engine/ecs"

// TradeMaps is the part of a Store that holds shops, trainers and parties.
type TradeMaps struct{}

func registerTrade(*ecs.World) TradeMaps { return TradeMaps{} }

func (s *Store) declareSavedTrade() {}
