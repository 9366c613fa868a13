// Package mobiles keeps the state of players and NPCs alike, and moves them.
package mobiles

import (
	"moonstone/content/template"
	"moonstone/shard/feature"
	"moonstone/systems/condition"
	"moonstone/systems/movement"
	"moonstone/systems/props"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "mobiles", Install: install, Lua: declare, Packets: packets}

func install(w *feature.World) {
	states := feature.Provide(w, condition.New(w.Store, w.Kinds, w.Space, w.Clock, w.Outbox, feature.Get[*props.System](w)))
	states.Rules = w.Rules
	feature.Provide(w, movement.New(w.Store, w.Kinds, w.Space, w.Clock))
	w.OnRestore(states.Restore)
	w.EachTick(feature.States, states.Tick)

	applied := *w.Rules
	w.OnReload(func(*template.Catalog) feature.Change {
		return feature.Change{Commit: func() {
			if applied != *w.Rules {
				applied = *w.Rules
				states.FollowRules()
			}
		}}
	})
}
