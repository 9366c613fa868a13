// Package players keeps the accounts' characters, and what each of them sees.
package players

import (
	"moonstone/content/template"
	"moonstone/shard/feature"
	"moonstone/systems/clients"
	"moonstone/systems/factory"
	"moonstone/systems/roster"
	"moonstone/systems/visibility"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "players", Install: install, Lua: declare, Packets: packets}

func install(w *feature.World) {
	characters := feature.Provide(w, roster.New(w.Store, w.Space, feature.Get[*factory.Factory](w), w.Hooks, start(w, w.Catalog)))
	characters.Rules = w.Rules
	views := feature.Provide(w, visibility.New(w.Store, w.Kinds, w.Space, w.Workers, w.Settings.Ultima.World.ViewRange))
	w.OnRestore(characters.Restore)
	w.OnReload(func(next *template.Catalog) feature.Change {
		return feature.Change{Commit: func() { characters.SetStart(start(w, next)) }}
	})
	w.EachTick(feature.Visibility, views.Tick, w.Space.ClearChanges)

	options := clients.Options{Server: w.Server, Log: w.Log, RoleOf: w.RoleOf, Greeting: w.Greeting, Pacer: w.Hooks.(clients.Pacer)}
	served := feature.Provide(w, clients.New(options, feature.Fill(w, clients.Systems{})))
	views.OnWalk.Listen(func(walk visibility.Walk) { served.ShareStep(walk.Change, walk.Mobile) })
	w.EachTick(feature.PacketsIn, served.Read)
	w.EachTick(feature.PlayerActions, served.Act)
	w.EachTick(feature.PacketsOut, served.Write)
}
