// Package talk carries speech, and what the shard tells a player.
package talk

import (
	"moonstone/shard/feature"
	"moonstone/systems/speech"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "talk", Install: install, Lua: declare, Packets: packets}

func install(w *feature.World) {
	feature.Provide(w, speech.New(w.Store, w.Kinds, w.Space, w.Outbox, w.Hooks)).Rules = w.Rules
}
