package shard

import (
	"cmp"
	"io/fs"
	"regexp"
	"strings"
	"testing/fstest"

	"github.com/rs/zerolog"

	"moonstone/components"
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

var missingScript = regexp.MustCompile(` has no file (scripts/\S+\.lua)`)

// ReadToServe is Read for a shard that must start if it can: a script file that is gone is only a
// warning, and is noted in MissingScripts.
func ReadToServe(files fs.FS) (Config, problem.List) {
	config, problems := Read(files)
	config.MissingScripts = map[string]bool{}
	standIns := fstest.MapFS{}
	for i, p := range problems {
		if match := missingScript.FindStringSubmatch(p.Cause); match != nil {
			config.MissingScripts[match[1]], standIns[match[1]], problems[i].Warning = true, &fstest.MapFile{}, true
		}
	}
	if len(standIns) > 0 && problems.Err() == nil {
		for _, name := range content.Files(files, "scripts") {
			standIns[strings.ToLower(name)] = &fstest.MapFile{}
		}
		var rest problem.List
		config.Catalog, rest = content.Load(withScripts{files, standIns})
		problems = append(problems, rest.Errors()...)
	}
	return config, problems
}

// withScripts is a shard folder with other scripts in place of its own.
type withScripts struct{ folder, scripts fs.FS }

func (w withScripts) Open(name string) (fs.File, error) {
	if lower := strings.ToLower(name); strings.HasPrefix(lower+"/", "scripts/") {
		return w.scripts.Open(lower)
	}
	return w.folder.Open(name)
}

// Check finds every problem of a shard folder. It runs the scripts' top levels, in an empty world.
func Check(files fs.FS) problem.List {
	config, problems := Read(files)
	config.Land = GeneratedLand(config.Settings.World.Seed)
	if problems.Err() != nil {
		config.Catalog = content.Draft(files)
	}
	return append(problems, rehearse(config, components.Props{})...).Sorted()
}

// rehearse loads the scripts in a world that has nothing but some props.
func rehearse(config Config, worldProps components.Props) problem.List {
	config.Settings.World.Workers, config.Print = 1, func(string) {}
	s := New(config)
	defer s.Close()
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
