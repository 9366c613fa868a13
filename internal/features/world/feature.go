// Package world is what every other feature stands on: the clock, the store, templates, places, props, and
// the making and holding of things.
package world

import (
	"time"

	"moonstone/components"
	"moonstone/engine/overlay"
	"moonstone/engine/tick"
	"moonstone/lua/api"
	"moonstone/shard/feature"
	"moonstone/systems/factory"
	"moonstone/systems/inventory"
	"moonstone/systems/kind"
	"moonstone/systems/props"
	"moonstone/systems/report"
	"moonstone/systems/space"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "world", Install: install}

func install(w *feature.World) {
	set := w.Settings.World
	w.Clock = feature.Provide(w, tick.NewClock(w.Start, time.Duration(set.TickMS)*time.Millisecond))
	w.Store = feature.Provide(w, components.NewStore(set.Seed))
	w.Kinds = feature.Provide(w, kind.New(w.Store, w.Catalog, w.Atlas.Tiles()))
	w.Space = feature.Provide(w, space.New(w.Store, w.Kinds, w.Atlas, set.AlwaysAwake))
	w.Outbox = feature.Provide(w, report.NewOutbox(w.Space))

	kept := feature.Provide(w, props.New(w.Store))
	held := feature.Provide(w, inventory.New(w.Store, w.Kinds, w.Space))
	feature.Provide(w, factory.New(w.Store, w.Kinds, w.Space, held, w.Hooks)).OnSplit.Listen(func(parts factory.Parts) {
		kept.CountCopied(parts.Rest)
	})
	w.OnRestore(kept.Restore)

	// Scripts pay for the work that they cause.
	scripts := feature.Get[*api.Host](w)
	w.Space.OnRebake.Listen(func(overlay.Change) { scripts.ChargeRebake() })
	w.Space.OnItemSearch.Listen(scripts.ChargeLeaving)
}
