package api

// TradeSystems is the systems behind shops, trainers and parties.
type TradeSystems struct{}

func (h *Host) tradeModules() []module { return nil }
