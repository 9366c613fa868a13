package api

import (
	"moonstone/systems/command"
	"moonstone/systems/effect"
)

// StaffSystems is the systems behind commands and the ambience.
type StaffSystems struct {
	Commands *command.System
	Effects  *effect.System
}

type staffState struct{}

func (h *Host) staffModules() []module { return nil }
