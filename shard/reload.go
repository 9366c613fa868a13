package shard

import (
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync/atomic"
	"testing/fstest"
	"time"

	"github.com/rs/zerolog"

	"moonstone/components"
	"moonstone/content"
	"moonstone/content/problem"
	"moonstone/content/settings"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/shard/feature"
	"moonstone/systems/command"
)

// contentFolders is what a reload reads of a shard folder.
var contentFolders = []string{"scripts", "templates", "data", "ui"}

// contentFileBytesMax is how much of a file is read, which is more than any loader accepts by default.
const contentFileBytesMax = 32 << 20

// reloader runs one reload at a time. The requests that come meanwhile merge into one more.
type reloader struct {
	wanted atomic.Bool
	ready  chan draft // nil while nothing is being read
	// While a draft is being adopted, resume runs its next part, and hurry all the rest.
	resume func() (struct{}, bool)
	hurry  func()
	watch  stopwatch
	// The commands that wait for the next reload, and for this one, by who gave them.
	asking, served map[string]*command.Call
	// forceNext is set if one of those that wait is reload force.
	forceNext bool
	warnings  problem.List // of the last reload that went through
}

// draft is content that has been read, and tried out in an empty world.
type draft struct {
	Config
	problems problem.List
	parsed   *vm.Parsed // the scripts, so that the tick need not parse them
	changes  []feature.Change
	forced   bool
}

// each runs one step of every feature's change.
func (d draft) each(pick func(feature.Change) func()) {
	for _, change := range d.changes {
		if step := pick(change); step != nil {
			step()
		}
	}
}

// movable is a folder that can be exchanged under those who read it.
type movable struct{ fs.FS }

// RequestReload has the content read again beside the tick, and swapped in by a later tick. Any
// goroutine may call it.
func (s *Shard) RequestReload() { s.reloader.wanted.Store(true) }

// Reload is RequestReload all at once, between two ticks. If a problem is an error, the old content runs on.
func (s *Shard) Reload() problem.List {
	s.finishReload()
	return s.adopt(s.drafter(false)(), nil)
}

func (s *Shard) installReload() {
	s.world.EachTick(feature.Reloads, s.tickReload)
	r := &s.reloader
	r.asking = map[string]*command.Call{}
	s.Commands.MustRegister(s.Scripts.LuaCommand(), s.Scripts.CostsCommand(), command.Command{
		Name: "reload", Role: components.Administrator, Usage: "[force]",
		Help: "Reads the scripts, templates and rules again, and uses them if all of them load. With force, a HUD may have new unknown words.",
		Run: func(call *command.Call) error {
			forced := strings.EqualFold(call.Text, "force")
			if len(call.Args) > 0 && !forced {
				return command.ErrUsage
			}
			r.asking[call.Caller()], r.forceNext = call, r.forceNext || forced
			s.RequestReload()
			return nil
		},
	})
}

func (s *Shard) tickReload() {
	r := &s.reloader
	select {
	case d := <-r.ready:
		r.ready = nil
		s.adoptInParts(d)
	default:
	}
	s.continueReload()
	if r.ready == nil && r.resume == nil && r.wanted.Swap(false) {
		ready, read := make(chan draft, 1), s.drafter(r.forceNext)
		r.ready, r.served, r.asking, r.forceNext = ready, r.asking, map[string]*command.Call{}, false
		go func() { ready <- read() }()
	}
}

// drafter gives the slow half of a reload, which any goroutine may run. Its rehearsal is what keeps
// the top levels of a broken load away from the real world.
func (s *Shard) drafter(forced bool) func() draft {
	running, worldProps := s.config, components.Props{}
	if props := s.Store.Props.Get(s.Props.World()); props != nil {
		maps.Copy(worldProps, *props)
	}
	running.Start = s.Clock.Time()
	return func() draft {
		files, problems := snapshot(running.Files)
		config, more := Read(files)
		rules, ofSettings := settings.Reload(running.Files, *cmp.Or(running.inFile, &running.Settings), running.Settings.Rules)
		if problems = slices.Concat(problems, more, ofSettings).Sorted(); problems.Err() != nil {
			return draft{problems: problems}
		}
		config.Settings, config.Land, config.Start, config.Log = running.Settings, running.Land, running.Start, zerolog.Nop()
		config.Features, config.Settings.Rules = running.Features, rules
		parsed := &vm.Parsed{}
		config.Scripts = parsed.Filling(config.Scripts)
		d := draft{config, append(problems, rehearse(config, worldProps)...).Sorted(), parsed, nil, forced}
		d.Catalog = config.Catalog.For(config.Land.Terrain())
		for _, prepare := range s.world.Life().Reload {
			d.changes = append(d.changes, prepare(d.Catalog))
		}
		return d
	}
}

