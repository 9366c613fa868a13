// Package displays fills in each player's HUD.
package displays

import (
	"moonstone/content/menudef"
	"moonstone/content/problem"
	"moonstone/content/template"
	"moonstone/lua/script"
	"moonstone/shard/feature"
	"moonstone/systems/command"
	"moonstone/systems/hud"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "displays", Install: install, Lua: declare, Packets: packets}

func install(w *feature.World) {
	huds := feature.Provide(w, hud.New(feature.Fill(w, hud.Config{ViewRange: w.Settings.Ultima.World.ViewRange})))
	feature.Get[*command.System](w).MustRegister(huds.Commands()...)
	// Unknown words are only warnings at a start, for the sake of other games' files, but one typo can blank the HUD.
	w.OnReload(func(*template.Catalog) feature.Change {
		return feature.Change{Object: func(found problem.List) problem.List { return menudef.UnknownWords(found).Beyond(huds.Problems) }}
	})
	scripts := feature.Get[*script.Host](w)
	w.EachTick(feature.HUD, func() { huds.Tick(scripts.BeginTurn) })
}
