// Package settings reads moonstone.toml.
//
// A setting is declared once, as a field below. Its tags give its key, its default as TOML, its
// bounds and one line of help; a field with no default is a pointer that stays nil until set. After
// a change, `go test ./content/settings -update` rewrites the shipped file and docs/settings.md.
package settings

import "moonstone/engine/geo"

// File is the name of the settings file in a shard folder.
const File = "moonstone.toml"

// Settings is the whole of moonstone.toml.
type Settings struct {
	Server    Server    `toml:"server"`
	World     World     `toml:"world"`
	Network   Network   `toml:"network"`
	Storage   Storage   `toml:"storage"`
	Travel    Travel    `toml:"travel"`
	Scripting Scripting `toml:"scripting"`
	Ultima    Ultima    `toml:"ultima"`
}

// Server is how the shard meets the outside.
type Server struct {
	Name           string `toml:"name" default:"\"Moonstone\"" range:"1,32" help:"The name in the client's list of shards."`
	Listen         string `toml:"listen" default:"\"127.0.0.1:2593\"" form:"address" help:"Where UO clients connect."`
	Advertise      string `toml:"advertise" default:"\"\"" help:"The host or host:port by which players reach a shard behind NAT or in a container. Empty: the address that the client reached."`
	Web            string `toml:"web" default:"\"127.0.0.1:8593\"" form:"address" help:"Where the web server listens."`
	UODir          string `toml:"uo_dir" default:"\"\"" help:"The folder with the UO client's map files. Empty: the terrain is generated."`
	CreateAccounts *bool  `toml:"create_accounts" help:"Whether an unknown account is created at its first login. Unset: only when listening on loopback, with no advertised address beyond it."`
	RemoteMetrics  bool   `toml:"remote_metrics" default:"false" help:"Whether other machines and proxies may read /metrics, and pprof if it is on."`
	Pprof          bool   `toml:"pprof" default:"false" help:"Whether the web server has Go's profiler, at /debug/pprof/."`
}

// World is the simulation, and where players enter it.
type World struct {
	Seed          uint64    `toml:"seed" default:"1" help:"The seed of the generated terrain and of every random choice."`
	TickMS        int       `toml:"tick_ms" default:"25" range:"1,1000" help:"The length of a tick, in milliseconds."`
	Workers       int       `toml:"workers" default:"0" range:"0,1024" help:"How many goroutines share a tick's parallel work. 0: one per core."`
	AlwaysAwake   bool      `toml:"always_awake" default:"false" help:"Whether NPCs think even with no player near."`
	MaxEntities   int       `toml:"max_entities" default:"5000000" range:"1000,1000000000" help:"The number of mobiles and items past which a script that creates one fails."`
	StartMap      geo.Facet `toml:"start_map" default:"\"felucca\"" help:"The facet on which new characters start."`
	StartLocation geo.Point `toml:"start_location" default:"\"(1337, 1999, 5)\"" help:"Where new characters start: by default, beside the Britain moongate."`
	StartingItems []string  `toml:"starting_items" default:"[\"shirt\", \"long_pants\", \"shoes\", \"dagger\", \"bread_loaf\", \"apple\"]" help:"The item templates that a new character wears or carries."`
}

// Scripting is the budgets of Lua.
type Scripting struct {
	MaxInstructionsPerResume int `toml:"max_instructions_per_resume" default:"150000" range:"1000,2000000000" help:"The instructions that a hook may run before it returns or waits."`
	MaxInstructionsPerChunk  int `toml:"max_instructions_per_chunk" default:"10000000" range:"1000,2000000000" help:"The instructions that a file may run while it loads."`
	MaxInstructionsPerTick   int `toml:"max_instructions_per_tick" default:"1000000" range:"1000,2000000000" help:"The instructions that thinks may run in one tick; timers and other hooks get as many each. The rest wait their turn."`
	MaxStringLength          int `toml:"max_string_length" default:"16777216" range:"1024,1073741824" help:"The longest string that a script may build, in bytes."`

	ReloadOnSave bool `toml:"reload_on_save" default:"true" help:"Reload the scripts and templates when a file of theirs changes. The command reload works either way."`
}

// Ultima is the rules of the game.
type Ultima struct {
	NPCs        NPCs        `toml:"npcs"`
	World       UltimaWorld `toml:"world"`
	LineOfSight LineOfSight `toml:"line_of_sight"`
	Spawns      Spawns      `toml:"spawns"`
}

// NPCs is how often NPCs think, and how much of a tick they may take.
type NPCs struct {
	ThinkIntervalMS int `toml:"think_interval_ms" default:"500" range:"50,60000" help:"The time between two thinks of an awake NPC, in milliseconds."`
	SenseRange      int `toml:"sense_range" default:"8" range:"1,24" help:"The distance in tiles at which on_mobile_in_range fires."`
	ThinksPerTick   int `toml:"thinks_per_tick" default:"20000" range:"1,10000000" help:"The most thinks in one tick. Past it, NPCs think less often."`
	PathWorkPerTick int `toml:"path_work_per_tick" default:"50000" range:"100,100000000" help:"The work that path searches may do in one tick. Past it, searches wait their turn."`
}

// UltimaWorld is what players see of the world.
type UltimaWorld struct {
	ViewRange int `toml:"view_range" default:"18" range:"5,24" help:"How many tiles away a player sees mobiles and items."`
}

// LineOfSight is the limit of sight.
type LineOfSight struct {
	MaxDistance int `toml:"max_distance" default:"25" range:"1,25" help:"The distance in tiles beyond which nothing is in sight."`
}

// Spawns is how spawn regions start.
type Spawns struct {
	InitialFill bool `toml:"initial_fill" default:"true" help:"Whether a region's first spawn goes straight to its max."`
}

// Start is where new characters enter the world.
func (w World) Start() geo.Place { return geo.Place{Point: w.StartLocation, Facet: w.StartMap} }
