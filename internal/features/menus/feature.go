// Package menus offers context menus, and the actions that scripts register for them.
package menus

import (
	"moonstone/lua/script"
	"moonstone/shard/feature"
	"moonstone/systems/action"
	"moonstone/systems/command"
	"moonstone/systems/menu"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "menus", Install: install, Lua: declare, Packets: packets}

func install(w *feature.World) {
	scripts := Scripts{feature.Get[*script.Host](w)}
	menus := feature.Provide(w, menu.New(feature.Fill(w, menu.Config{Scripts: scripts, Providers: []menu.Provider{scripts.MenuEntries}})))
	feature.Provide(w, action.NewLoads(w.Start))
	feature.Get[*command.System](w).MustRegister(menus.Command())
	w.EachTick(feature.Dialogs, menus.Tick)
}
