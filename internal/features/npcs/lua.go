package npcs

import (
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/shard/feature"
	"moonstone/systems/factory"
	"moonstone/systems/hook"
	"moonstone/systems/movement"
	"moonstone/systems/pathing"
	"moonstone/systems/report"
	"moonstone/systems/sense"
)

// host is what the feature has for one load of the scripts.
type host struct {
	luakit.Kit
	Factory  *factory.Factory
	Outbox   *report.Outbox
	Movement *movement.System
	Pathing  *pathing.System
	Senses   *sense.Senses

	ahead       *lookahead
	pendingNPCs pendingNPCs
}

func declare(w *feature.World, _ *script.Host) {
	h := feature.Fill(w, host{})
	h.ahead = &lookahead{store: h.Store, senses: h.Senses, paths: h.Pathing} // idle, for a program that wires its systems by hand
	h.Declare(h.npcModule(), script.Module{Name: "world", Functions: h.worldPaths()})
	h.DeclareHooks(
		script.Hook{Name: onNPCUse, Of: script.Items, Params: script.Params(script.Integer("npc")),
			Help: "An NPC that opens doors has met this shut one on its way. The hook opens it, in place of the engine."},
		script.Hook{Name: hook.Think, Of: script.NPCs, Help: "Runs every think_interval_ms while the NPC is awake."},
		script.Hook{Name: hook.Spawn, Of: script.NPCs, Help: "Runs once, when the NPC is made."},
		script.Hook{Name: hook.MobileInRange, Of: script.NPCs, Params: script.Params(script.Integer("other")),
			Help: "A mobile comes within sense_range."},
		script.Hook{Name: hook.PlayerInRange, Of: script.NPCs, Params: script.Params(script.Player),
			Help: "A player comes within sense_range. Unlike on_mobile_in_range, it costs nothing when NPCs meet."},
		script.Hook{Name: hook.Behaviour, Of: script.NPCs, Params: script.Params(script.Text("behaviour"), script.Text("event"), script.Any("other")),
			Help: "A native behaviour has news."},
	)
	declareRest(w)
	h.ahead = feature.Get[*lookahead](w)
}
