package shard

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"github.com/rs/zerolog"

	"moonstone/engine/store"
	"moonstone/internal/features/practice"
	"moonstone/internal/features/trading"
	"moonstone/lua/scenario"
	"moonstone/shard/feature"
	"moonstone/systems/clients"
	"moonstone/systems/save"
)

// Scenarios readies the tests of a shard folder, which run on generated terrain. It fails if the
// content has errors. The scripts' print goes to output.
func Scenarios(files fs.FS, log zerolog.Logger, output func(line string), added ...feature.Feature) (scenario.Runner, error) {
	config, problems := readAndRehearse(files, added)
	if err := problems.Err(); err != nil {
		return scenario.Runner{}, fmt.Errorf("no test can run until these are fixed:\n%w", err)
	}
	config.Log, config.Print = log, output
	// A test need not bring a player just to keep its NPC awake.
	config.Settings.World.Workers, config.Settings.World.AlwaysAwake = 1, true
	return scenario.Runner{Files: files, NewWorld: func(failed func(string)) (scenario.World, error) {
		t := &testShard{config: config}
		t.config.ScriptFailed = failed
		return t.start()
	}}, nil
}

// testShard is the shards of one test, one after another. It has no file until the first restart.
type testShard struct {
	config Config
	shard  *Shard
	dir    string
}

func (t *testShard) start() (scenario.World, error) {
	s := New(t.config)
	t.shard, s.Spawns.Paused = s, true
	s.config.Log = s.config.Log.Level(max(s.config.Log.GetLevel(), zerolog.WarnLevel)) // its starts and reloads are no news
	if err := s.Begin(); err != nil {
		return scenario.World{}, errors.Join(err, t.close())
	}
	table := feature.Get[*clients.System](s.world).Table
	return scenario.World{
		Systems: s.Systems, Scripts: s.Scripts, Roster: s.Roster, Visibility: s.Visibility, Windows: s.Clients.Windows,
		Entered: table.Entered.Emit, Leaving: table.Leaving.Emit, UseSkill: feature.Get[*practice.System](s.world).Use,
		AcceptTrade: feature.Get[*trading.System](s.world).Accept, Tick: s.Tick, Reload: func() error { return s.Reload().Err() }, Restart: t.restart, Close: t.close,
	}, nil
}

func (t *testShard) restart(down time.Duration) (_ scenario.World, err error) {
	if t.dir == "" {
		if err := t.beginSaving(); err != nil {
			return scenario.World{}, err
		}
	}
	t.config.Start = t.shard.Clock.Time().Add(down)
	if err := errors.Join(t.stop(), t.openFile()); err != nil {
		return scenario.World{}, err
	}
	return t.start()
}

func (t *testShard) beginSaving() (err error) {
	if t.dir, err = os.MkdirTemp("", "moonstone-test-"); err != nil {
		return err
	}
	if err := t.openFile(); err != nil {
		return err
	}
	saver := t.shard.newSaver(t.config.Store)
	if err := saver.Follow(); err != nil {
		saver.Close()
		return err
	}
	t.shard.Saver = saver
	return nil
}

func (t *testShard) openFile() (err error) {
	t.config.Store, err = store.Open(t.dir, save.Versions())
	return err
}

func (t *testShard) stop() error {
	err := t.shard.Close()
	if file := t.config.Store; file != nil {
		t.config.Store, err = nil, errors.Join(err, file.Close())
	}
	return err
}

func (t *testShard) close() error { return errors.Join(t.stop(), os.RemoveAll(t.dir)) }
