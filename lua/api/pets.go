package api

// PetSystems is the systems behind pets and stables.
type PetSystems struct{}

func (h *Host) petModules() []module { return nil }
