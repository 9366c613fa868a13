// Package shardtest runs a whole shard for a test: real scripts, real sockets and real clients, on a
// simulated clock. Each tick waits until the shard has all that the clients sent, and afterwards
// until the clients have all that the shard sent, so a test never sleeps and always runs the same.
package shardtest

import (
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"github.com/rs/zerolog"

	"moonstone/components"
	"moonstone/content"
	"moonstone/content/problem"
	"moonstone/content/settings"
	"moonstone/engine/geo"
	"moonstone/engine/store"
	"moonstone/engine/terrain"
	"moonstone/engine/terrain/terraintest"
	"moonstone/net/server"
	"moonstone/shard"
	"moonstone/shard/feature"
	"moonstone/systems/save"
)

// Start is where characters begin, unless the shard is the shipped one.
var Start = geo.Point{X: 100, Y: 100}

// Options describes a test's shard. The zero value is 256 by 256 tiles of level grass with no content.
type Options struct {
	// Shipped starts from the built-in shard, on its generated terrain.
	Shipped bool
	// Files are added to the shard folder, by path.
	Files map[string]string
	// Land replaces the terrain.
	Land *terrain.Atlas
	// UODir replaces it with a client's folder, as --uo-dir does.
	UODir string
	// FindDoors has Land searched for door frames, as a client's maps are.
	FindDoors bool
	// Settings may change the settings.
	Settings func(*settings.Settings)
	// Features are installed after the built-in ones.
	Features []feature.Feature
	// ScriptsMayFail keeps a failure of a script from failing the test.
	ScriptsMayFail bool
	// Dir is the folder in which the world is saved, such as t.TempDir(). Without one it is not.
	Dir string
}

// World is a running shard.
type World struct {
	*shard.Shard
	T       testing.TB
	Address string
	// Options may be changed for the next start.
	Options Options
	// File is the saved world, if there is one.
	File *store.File

	folder   fstest.MapFS
	server   *server.Server
	accounts *accounts
	calendar time.Time // of the next start
	log      logBuffer
	players  []*Player
	roles    map[uint64]components.Role
	dialled  int
}

// New starts a shard, and stops it when the test ends.
func New(tb testing.TB, options Options) *World {
	tb.Helper()
	w := &World{
		T: tb, Options: options, roles: map[uint64]components.Role{}, accounts: &accounts{known: map[string]account{}},
		calendar: time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC),
	}
	tb.Cleanup(w.Stop)
	w.Start(0)
	return w
}

// Restart stops the shard and starts it again from its Dir. Players must Rejoin, and a Thing must be
// found Again.
func (w *World) Restart() {
	w.T.Helper()
	if w.Options.Dir == "" {
		w.T.Fatal("a shard with no Options.Dir has nothing to restart from")
	}
	w.Stop()
	w.Start(0)
}

// Stop stops the shard cleanly, if it is running.
func (w *World) Stop() {
	w.T.Helper()
	if w.Shard != nil {
		if err := w.Close(); err != nil {
			w.T.Error(err)
		}
		if w.Scripts.Failures() > 0 && !w.Options.ScriptsMayFail {
			w.T.Errorf("a script failed:\n%s", w.Log())
		}
		w.calendar = w.Clock.Time()
	}
	if w.server != nil {
		w.server.Close()
	}
	if w.File != nil {
		w.File.Close()
	}
	w.server, w.File, w.players = nil, nil, nil
}

