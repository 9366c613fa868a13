// Package items lets players reach, lift, drop and wear things, and has doors shut and litter decay.
package items

import (
	"moonstone/lua/script"
	"moonstone/shard/feature"
	"moonstone/systems/carry"
	"moonstone/systems/door"
	"moonstone/systems/expiry"
	"moonstone/systems/factory"
	"moonstone/systems/inventory"
	"moonstone/systems/reach"
	"moonstone/systems/speech"
	"moonstone/systems/visibility"
	"moonstone/systems/window"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "items", Install: install, Lua: declare, Packets: packets}

func install(w *feature.World) {
	held, making := feature.Get[*inventory.Inventory](w), feature.Get[*factory.Factory](w)
	doors := feature.Provide(w, door.New(w.Store, w.Space, w.Clock, feature.Get[*speech.System](w)))
	deadlines := feature.Provide(w, expiry.New(w.Store, w.Kinds, w.Space, w.Clock, held, making, feature.Get[*script.Host](w)))
	doors.Rules, deadlines.Rules = w.Rules, w.Rules
	reaching := feature.Provide(w, reach.New(w.Store, w.Kinds, w.Space, held, feature.Get[*visibility.System](w)))
	windows := feature.Provide(w, window.New(w.Store, w.Kinds, w.Space, held, reaching, w.Outbox))
	carrying := feature.Provide(w, carry.New(feature.Fill(w, carry.Config{})))

	making.OnDestroy.Listen(deadlines.Forget)
	w.OnRestore(carrying.Restore, deadlines.Restore, doors.Restore)
	w.EachTick(feature.Deadlines, doors.Tick, deadlines.Tick)
	w.EachTick(feature.Settling, carrying.Settle, deadlines.Settle, reaching.Settle)
	w.EachTick(feature.Windows, windows.Settle)
}
