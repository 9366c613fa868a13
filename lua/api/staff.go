package api

import (
	"moonstone/systems/ambience"
	"moonstone/systems/command"
	"moonstone/systems/effect"
)

// StaffSystems is the systems behind commands, effects and the ambience.
type StaffSystems struct {
	Commands *command.System
	Effects  *effect.System
	Ambience *ambience.System
}

func (h *Host) staffModules() []module { return []module{h.commandsModule(), h.effectModule()} }
