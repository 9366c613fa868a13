package main

import (
	"fmt"

	"moonstone/content"
)

// initCommand writes out the built-in shard, for an author to change.
type initCommand struct {
	Dir string `arg:"" help:"The folder to write, which is created if need be."`
}

func (c *initCommand) Run(env *environment) error {
	if err := content.Init(c.Dir); err != nil {
		return fmt.Errorf("cannot write the shard: %w", err)
	}
	_, err := fmt.Fprintf(env.stdout, "Wrote a shard to %s. Host it with: moonstone serve --dir %[1]q\n", c.Dir)
	return err
}
