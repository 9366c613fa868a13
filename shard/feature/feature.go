// Package feature is how a part of the game plugs into a shard. See docs/adding-a-feature.md.
package feature

import (
	"io/fs"
	"time"

	"github.com/rs/zerolog"

	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/content/template"
	"moonstone/engine/terrain"
	"moonstone/engine/terrain/generate"
	"moonstone/engine/tick"
	"moonstone/lua/script"
	"moonstone/net/server"
	"moonstone/systems/clients"
	"moonstone/systems/hook"
	"moonstone/systems/kind"
	"moonstone/systems/report"
	"moonstone/systems/space"
)

// Feature is one part of the game. A shard makes many worlds, for instance to try out a reload, so a
// feature keeps its state in what Install provides, and never in a variable of its package.
type Feature struct {
	Name string
	// Install declares the feature's components, provides its systems, listens to the events of the
	// features before it, and takes its places in the tick. It runs once for a world, which is still empty.
	Install func(w *World)
	// Packets enters the feature's packets in and reports out. It runs once, after every Install, and
	// begins by getting its systems with Get or Fill.
	Packets func(w *World, t *clients.Table)
	// Lua, if set, declares the feature's modules, hooks and events to the scripts. It runs after every Install, and
	// again for each reload, so what it makes belongs to one load. It has its systems from Get or Fill, and does not
	// call them yet: where only the reference is wanted, they are blank.
	Lua func(w *World, h *script.Host)
}

// Setup is what a world was started with.
type Setup struct {
	// Settings are those at the start. The rules of the moment are World.Rules.
	Settings settings.Settings
	// Catalog is the templates at the start. Those of the moment are in the kind.Registry.
	Catalog *template.Catalog
	// Files is the shard folder.
	Files fs.FS
	// CreateFile, if set, writes a file of the shard folder that does not exist yet.
	CreateFile func(name string, data []byte) error
	Log        zerolog.Logger
	// Start is the calendar time of the first tick.
	Start time.Time
	// Saved is false in a world that is thrown away, such as a test's.
	Saved bool

	Atlas   *terrain.Atlas
	Terrain template.Terrain
	// Doors are those of the generated towns. With FindDoors, the maps are to be searched for door frames.
	Doors     []generate.Door
	FindDoors bool
	// Docks, if set, lists those of generated terrain. Any goroutine may call it; the first call searches the coast.
	Docks func() []generate.Dock

	// Server is nil in a world with no clients.
	Server *server.Server
	// RoleOf is an account's role.
	RoleOf func(account uint64) components.Role
	// Greeting is told to each player on entering the world.
	Greeting []string

	// RequestReload has the content read again. Any goroutine may call it.
	RequestReload func()
}

// World is a shard as its features see it while they plug in. No system holds it: each is given what it uses.
type World struct {
	Setup

	// The systems that nearly every feature needs. The others are had by Get or Fill.
	Clock   *tick.Clock
	Store   *components.Store
	Kinds   *kind.Registry
	Space   *space.Space
	Outbox  *report.Outbox
	Workers *tick.Workers
	Hooks   hook.Scripts

	// Rules is [rules] of the settings. A reload overwrites it, so keep the pointer and never a copy.
	Rules *settings.Rules

	// Fresh is set at the start if there is no saved world, or if it is new to this terrain.
	Fresh bool

	systems registry
	steps   [stages][]func()
	life    Life
}
