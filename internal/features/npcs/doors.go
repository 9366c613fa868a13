package npcs

import (
	"moonstone/engine/ecs"
	"moonstone/engine/tick"
	"moonstone/shard/feature"
	"moonstone/systems/hook"
	"moonstone/systems/pathing"
)

var onNPCUse = hook.Named("on_npc_use")

// leaveToScript has a door whose script has on_npc_use opened by that, and not by the engine. The walker may be
// inside a script's call, so the hook is posted: once, however many steps it tries in the tick.
func leaveToScript(w *feature.World) func(pathing.Knock) bool {
	var last struct {
		door ecs.Entity
		at   tick.Count
	}
	store, clock, hooks := w.Store, w.Clock, w.Hooks
	return func(k pathing.Knock) bool {
		if !hooks.Has(k.Door, onNPCUse) {
			return false
		}
		if last.door != k.Door || last.at != clock.Now() {
			last.door, last.at = k.Door, clock.Now()
			hooks.Post(k.Door, onNPCUse, store.SerialOf(k.NPC))
		}
		return true
	}
}
