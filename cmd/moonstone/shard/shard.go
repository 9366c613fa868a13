// Package shard wires the engine, the systems and the scripts into one running world. The commands
// and the end-to-end tests both start from here.
package shard

import (
	"cmp"
	"fmt"
	"io/fs"
	"runtime"
	"time"

	"github.com/rs/zerolog"

	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/content/template"
	"moonstone/engine/store"
	"moonstone/engine/tick"
	"moonstone/internal/systems/decor"
	"moonstone/lua/api"
	"moonstone/lua/vm"
	"moonstone/net/server"
	"moonstone/systems/behave"
	"moonstone/systems/door"
	"moonstone/systems/kind"
	"moonstone/systems/movement"
	"moonstone/systems/packetio"
	"moonstone/systems/pathing"
	"moonstone/systems/props"
	"moonstone/systems/report"
	"moonstone/systems/roster"
	"moonstone/systems/save"
	"moonstone/systems/sense"
	"moonstone/systems/space"
	"moonstone/systems/spawn"
	"moonstone/systems/speech"
	"moonstone/systems/think"
	"moonstone/systems/visibility"
)

// usualStart is later than 1970, since systems take a moment of 0 in Unix time to be long past.
var usualStart = time.Date(2026, time.January, 1, 12, 0, 0, 0, time.UTC)

// Config is all that a shard takes from outside: its content, terrain, clock, network and log.
type Config struct {
	Settings settings.Settings
	Catalog  *template.Catalog
	// Files is the shard folder.
	Files fs.FS
	// Scripts is the scripts' folder, and ScriptsName is what errors call it.
	Scripts     fs.FS
	ScriptsName string
	Land        Land
	// Start is the calendar time of the first tick. By default it is a fixed one, so that a run can be repeated.
	Start time.Time
	Log   zerolog.Logger
	// Print takes the scripts' print. By default it is logged.
	Print func(line string)
	// ScriptFailed, if set, hears of each failure of a script.
	ScriptFailed func(message string)

	// CreateFile, if set, writes a file of the shard folder that does not exist yet.
	CreateFile func(name string, data []byte) error

	// Store keeps the world between runs. A shard without one saves nothing.
	Store *store.File
	// Server brings the players. A shard without one has no clients.
	Server *server.Server
	// RoleOf is an account's role. By default all are plain players.
	RoleOf func(account uint64) components.Role
}

// Shard is a world and its systems. One goroutine owns it.
type Shard struct {
	api.Systems
	Scripts    *api.Host
	Roster     *roster.Roster
	Visibility *visibility.System
	Thinks     *think.System
	Clients    *packetio.System
	// Saver is nil in a shard without a store.
	Saver *save.System

	config   Config
	workers  *tick.Workers
	arrivals *sense.Arrivals
	phases   []tick.Phase
	whole    bool // it has begun, and is between two ticks
	closed   bool
	reloader reloader
	decor    *decor.System
	fairPlay
	// scriptless counts, by spawn region, those who were left out of the world for want of a script.
	scriptless map[string]int
	// allSpawns is the spawn regions of both terrains, as they were at the start.
	allSpawns []*template.Spawn
}

// New makes an empty world whose scripts have not run: see Begin. Close it when done.
func New(config Config) *Shard {
	set := config.Settings
	config.Start = cmp.Or(config.Start, usualStart)
	allSpawns := config.Catalog.Spawns
	config.Catalog = config.Catalog.For(config.Land.Terrain())
	s := &Shard{config: config, allSpawns: allSpawns, workers: tick.NewWorkers(cmp.Or(set.World.Workers, runtime.GOMAXPROCS(0)))}
	s.Scripts = api.NewHost(api.Options{
		Files: config.Scripts, Folder: config.ScriptsName, Seed: set.World.Seed, Log: config.Log, Print: config.Print, Failed: config.ScriptFailed,
		InstructionsPerTurn: set.Scripting.MaxInstructionsPerTick, EntitiesMax: set.World.MaxEntities, Terrain: config.Land.Terrain(),
		Limits: vm.Limits{
			InstructionsPerResume: set.Scripting.MaxInstructionsPerResume,
			InstructionsPerChunk:  set.Scripting.MaxInstructionsPerChunk,
			StringLength:          set.Scripting.MaxStringLength,
		},
	})
	s.wireWorld()
	s.wireNPCs()
	s.wirePlayers()
	s.wireItems()
	s.wireDialogs()
	s.wireTravel()
	s.wireCommands()
	s.wireCombat()
	s.wireTrade()
	s.wirePets()
	s.wireParties()
	s.wireButtons()
	s.wireRules()
	s.wireHUD()
	s.wireDecor()
	s.wireSaving()
	s.wireReload()
	s.wireBudgets()
	s.Scripts.Bind(s.Systems)
	s.phases = s.order()
	return s
}