// snapshot copies a folder's content, so that what is loaded is what was rehearsed.
func snapshot(folder fs.FS) (files fstest.MapFS, problems problem.List) {
	files = fstest.MapFS{}
	for _, top := range append([]string{settings.File}, contentFolders...) { // the settings say how the rest is read
		names, unreadable := content.FilesAndProblems(folder, top)
		problems = append(problems, unreadable...)
		for _, name := range names {
			if script.IsScenario(name) {
				continue
			}
			data, err := readAtMost(folder, name, contentFileBytesMax)
			if files[name] = (&fstest.MapFile{Data: data}); err != nil {
				problems = append(problems, problem.Problem{File: name, Line: 1, Cause: fmt.Sprint("cannot be read: ", err)})
			}
		}
	}
	return files, problems
}

func readAtMost(folder fs.FS, name string, bytes int64) ([]byte, error) {
	file, err := folder.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, bytes))
}

// adopt swaps a draft in if it loads, and says how that went. It calls pause, if there is one, whenever
// a tick should run.
func (s *Shard) adopt(d draft, pause func()) problem.List {
	s.reloader.watch.start()
	problems, mayForce := d.problems, false
	if !d.forced && problems.Err() == nil {
		problems, mayForce = promoteObjections(d.changes, problems)
	}
	if problems.Err() == nil {
		problems = append(problems, s.swap(d, pause)...).Sorted()
	}
	LogProblems(s.config.Log, problems)
	if broken := problems.Errors(); len(broken) > 0 {
		s.config.Log.Error().Int("errors", len(broken)).Msg("not reloaded; the old content runs on")
	} else {
		s.config.Log.Info().Stringer("tick_took", s.reloader.watch.longest().Round(time.Microsecond)).Msg("reloaded")
	}
	s.Commands.TellStaff(s.reloadNews(problems, mayForce), s.reloader.served)
	s.reloader.served = nil
	return problems
}

func (s *Shard) swap(next draft, pause func()) problem.List {
	s.Scripts.WindUp()
	next.each(func(c feature.Change) func() { return c.Begin })
	exchange := func() {
		*s.world.Rules, next.Settings.Rules = next.Settings.Rules, *s.world.Rules
		next.each(func(c feature.Change) func() { return c.Exchange })
	}
	restyled, restoreKinds := s.Kinds.Replace(next.Catalog)
	exchange()
	folder := &movable{next.Files}
	scripts, _ := fs.Sub(folder, next.ScriptsName) // fails only on a malformed name
	paused := false
	var between func()
	if pause != nil {
		between = func() {
			nextKinds := *s.Kinds
			restoreKinds()
			exchange()
			paused = true
			pause()
			s.Scripts.WindUp()
			*s.Kinds = nextKinds
			exchange()
		}
	}
	problems := s.Scripts.ReloadInParts(folder, next.parsed.Using(scripts), next.ScriptsName, between)
	next.parsed.Discard()
	folder.FS = s.config.Files // as after a start, for whatever reads a file later
	if problems.Err() != nil {
		restoreKinds()
		exchange()
		return problems
	}
	if paused { // more may have been made of the old templates meanwhile
		restoreKinds()
		restyled, _ = s.Kinds.Replace(next.Catalog)
	}
	s.reserveSpawnRoom(next.Catalog)
	s.config.Catalog = next.Catalog
	next.each(func(c feature.Change) func() { return c.Commit })
	for _, e := range restyled {
		if s.Store.Position.Has(e) {
			s.Space.Restyle(e)
		}
	}
	return problems
}
