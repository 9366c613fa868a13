// Package feature is how a part of the game plugs into a shard. See docs/adding-a-feature.md.
package feature

import (
	"io/fs"

	"github.com/rs/zerolog"

	"moonstone/components"
	"moonstone/content/problem"
	"moonstone/content/settings"
	"moonstone/content/template"
	"moonstone/engine/event"
	"moonstone/engine/terrain"
	"moonstone/engine/terrain/generate"
	"moonstone/net/server"
)

// Feature is one part of the game. A shard makes many worlds, for instance to try out a reload, so a
// feature keeps its state in what Install provides, and never in a variable of its package.
type Feature struct {
	Name string
	// Install declares the feature's components, provides its systems, listens to the events of the
	// features before it, and takes its places in the tick. It runs once for a world, which is still empty.
	Install func(w *World)
}

// Setup is what a world was started with.
type Setup struct {
	Settings settings.Settings
	// Catalog is the templates at the start. Those of the moment are in the kind.Registry.
	Catalog *template.Catalog
	// Files is the shard folder.
	Files fs.FS
	// CreateFile, if set, writes a file of the shard folder that does not exist yet.
	CreateFile func(name string, data []byte) error
	Log        zerolog.Logger
	// Saved is false in a world that is thrown away, such as a test's.
	Saved bool

	Atlas   *terrain.Atlas
	Terrain template.Terrain
	// Doors are those of the generated towns. With FindDoors, the maps are to be searched for door frames.
	Doors     []generate.Door
	FindDoors bool

	// Server is nil in a world with no clients.
	Server *server.Server
	// RoleOf is an account's role.
	RoleOf func(account uint64) components.Role
	// Greeting is told to each player on entering the world.
	Greeting []string

	// RequestReload has the content read again. Any goroutine may call it.
	RequestReload func()
}

// World is a shard as its features see it while they install themselves. No system holds it.
type World struct {
	Setup

	// Restored follows the loading of a saved world, for what a system keeps beside its components.
	Restored event.Signal[Start]
	// Furnishing comes next, in any world, and before the scripts load.
	Furnishing event.Signal[Start]
	// Begun follows the loading of the scripts.
	Begun event.Signal[Start]
	// Checking gathers what is wrong with the content: at a start, before a reload, and for moonstone check.
	Checking event.Signal[*problem.List]
	// Reloading gathers what a reload changes. Its listeners run beside the tick, so they must not touch the world.
	Reloading event.Signal[*Reload]
	// Closing comes before the last save.
	Closing event.Signal[struct{}]

	systems registry
	steps   [stages][]func()
}

// Start says how a world begins.
type Start struct {
	// Fresh means that there is no saved world, or that it is new to this terrain.
	Fresh bool
}
