package main

import (
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"time"

	"moonstone/content"
	"moonstone/lua/vm"
	"moonstone/shard"
)

// luaInstructionsMax leaves room to count in an int.
const luaInstructionsMax = math.MaxInt / 2

// luaCommand runs a file in the scripts' sandbox, under the per-chunk budget. It has the whole API,
// on an empty world in which no time passes.
type luaCommand struct {
	File         string `arg:"" help:"The Lua file to run. require looks in its folder."`
	Instructions *int   `placeholder:"N" help:"How many instructions it may run (default: as many as a shard's file, 10000000)."`
}

// Run sends what the file prints to standard output.
func (c *luaCommand) Run(env *environment) error {
	if c.Instructions != nil && (*c.Instructions < 1 || *c.Instructions > luaInstructionsMax) {
		return fmt.Errorf("--instructions must be from 1 to %d", luaInstructionsMax)
	}
	folder := filepath.Dir(c.File)
	root, err := os.OpenRoot(folder)
	if err != nil {
		return fmt.Errorf("cannot run %s: %w", c.File, err)
	}
	defer root.Close()

	var writeErr error
	config, _ := shard.Read(content.Default())
	config.Scripts, config.ScriptsName = root.FS(), filepath.ToSlash(folder)
	config.Land, config.Start, config.Log = shard.GeneratedLand(config.Settings.World.Seed), time.Now(), env.log
	if c.Instructions != nil {
		config.Settings.Scripting.MaxInstructionsPerChunk = *c.Instructions
	}
	config.Print = func(line string) {
		if writeErr == nil {
			_, writeErr = fmt.Fprintln(env.stdout, line)
		}
	}
	world := shard.New(config)
	defer world.Close()

	err = world.Scripts.RunFile(filepath.Base(c.File))
	if failure, ok := errors.AsType[*vm.Error](err); ok && failure.Traceback != "" {
		err = fmt.Errorf("%w\nstack traceback:\n%s", err, failure.Traceback)
	}
	return errors.Join(err, writeErr)
}
