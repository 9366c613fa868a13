package commands

import (
	"moonstone/net/uo"
	"moonstone/shard/feature"
	"moonstone/systems/clients"
	"moonstone/systems/command"
)

func packets(w *feature.World, t *clients.Table) {
	commands := feature.Get[*command.System](w)
	// Nobody hears a command. What is meant for a guild is never one.
	clients.Intercept(t, func(c *clients.Client, p uo.Speech) bool {
		return p.Type != uo.SpeechGuild && p.Type != uo.SpeechAlliance && commands.Hear(c.Player(), p.Text)
	})
}
