package shard

import (
	"cmp"
	"fmt"
	"io/fs"
	"strings"

	"github.com/rs/zerolog"

	"moonstone/components"
	"moonstone/content"
	"moonstone/content/problem"
	"moonstone/content/settings"
)

// Read fills in the content of a Config from a shard folder, and lists what is wrong with its
// templates and settings. See content.Load for the options.
func Read(files fs.FS, options ...content.Option) (Config, problem.List) {
	config := Config{Files: files}
	var problems problem.List
	config.Catalog, problems = content.Load(files, options...)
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
	_, problems := readAndRehearse(files)
	return problems
}

func readAndRehearse(files fs.FS) (Config, problem.List) {
	config, problems := Read(files, content.KeepFaultyTemplates)
	config.Land = GeneratedLand(config.Settings.World.Seed)
	return config, append(problems, rehearse(config, components.Props{})...).Sorted()
}

// rehearse loads the scripts in a world that has nothing but some props.
func rehearse(config Config, worldProps components.Props) (problems problem.List) {
	config.Settings.World.Workers, config.Print = 1, func(string) {}
	s := New(config)
	defer s.Close()
	defer func() {
		if s.Scripts.Crashed() { // only this world is spoilt, and it is thrown away
			problems = problem.List{{File: config.ScriptsName, Line: 1, Cause: fmt.Sprint(recover())}}
		}
	}()
	s.Store.Props.Set(s.Props.World(), worldProps)
	loading, _ := s.Scripts.Load()
	return append(loading, s.Scripts.Check()...)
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
