package bench

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
	"math"
	"os"
	"time"

	"github.com/rs/zerolog"

	"moonstone/content"
	"moonstone/content/settings"
	"moonstone/engine/store"
	"moonstone/shard"
	"moonstone/systems/save"
)

//go:embed shard
var embedded embed.FS

// world is the shard of one run.
type world struct {
	*shard.Shard
	thinkInterval time.Duration
	failure       string // the first of a script
	saved         *store.File
	folder        string // temporary, and holds saved
}

// builtIn is the content of the scenarios.
func builtIn() (shard.Config, error) {
	files, _ := fs.Sub(embedded, "shard") // fails only on a malformed name
	config, problems := shard.Read(files)
	return config, problems.Err()
}

// shipped is the built-in shard.
func shipped() (shard.Config, error) {
	config, problems := shard.Read(content.Default())
	return config, problems.Err()
}

func (s scenario) newWorld(options Options) (*world, error) {
	read := builtIn
	if s.content != nil {
		read = s.content
	}
	config, err := read()
	if err != nil {
		return nil, err
	}
	s.adjust(&config.Settings, options)
	w := &world{}
	if err = w.prepare(&config, options, s.saves); err == nil {
		err = w.begin(config)
	}
	if err != nil {
		w.close()
		return nil, err
	}
	return w, nil
}

// prepare gives a config the run's seed, terrain and log, and a temporary store if the world is saved.
func (w *world) prepare(config *shard.Config, options Options, saves bool) (err error) {
	set := &config.Settings
	set.World.Seed, set.World.Workers = options.Seed, options.Workers
	w.thinkInterval = time.Duration(set.Ultima.NPCs.ThinkIntervalMS) * time.Millisecond
	config.Land, config.Log = shard.GeneratedLand(options.Seed), options.Log
	config.ScriptFailed = func(message string) {
		if w.failure == "" {
			w.failure = options.Own.located(message)
		}
	}
	if !saves {
		return nil
	}
	// Where the world is saved is no news, and nor is each login.
	config.Log = config.Log.Level(max(zerolog.WarnLevel, config.Log.GetLevel()))
	if w.folder, err = os.MkdirTemp("", "moonstone-bench-"); err != nil {
		return err
	}
	w.saved, err = store.Open(w.folder, save.Versions())
	config.Store = w.saved
	return err
}

func (w *world) begin(config shard.Config) error {
	w.Shard = shard.New(config)
	return w.Begin()
}

func (s scenario) adjust(set *settings.Settings, options Options) {
	usual := settings.Default().World // whose start is on dry land in any generated world
	set.World.StartMap, set.World.StartLocation = usual.StartMap, usual.StartLocation
	set.World.AlwaysAwake = true
	if options.Budgets {
		return
	}
	// No think is put off and no search waits: the run shows the whole cost of the population.
	set.Ultima.NPCs.ThinksPerTick, set.Scripting.MaxInstructionsPerTick = math.MaxInt32, math.MaxInt32
	if !s.pathBudget {
		set.Ultima.NPCs.PathWorkPerTick = math.MaxInt32 / 2
	}
}

// stopped says why the run cannot go on, if it cannot.
func (w *world) stopped(ctx context.Context) error {
	if w.failure != "" {
		return fmt.Errorf("a script failed, so the figures would mean nothing: %s", w.failure)
	}
	if w.Saver != nil {
		if err := w.Saver.Status().LastError; err != nil {
			return fmt.Errorf("the world could not be saved, so the figures would lack that work: %w", err)
		}
	}
	if err := ctx.Err(); err != nil {
		return fmt.Errorf("the run was interrupted: %w", err)
	}
	return nil
}

// close drops the errors of saving, since the saved world is thrown away.
func (w *world) close() {
	if w.Shard != nil {
		_ = w.Close()
	}
	if w.saved != nil {
		_ = w.saved.Close()
	}
	if w.folder != "" {
		_ = os.RemoveAll(w.folder)
	}
}

// npcs is how many are alive.
func (w *world) npcs() int { return w.Store.World.Query(w.Store.Mind).Count() }
