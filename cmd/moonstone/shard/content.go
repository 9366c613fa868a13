package shard

import (
	"cmp"
	"io/fs"
	"strings"

	"github.com/rs/zerolog"

	"moonstone/content"
	"moonstone/content/problem"
	"moonstone/content/settings"
)

// Read fills in the content of a Config from a shard folder, and lists what is wrong with its
// templates and settings. After an error the catalog is empty.
func Read(files fs.FS) (Config, problem.List) {
	config := Config{Files: files}
	var problems problem.List
	config.Catalog, problems = content.Load(files)
	config.Settings, _ = settings.Load(files) // content.Load has reported its problems
	entries, _ := fs.ReadDir(files, ".")
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), "scripts") {
			config.ScriptsName = entry.Name()
		}
	}
	config.ScriptsName = cmp.Or(config.ScriptsName, "scripts")
	config.Scripts, _ = fs.Sub(files, config.ScriptsName) // fails only on a malformed name
	return config, problems
}

// Check finds every problem of a shard folder. It runs the scripts' top levels, in an empty world.
func Check(files fs.FS) problem.List {
	config, problems := Read(files)
	config.Land, config.Print = GeneratedLand(config.Settings.World.Seed), func(string) {}
	config.Settings.World.Workers = 1
	s := New(config)
	defer s.Close()
	loading, _ := s.Scripts.Load()
	return append(append(problems, loading...), s.Scripts.Check()...).Sorted()
}

// LogProblems writes each problem to the log.
func LogProblems(log zerolog.Logger, problems problem.List) {
	for _, p := range problems {
		if p.Warning {
			log.Warn().Msg(p.String())
		} else {
			log.Error().Msg(p.String())
		}
	}
}
