package reach

import (
	"moonstone/engine/ecs"
	"moonstone/systems/speech"
)

// Allows is Explain, and reports whether the verdict is Granted.
//
// Deprecated: compare with Granted, and call Explain.
func (v Verdict) Allows(player ecs.Entity, voice *speech.System) bool {
	v.Explain(player, voice)
	return v == Granted
}
