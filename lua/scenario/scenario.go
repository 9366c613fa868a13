// Package scenario runs the authors' tests, the *_test.lua files, against a shard's real systems on a
// simulated clock. Each test has a fresh world, and runs in the Lua state of that world's scripts.
// When a reload or a restart replaces that state, the test moves to the new one: see restart.go.
//
// An action hands its work to session.act. What a player was sent is in player.reports.
package scenario

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"time"

	"moonstone/content"
	"moonstone/engine/ecs"
	"moonstone/lua/api"
	"moonstone/lua/script"
	"moonstone/systems/roster"
	"moonstone/systems/visibility"
	"moonstone/systems/window"
)

// World is a shard that has begun, with no clients.
type World struct {
	api.Systems
	Scripts    *api.Host
	Roster     *roster.Roster
	Visibility *visibility.System
	Windows    *window.System
	Tick       func()
	// Entered and Leaving, if set, tell the features of a player's client, as clients.Table does.
	Entered, Leaving func(player ecs.Entity)
	// UseSkill, if set, presses the button of a skill.
	UseSkill func(player ecs.Entity, skill int)
	// AcceptTrade, if set, ticks or clears a player's box in the trade window.
	AcceptTrade func(player ecs.Entity, accepted bool)
	// Reload reads the content again. Restart stops and saves the world, and gives it as loaded so much later.
	// A test that needs one that is not set fails.
	Reload  func() error
	Restart func(down time.Duration) (World, error)
	Close   func() error
}

// Runner runs the scenarios of a shard folder.
type Runner struct {
	Files fs.FS
	// NewWorld makes a world whose spawn regions are paused, and whose scripts' failures go to failed.
	NewWorld func(failed func(message string)) (World, error)
	// Filter, if set, leaves out the tests that have it in neither their name nor their file's.
	Filter string
}

// Result is how a test went.
type Result struct {
	// File and Line are where the test is declared. A file that does not load has a Result with no Name.
	File string
	Line int
	Name string
	// Failure begins with a file and a line. It is empty if the test passed.
	Failure string
	Took    time.Duration
}

// Run reports each test as it ends. Its error is that of a world that could not be made, or of ctx.
func (r Runner) Run(ctx context.Context, report func(Result)) error {
	for _, file := range slices.Concat(content.Files(r.Files, "scripts"), content.Files(r.Files, "tests")) {
		if !script.IsScenario(file) {
			continue
		}
		source, err := fs.ReadFile(r.Files, file)
		for next := 0; err == nil && next >= 0; {
			next, err = r.runNext(ctx, file, string(source), next, report)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// runNext runs, in a new world, the file's first chosen test from an index on. It gives the index of
// the one after, or -1.
func (r Runner) runNext(ctx context.Context, file, source string, from int, report func(Result)) (next int, err error) {
	began, s := time.Now(), &session{ctx: ctx, file: file, source: source}
	if s.World, err = r.NewWorld(s.scriptFailed); err != nil {
		return -1, err
	}
	defer func() { err = errors.Join(err, s.Close(), ctx.Err()) }()
	s.vm = s.Scripts.Install(s.modules())
	if _, err := s.Scripts.Eval(file, source); err != nil {
		report(Result{File: file, Line: 1, Failure: err.Error()})
		return -1, nil
	}
	if len(s.tests) == 0 {
		report(Result{File: file, Line: 1, Failure: fmt.Sprintf("%s:1: the file declares no test: call test(name, fn)", file)})
	}
	chosen := func(from int) int {
		for i := from; i < len(s.tests); i++ {
			if strings.Contains(strings.ToLower(file+"\n"+s.tests[i].name), strings.ToLower(r.Filter)) {
				return i
			}
		}
		return -1
	}
	i := chosen(from)
	if i < 0 {
		return -1, nil
	}
	t := s.tests[i]
	failure := s.run(t)
	report(Result{File: file, Line: t.line, Name: t.name, Failure: failure, Took: time.Since(began)})
	return chosen(i + 1), nil
}
