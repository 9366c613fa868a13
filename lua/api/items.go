package api

// ItemSystems is the systems behind items and the bank.
type ItemSystems struct{}

func (h *Host) itemModules() []module { return nil }
