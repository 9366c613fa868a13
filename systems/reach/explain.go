package reach

import (
	"moonstone/engine/ecs"
	"moonstone/systems/speech"
)

// Explain tells a player who is only badly placed why the verdict is a refusal.
func (v Verdict) Explain(player ecs.Entity, voice *speech.System) {
	const tooFar, unseen = 500446, 500237 // the client's texts
	switch v {
	case TooFar:
		voice.TellCliloc(player, tooFar, "")
	case OutOfSight:
		voice.TellCliloc(player, unseen, "")
	}
}
