package players

import (
	"moonstone/lua/script"
	"moonstone/net/uo"
	"moonstone/shard/feature"
	"moonstone/systems/clients"
)

// packets hands the paperdoll's Quests button to the scripts, in which quests are written.
func packets(w *feature.World, t *clients.Table) {
	scripts := feature.Get[*script.Host](w)
	clients.Intercept(t, func(c *clients.Client, p uo.Button) bool {
		if p.Kind != uo.ButtonQuests || !scripts.Hears(questsRequested) {
			return false // a shard with no quests says so
		}
		scripts.Emit(c.Player(), questsRequested, nil)
		return true
	})
}
