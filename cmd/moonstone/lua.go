package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"moonstone/lua/vm"
)

// luaCommand runs a file in the scripts' sandbox, under the per-chunk budget.
type luaCommand struct {
	File string `arg:"" help:"The Lua file to run. require looks in its folder."`
}

// Run sends what the file prints to standard output.
func (c *luaCommand) Run(env *environment) error {
	folder := filepath.Dir(c.File)
	root, err := os.OpenRoot(folder)
	if err != nil {
		return fmt.Errorf("cannot run %s: %w", c.File, err)
	}
	defer root.Close()

	var writeErr error
	state := vm.New(vm.Options{
		Files:      root.FS(),
		PathPrefix: filepath.ToSlash(folder),
		Print: func(line string) {
			if writeErr == nil {
				_, writeErr = fmt.Fprintln(env.stdout, line)
			}
		},
	})
	defer state.Close()

	_, err = state.RunFile(filepath.Base(c.File))
	if failure, ok := errors.AsType[*vm.Error](err); ok && failure.Traceback != "" {
		err = fmt.Errorf("%w\nstack traceback:\n%s", err, failure.Traceback)
	}
	return errors.Join(err, writeErr)
}
