package shard

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/rs/zerolog"

	"moonstone/components"
	"moonstone/content"
	"moonstone/content/problem"
	"moonstone/content/settings"
	"moonstone/shard/feature"
)

// Read fills in the content of a Config from a shard folder, and lists what is wrong with its
// templates and settings. See content.Load for the options.
func Read(files fs.FS, options ...content.Option) (Config, problem.List) {
	config := Config{Files: files}
	var problems problem.List
	config.Catalog, problems = content.Load(files, options...)
	config.Settings, _ = settings.Load(files) // content.Load has reported its problems
	config.inFile = new(config.Settings)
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

// readAndRehearse lists the errors of the templates first, as those of the scripts may follow from them.
func readAndRehearse(files fs.FS, added []feature.Feature, options ...content.Option) (Config, problem.List) {
	config, problems := Read(files, append(options, content.KeepFaultyTemplates)...)
	config.Land, config.Features = GeneratedLand(config.Settings.World.Seed), added
	return config, append(problems.Errors(), append(problems.Warnings(), rehearse(config, components.Props{})...).Sorted()...)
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
	return withoutRepeatedWarnings(slices.Concat(loading, s.check(), s.Scripts.Check()))
}

// check is what is wrong with the content, apart from the scripts.
func (s *Shard) check() (problems problem.List) {
	for _, check := range s.world.Life().Check {
		problems = append(problems, check()...)
	}
	return append(problems, s.outdatedFolder()...)
}

// withoutRepeatedWarnings drops the warnings about lines that have an error, which says the same or more.
func withoutRepeatedWarnings(problems problem.List) problem.List {
	failed := map[problem.Problem]bool{}
	for _, p := range problems.Errors() {
		failed[problem.Problem{File: p.File, Line: p.Line}] = true
	}
	return slices.DeleteFunc(problems, func(p problem.Problem) bool { return p.Warning && failed[problem.Problem{File: p.File, Line: p.Line}] })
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
