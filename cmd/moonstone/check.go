package main

import (
	"fmt"

	"moonstone/shard"
)

type checkCommand struct {
	Dir string `arg:"" help:"The shard folder."`

	Strict bool `help:"Fail on warnings too."`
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
		return fmt.Errorf("%s: %d of the problems above must be fixed", c.Dir, errors)
	}
	switch warnings := len(problems); {
	case warnings == 0:
		_, err = fmt.Fprintln(env.stdout, "No errors.")
	case c.Strict:
		err = fmt.Errorf("%s: no errors, but --strict allows no warnings, and there are %d", c.Dir, warnings)
	case warnings == 1:
		_, err = fmt.Fprintln(env.stdout, "No errors, but 1 warning: the shard starts, but not all of it works as written.")
	default:
		_, err = fmt.Fprintf(env.stdout, "No errors, but %d warnings: the shard starts, but not all of it works as written.\n", warnings)
	}
	return err
}
