package script

import (
	"fmt"

	"moonstone/lua/vm"
)

// crash passes on a panic in a system that a script called. The system's change may be half made, so
// the world must neither go on nor be saved, just as when the tick itself calls that system.
func (h *Host) crash(failure *vm.Error, goStack string) {
	h.crashed = true
	panic(fmt.Errorf("%w\nThis is a fault of Moonstone, not of the script. Nothing since the last checkpoint is saved.\n%s\n%s",
		failure, failure.Traceback, goStack))
}

// Crashed reports whether a system has panicked in a script's call. The world must then not be saved.
func (h *Host) Crashed() bool { return h.crashed }
