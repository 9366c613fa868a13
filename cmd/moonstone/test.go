package main

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"moonstone/lua/scenario"
	"moonstone/shard"
)

type testCommand struct {
	Dir     string `arg:"" help:"The shard folder."`
	Filter  string `short:"f" placeholder:"TEXT" help:"Run only the tests with this in their name or their file's."`
	Verbose bool   `short:"v" help:"List the tests that pass too."`
}

// Run prints each failure with its file and line, and fails if there is any, or no test at all.
func (c *testCommand) Run(env *environment) error {
	files, err := openContent(c.Dir)
	if err != nil {
		return err
	}
	runner, err := shard.Scenarios(files, env.log, func(line string) { fmt.Fprintln(env.stdout, line) })
	if err != nil {
		return err
	}
	runner.Filter = c.Filter
	began, passed, failed := time.Now(), 0, 0
	err = runner.Run(env.ctx, func(r scenario.Result) {
		if r.Failure != "" {
			failed++
			fmt.Fprintf(env.stdout, "FAIL %s:%d: %s\n    %s\n", r.File, r.Line, r.Name, strings.ReplaceAll(r.Failure, "\n", "\n    "))
		} else if passed++; c.Verbose {
			fmt.Fprintf(env.stdout, "ok   %s:%d: %s (%v)\n", r.File, r.Line, r.Name, r.Took.Round(time.Millisecond))
		}
	})
	switch {
	case err != nil:
		return err
	case failed > 0:
		return fmt.Errorf("%d of %d tests failed", failed, passed+failed)
	case passed == 0 && c.Filter != "":
		return fmt.Errorf("no test has %q in its name or its file's", c.Filter)
	case passed == 0:
		return errors.New("there are no tests: write them in files named *_test.lua, under tests or scripts")
	}
	_, err = fmt.Fprintf(env.stdout, "%d passed in %v.\n", passed, time.Since(began).Round(time.Millisecond))
	return err
}