// Start starts a shard that has been stopped for so long.
func (w *World) Start(downtime time.Duration) {
	tb, options, logged := w.T, w.Options, len(w.Log())
	tb.Helper()
	w.folder = folder(tb, options)
	config, problems := shard.Read(w.folder, content.ForgiveMissingScripts)
	w.check(problems.Err())
	switch {
	case options.Land != nil:
		config.Land = shard.Land{Atlas: options.Land, FindDoors: options.FindDoors}
	case options.UODir != "":
		land, err := shard.OpenLand(options.UODir, terrain.Size{}, config.Settings.World.Seed)
		w.check(err)
		config.Land = land
	case options.Shipped:
		config.Land = shard.GeneratedLand(config.Settings.World.Seed)
	default:
		config.Land = shard.Land{Atlas: terraintest.New(256, 256).Atlas()}
	}
	if !config.Land.Generated {
		config.Settings.World.StartLocation = Start
	}
	if options.Settings != nil {
		options.Settings(&config.Settings)
	}
	config.Start, config.Log = w.calendar.Add(downtime), zerolog.New(&w.log)
	config.CreateFile, config.Features = w.createFile, options.Features
	config.RoleOf = func(account uint64) components.Role { return w.roles[account] }

	var err error
	// The rate limit runs on real time, which a test outruns.
	config.Server, err = server.New(server.Config{Auth: w.accounts, Log: config.Log, PacketsPerSecond: 1e9, InboundQueue: 1 << 12})
	w.check(err)
	w.server = config.Server
	address, err := config.Server.Listen("127.0.0.1:0")
	w.check(err)
	w.Address = address.String()

	if options.Dir != "" {
		w.File, err = store.Open(options.Dir, save.Versions())
		w.check(err)
	}
	config.Store = w.File
	w.Shard = shard.New(config)
	w.check(w.Begin())
	if !options.ScriptsMayFail && (len(config.Catalog.MissingScripts) > 0 || strings.Contains(w.Log()[logged:], `"level":"error"`)) {
		tb.Fatalf("the shard started with errors:\n%s%s", w.Log(), problems)
	}
}

// Save changes files of the running shard's folder, and reloads.
func (w *World) Save(files map[string]string) problem.List {
	w.Change(files)
	return w.Reload()
}

// createFile adds a file to the folder, also for later starts.
func (w *World) createFile(name string, data []byte) error {
	if w.folder[name] != nil {
		return fs.ErrExist
	}
	files := map[string]string{name: string(data)}
	maps.Copy(files, w.Options.Files)
	w.folder[name], w.Options.Files = &fstest.MapFile{Data: data}, files
	return nil
}

func folder(tb testing.TB, options Options) fstest.MapFS {
	files := fstest.MapFS{"scripts/init.lua": {}}
	if options.Shipped {
		err := fs.WalkDir(content.Default(), ".", func(name string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() {
				files[name] = &fstest.MapFile{}
				files[name].Data, err = fs.ReadFile(content.Default(), name)
			}
			return err
		})
		if err != nil {
			tb.Fatal(err)
		}
	}
	for name, text := range options.Files {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return files
}

func (w *World) check(err error) {
	w.T.Helper()
	if err != nil {
		w.T.Fatal(err)
	}
}

// Tick runs one tick in step with the clients.
func (w *World) Tick() {
	w.T.Helper()
	for _, p := range w.players {
		p.awaitDelivery()
	}
	w.Shard.Tick()
	for _, p := range w.players {
		p.awaitAnswers()
	}
}

// Run ticks for so much simulated time.
func (w *World) Run(d time.Duration) {
	w.T.Helper()
	for range w.Clock.Ticks(d) {
		w.Tick()
	}
}

// Until ticks until done reports true, and fails the test if that takes longer than the limit.
func (w *World) Until(limit time.Duration, what string, done func() bool) {
	w.T.Helper()
	for end := w.Clock.After(limit); !done(); w.Tick() {
		if w.Clock.Now() >= end {
			w.T.Fatalf("after %v, still waiting for %s\n%s", limit, what, w.Log())
		}
	}
}

// Lua runs source, formatted as by fmt.Sprintf if there are arguments, and gives its results as
// tostring would, joined by spaces. An error fails the test.
func (w *World) Lua(source string, args ...any) string {
	w.T.Helper()
	if len(args) > 0 {
		source = fmt.Sprintf(source, args...)
	}
	results, err := w.Scripts.Eval("test.lua", source)
	w.check(err)
	return strings.Join(results, " ")
}

// Expect fails the test unless the Lua expressions give what is wanted, written as Lua gives it.
func (w *World) Expect(want, expressions string, args ...any) {
	w.T.Helper()
	if got := w.Lua("return "+expressions, args...); got != want {
		w.T.Errorf("%s %v = %q, want %q", expressions, args, got, want)
	}
}

// Log is all that has been logged, a JSON object to a line.
func (w *World) Log() string {
	w.log.Lock()
	defer w.log.Unlock()
	return w.log.text.String()
}

type logBuffer struct {
	sync.Mutex
	text bytes.Buffer
}

func (b *logBuffer) Write(p []byte) (int, error) {
	b.Lock()
	defer b.Unlock()
	return b.text.Write(p)
}
