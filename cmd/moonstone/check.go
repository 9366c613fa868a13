package main

import (
	"fmt"

	"moonstone/cmd/moonstone/shard"
)

type checkCommand struct {
	Dir string `arg:"" help:"The shard folder."`
}

// Run prints each problem as file:line: cause, and fails if any is an error.
func (c *checkCommand) Run(env *environment) error {
	files, err := openContent(c.Dir)
	if err != nil {
		return err
	}
	problems := shard.Check(files)
	for _, p := range problems {
		fmt.Fprintln(env.stdout, p)
	}
	if errors := len(problems.Errors()); errors > 0 {
		return fmt.Errorf("%s: %d of the problems above must be mended", c.Dir, errors)
	}
	_, err = fmt.Fprintln(env.stdout, "No errors.")
	return err
}
