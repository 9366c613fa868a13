// Package shard makes a running world of the engine, the features and the scripts. The commands, the
// end-to-end tests and any program that embeds Moonstone start from here.
package shard

import (
	"cmp"
	"fmt"
	"io/fs"
	"runtime"
	"slices"
	"testing/fstest"
	"time"

	"github.com/rs/zerolog"

	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/content/template"
	"moonstone/engine/store"
	"moonstone/engine/tick"
	"moonstone/internal/features"
	"moonstone/lua/api"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/net/server"
	"moonstone/shard/feature"
	"moonstone/systems/clients"
	"moonstone/systems/packetio"
	"moonstone/systems/roster"
	"moonstone/systems/save"
	"moonstone/systems/think"
	"moonstone/systems/visibility"
)

// defaultStart is later than 1970, since systems take a moment of 0 in Unix time to be long past.
var defaultStart = time.Date(2026, time.January, 1, 12, 0, 0, 0, time.UTC)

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

	// Features are installed after the built-in ones.
	Features []feature.Feature

	// CreateFile, if set, writes a file of the shard folder that does not exist yet.
	CreateFile func(name string, data []byte) error

	// Store keeps the world between runs. A shard without one saves nothing.
	Store *store.File
	// Server brings the players. A shard without one has no clients.
	Server *server.Server
	// RoleOf is an account's role. By default all are plain players.
	RoleOf func(account uint64) components.Role

	// inFile is Settings as Read found them, before flags or a program changed any.
	inFile *settings.Settings
}

// Shard is a world and its systems. One goroutine owns it.
type Shard struct {
	// The built-in systems that have a name here. Any system can be had by feature.Get, from World.
	api.Systems
	Scripts    *api.Host
	Roster     *roster.Roster
	Visibility *visibility.System
	Thinks     *think.System
	Clients    *packetio.System
	// Saver is nil in a shard without a store.
	Saver *save.System

	config   Config
	world    *feature.World
	phases   []tick.Phase
	whole    bool // it has begun, and is between two ticks
	closed   bool
	reloader reloader
	// scriptless counts, by spawn region, those who were left out of the world for want of a script.
	scriptless map[string]int
	// allSpawns is the spawn regions of both terrains, as they were at the start.
	allSpawns []*template.Spawn
}

// New makes an empty world whose scripts have not run: see Begin. Close it when done.
func New(config Config) *Shard {
	config.Settings.Rules = *config.Settings.Rules.OrDefault()
	set := config.Settings
	config.Start = cmp.Or(config.Start, defaultStart)
	allSpawns := config.Catalog.Spawns
	config.Catalog = config.Catalog.For(config.Land.Terrain())
	s := &Shard{config: config, allSpawns: allSpawns}
	w := &feature.World{Setup: s.setup()}
	s.world, w.Workers = w, feature.Provide(w, tick.NewWorkers(cmp.Or(set.World.Workers, runtime.GOMAXPROCS(0))))
	w.Rules = feature.Provide(w, new(set.Rules))
	scripts := feature.Provide(w, script.NewHost(script.Options{
		Shard: config.Files, Files: config.Scripts, Folder: config.ScriptsName, Seed: set.World.Seed, Log: config.Log, Print: config.Print, Failed: config.ScriptFailed,
		InstructionsPerTurn: set.Scripting.MaxInstructionsPerTick, EntitiesMax: set.World.MaxEntities, Terrain: config.Land.Terrain(),
		Limits: vm.Limits{
			InstructionsPerResume: set.Scripting.MaxInstructionsPerResume,
			InstructionsPerChunk:  set.Scripting.MaxInstructionsPerChunk,
			StringLength:          set.Scripting.MaxStringLength,
		},
	}))
	w.Hooks = scripts
	w.EachTick(feature.Timers, scripts.Tick)
	all := slices.Concat(features.List, config.Features)
	for _, f := range all {
		if f.Install != nil {
			f.Install(w)
		}
	}
	for _, f := range all {
		if f.Packets != nil {
			f.Packets(w, feature.Get[*clients.System](w).Table)
		}
	}
	s.nameSystems()
	s.Scripts = &api.Host{Systems: s.Systems}
	s.Scripts.Host = scripts
	s.installSaving()
	s.installReload()
	scripts.Bind(feature.Fill(w, script.Systems{}), w.Declare(all))
	s.phases = w.Phases()
	return s
}

func (s *Shard) setup() feature.Setup {
	config := s.config
	if config.RoleOf == nil {
		config.RoleOf = func(uint64) components.Role { return components.PlainPlayer }
	}
	return feature.Setup{
		Settings: config.Settings, Catalog: config.Catalog, Files: config.Files, CreateFile: config.CreateFile, Log: config.Log,
		Start: config.Start, Saved: config.Store != nil,
		Atlas: config.Land.Atlas, Terrain: config.Land.Terrain(), Doors: config.Land.Doors, FindDoors: config.Land.FindDoors,
		Docks: config.Land.docks, Server: config.Server, RoleOf: config.RoleOf, Greeting: s.notice(), RequestReload: s.RequestReload,
	}
}

func (s *Shard) nameSystems() {
	w := s.world
	s.LayoutFiles = w.Files
	if s.LayoutFiles == nil {
		s.LayoutFiles = fstest.MapFS{}
	}
	s.Systems = feature.Fill(w, s.Systems)
	s.Roster, s.Visibility, s.Thinks = feature.Get[*roster.Roster](w), feature.Get[*visibility.System](w), feature.Get[*think.System](w)
	s.Clients = packetio.Of(w)
	s.Clients.Followers = s.Pets.Followers
}

// World is where the features have provided their systems.
func (s *Shard) World() *feature.World { return s.world }

// Begin loads the saved world or furnishes a new one, and then loads the scripts. A broken script is
// logged and skipped, except for init.lua, whose error is returned.
func (s *Shard) Begin() (err error) {
	if start := s.Roster.StartPlace(); !s.Space.Contains(start) {
		return fmt.Errorf("new characters would start at %d, %d on %s, which is not on the map: set world.start_location in %s",
			start.X, start.Y, start.Facet, settings.File)
	}
	if s.world.Fresh, err = s.load(); err != nil {
		return err
	}
	runAll(s.world.Life().Furnish)
	problems, ok := s.Scripts.Load()
	if !ok {
		return problems.Err()
	}
	LogProblems(s.config.Log, append(problems, s.check()...))
	runAll(s.world.Life().Begin)
	s.warnOfEmptyMaps()
	s.whole = true
	if s.Saver != nil {
		return s.Saver.Checkpoint()
	}
	return nil
}

// Tick advances the world by one tick. feature.Stage lists what happens in it.
func (s *Shard) Tick() {
	s.Clock.Advance()
	s.whole = false
	tick.RunPhases(s.phases)
	s.whole = true
}

// Phases is the parts of a tick in order, with the time that each last took.
func (s *Shard) Phases() []tick.Phase { return s.phases }

// Close takes the players out of the world, saves it, and ends the shard's goroutines. Closing again
// does nothing.
func (s *Shard) Close() error {
	if s.closed {
		return nil
	}
	s.closed = true
	s.finishWork()
	s.Clients.Close("the shard is stopping")
	runAll(s.world.Life().Close)
	err := s.finishSaving()
	s.Scripts.Close()
	s.world.Workers.Close()
	return err
}

func runAll(steps []func()) {
	for _, step := range steps {
		step()
	}
}
