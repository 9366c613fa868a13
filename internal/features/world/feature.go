// Package world is what every other feature stands on: the clock, the store, templates, places, props, and
// the making and holding of things.
package world

import (
	"time"

	"moonstone/components"
	"moonstone/engine/overlay"
	"moonstone/engine/tick"
	"moonstone/lua/script"
	"moonstone/shard/feature"
	"moonstone/systems/factory"
	"moonstone/systems/inventory"
	"moonstone/systems/kind"
	"moonstone/systems/props"
	"moonstone/systems/report"
	"moonstone/systems/space"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "world", Install: install, Lua: declare}

const (
	// rebakeCost is the instructions that are taken from the scripts' turn for each solid item that comes or goes:
	// the next step and the next look there must bake its chunk again.
	rebakeCost = 4000
	// itemsPerInstruction is how many of a sector's items are passed over, to find one that leaves it,
	// for the cost of an instruction.
	itemsPerInstruction = 64
)

func install(w *feature.World) {
	set := w.Settings.World
	w.Clock = feature.Provide(w, tick.NewClock(w.Start, time.Duration(set.TickMS)*time.Millisecond))
	w.Store = feature.Provide(w, components.NewStore(set.Seed))
	w.Kinds = feature.Provide(w, kind.New(w.Store, w.Catalog, w.Atlas.Tiles()))
	w.Space = feature.Provide(w, space.New(w.Store, w.Kinds, w.Atlas, set.AlwaysAwake))
	w.Outbox = feature.Provide(w, report.NewOutbox(w.Space))

	kept := feature.Provide(w, props.New(w.Store))
	held := feature.Provide(w, inventory.New(w.Store, w.Kinds, w.Space))
	making := feature.Provide(w, factory.New(w.Store, w.Kinds, w.Space, held, w.Hooks))
	held.Rules, making.Rules = w.Rules, w.Rules
	making.OnSplit.Listen(func(parts factory.Parts) {
		kept.CountCopied(parts.Rest)
	})
	w.OnRestore(kept.Restore)

	// Scripts pay for the work that they cause.
	scripts := feature.Get[*script.Host](w)
	w.Space.OnRebake.Listen(func(overlay.Change) { scripts.VM.Surcharge(rebakeCost) })
	w.Space.OnItemSearch.Listen(func(items int) { scripts.VM.Surcharge(items / itemsPerInstruction) })
}
