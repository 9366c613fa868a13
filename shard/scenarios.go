package shard

import (
	"errors"
	"fmt"
	"io/fs"

	"github.com/rs/zerolog"

	"moonstone/lua/scenario"
)

// Scenarios readies the tests of a shard folder, which run on generated terrain. It fails if the
// content has errors. The scripts' print goes to output.
func Scenarios(files fs.FS, log zerolog.Logger, output func(line string)) (scenario.Runner, error) {
	config, problems := readAndRehearse(files)
	if err := problems.Err(); err != nil {
		return scenario.Runner{}, fmt.Errorf("no test can run until these are fixed:\n%w", err)
	}
	config.Log, config.Print = log, output
	// A test need not bring a player just to keep its NPC awake.
	config.Settings.World.Workers, config.Settings.World.AlwaysAwake = 1, true
	return scenario.Runner{Files: files, NewWorld: func(failed func(string)) (scenario.World, error) {
		config.ScriptFailed = failed
		s := New(config)
		s.Spawns.Paused = true
		if err := s.Begin(); err != nil {
			return scenario.World{}, errors.Join(err, s.Close())
		}
		return scenario.World{
			Systems: s.Systems, Scripts: s.Scripts, Roster: s.Roster, Visibility: s.Visibility, Windows: s.Clients.Windows,
			Tick: s.Tick, Close: s.Close,
		}, nil
	}}, nil
}