func (s *Shard) wireWorld() {
	set, atlas := s.config.Settings, s.config.Land.Atlas
	s.Clock = tick.NewClock(s.config.Start, time.Duration(set.World.TickMS)*time.Millisecond)
	s.Store = components.NewStore(set.World.Seed)
	s.Kinds = kind.New(s.Store, s.config.Catalog, atlas.Tiles())
	s.Space = space.New(s.Store, s.Kinds, atlas, set.World.AlwaysAwake)
	s.Outbox = report.NewOutbox(s.Space)
	s.Props = props.New(s.Store)
	s.wireInventory()
	s.wireStatus()
	s.Speech = speech.New(s.Store, s.Kinds, s.Space, s.Outbox, s.Scripts)
	s.Movement = movement.New(s.Store, s.Kinds, s.Space, s.Clock)
	s.Doors = door.New(s.Store, s.Space, s.Clock, s.Speech)
}

func (s *Shard) wireNPCs() {
	set := s.config.Settings
	npcs := set.Ultima.NPCs
	s.Senses = sense.New(s.Store, s.Space, set.Ultima.LineOfSight.MaxDistance)
	s.arrivals = sense.NewArrivals(s.Store, s.Space, s.workers, s.Scripts, npcs.SenseRange)
	s.Pathing = pathing.New(s.Store, s.Kinds, s.Space, s.Clock, s.workers, s.Movement, s.Doors, npcs.PathWorkPerTick)
	natives := behave.New(s.Store, s.Space, s.workers, s.Senses, s.Movement, s.Pathing, s.Scripts)
	s.Thinks = think.New(s.Store, s.Space, s.Clock, s.workers, s.Scripts, natives,
		time.Duration(npcs.ThinkIntervalMS)*time.Millisecond, npcs.ThinksPerTick)
	s.Spawns = spawn.New(s.Store, s.Space, s.Clock, s.Factory, s.Movement, s.config.Log,
		s.config.Catalog.Spawns, set.World.Seed, set.Ultima.Spawns.InitialFill)
}

func (s *Shard) wirePlayers() {
	set := s.config.Settings
	s.Roster = roster.New(s.Store, s.Space, s.Factory, s.Scripts, s.start())
	s.Visibility = visibility.New(s.Store, s.Kinds, s.Space, s.workers, set.Ultima.World.ViewRange)
	roleOf := s.config.RoleOf
	if roleOf == nil {
		roleOf = func(uint64) components.Role { return components.PlainPlayer }
	}
	s.Clients = packetio.New(packetio.Config{
		Server: s.config.Server, Log: s.config.Log, Workers: s.workers, RoleOf: roleOf, Greeting: s.notice(),
		Store: s.Store, Kinds: s.Kinds, Space: s.Space, Inventory: s.Inventory, Outbox: s.Outbox, Visibility: s.Visibility,
		Roster: s.Roster, Movement: s.Movement, Speech: s.Speech, Condition: s.Condition,
	})
	s.Visibility.Walking = s.Clients.ShareStep
}

// Begin loads the saved world or furnishes a new one, and then loads the scripts. A broken script is
// logged and skipped, except for init.lua, whose error is returned.
func (s *Shard) Begin() error {
	if start := s.Roster.StartPlace(); !s.Space.Contains(start) {
		return fmt.Errorf("new characters would start at %d, %d on %s, which is not on the map: set world.start_location in %s",
			start.X, start.Y, start.Facet, settings.File)
	}
	fresh, err := s.load()
	if err != nil {
		return err
	}
	s.beginDecor()
	problems, ok := s.Scripts.Load()
	if !ok {
		return problems.Err()
	}
	LogProblems(s.config.Log, problems)
	s.beginTravel(fresh)
	s.warnOfEmptyMaps()
	LogProblems(s.config.Log, s.outdatedFolder())
	s.whole = true
	if s.Saver != nil {
		return s.Saver.Checkpoint()
	}
	return nil
}

// Close takes the players out of the world, saves it, and ends the shard's goroutines. Closing again
// does nothing.
func (s *Shard) Close() error {
	if s.closed {
		return nil
	}
	s.closed = true
	s.finishWork()
	s.Clients.Close("the shard is stopping")
	s.linger.Close()
	err := s.finishSaving()
	s.Scripts.Close()
	s.workers.Close()
	return err
}
