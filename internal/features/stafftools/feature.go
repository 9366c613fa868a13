// Package stafftools gives staff their commands.
package stafftools

import (
	"moonstone/engine/random"
	"moonstone/shard/feature"
	"moonstone/systems/command"
	"moonstone/systems/staff"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "stafftools", Install: install}

func install(w *feature.World) {
	set := w.Settings.World
	tools := feature.Fill(w, staff.Tools{Log: w.Log, EntitiesMax: set.MaxEntities, Dice: random.New(set.Seed, 0)})
	commands := feature.Get[*command.System](w)
	commands.MustRegister(tools.Commands()...)
	commands.RegisterDefaults(tools.PlacesCommand())
}
