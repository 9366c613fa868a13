package main

import (
	"fmt"
	"os"
	"path/filepath"

	"moonstone/content"
	"moonstone/lua/api"
	"moonstone/lua/scenario"
)

// initCommand writes out the built-in shard, for an author to change.
type initCommand struct {
	Dir string `arg:"" help:"The folder to write, which is created if need be."`

	Definitions bool `help:"Only bring the editor's definitions in an existing shard folder up to date."`
}

// Run overwrites nothing but, when asked, the definitions.
func (c *initCommand) Run(env *environment) error {
	if c.Definitions {
		return c.refreshDefinitions(env)
	}
	if err := content.Init(c.Dir); err != nil {
		return fmt.Errorf("cannot write the shard: %w", err)
	}
	if err := writeDefinitions(c.Dir); err != nil {
		return fmt.Errorf("cannot write the editor's definitions: %w", err)
	}
	_, err := fmt.Fprintf(env.stdout, "Wrote a shard to %s. Host it with: moonstone serve --dir %[1]q\n", c.Dir)
	return err
}

const definitions = "definitions/moonstone.lua"

func (c *initCommand) refreshDefinitions(env *environment) error {
	if _, err := content.Open(c.Dir); err != nil {
		return err
	}
	path := filepath.Join(c.Dir, definitions)
	if err := os.Remove(path); err != nil && !os.IsNotExist(err) {
		return err
	}
	if err := writeDefinitions(c.Dir); err != nil {
		return err
	}
	_, err := fmt.Fprintln(env.stdout, "Wrote", path)
	return err
}

// writeDefinitions lets an editor with the Lua language server complete and check scripts. A file
// that is there already is left as it is.
func writeDefinitions(dir string) error {
	const settings = `{
  "runtime.version": "Lua 5.2",
  "runtime.path": ["scripts/?.lua"],
  "runtime.builtin": { "io": "disable", "os": "disable", "debug": "disable", "bit32": "disable" },
  "diagnostics.disable": ["lowercase-global"]
}
`
	for name, text := range map[string]string{definitions: api.Definitions(scenario.Modules()...), ".luarc.json": settings} {
		path := filepath.Join(dir, name)
		if _, err := os.Lstat(path); err == nil {
			continue
		}
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			return err
		}
	}
	return nil
}
