package players

import (
	"moonstone/net/uo"
	"moonstone/shard/feature"
	"moonstone/systems/clients"
)

// packets hands the paperdoll's Quests button to the scripts, in which quests are written.
func packets(w *feature.World, t *clients.Table) {
	tellScripts := questsButton(w)
	clients.Intercept(t, func(c *clients.Client, p uo.Button) bool {
		return p.Kind == uo.ButtonQuests && tellScripts(c.Player()) // otherwise the shard says that it has no quests
	})
}
