package api

// StaffSystems is the systems behind commands and the ambience.
type StaffSystems struct{}

type staffState struct{}

func (h *Host) staffModules() []module { return nil }
