// Package dialogs asks players things: by gump, by target cursor and by prompt.
package dialogs

import (
	"moonstone/shard/feature"
	"moonstone/systems/dialog"
	"moonstone/systems/gump"
	"moonstone/systems/inventory"
	"moonstone/systems/prompt"
	"moonstone/systems/reach"
	"moonstone/systems/sense"
	"moonstone/systems/speech"
	"moonstone/systems/target"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "dialogs", Install: install, Lua: declare, Packets: packets}

func install(w *feature.World) {
	desk := feature.Provide(w, dialog.NewDesk(w.Store, w.Kinds, w.Outbox, feature.Get[*inventory.Inventory](w), feature.Get[*reach.Rules](w)))
	feature.Provide(w, gump.New(desk))
	feature.Provide(w, target.New(desk, w.Store, w.Kinds, w.Space, feature.Get[*sense.Senses](w), feature.Get[*speech.System](w)))
	feature.Provide(w, prompt.New(desk))
	w.EachTick(feature.Dialogs, desk.Tick)
}
