// Package luakit is what the Lua modules of several built-in features share.
package luakit

import (
	"moonstone/lua/script"
	"moonstone/systems/inventory"
	"moonstone/systems/props"
	"moonstone/systems/space"
	"moonstone/systems/speech"
)

// Kit is the host of scripts, with the systems that most modules use. A feature embeds it beside its own
// systems, and has feature.Fill give them all.
type Kit struct {
	*script.Host
	Space     *space.Space
	Inventory *inventory.Inventory
	Speech    *speech.System
	Props     *props.System
}
