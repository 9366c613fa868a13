package main

import (
	"fmt"
	"net"
	"path/filepath"

	"moonstone/content"
	"moonstone/internal/export"
	"moonstone/shard"
)

type exportCommand struct {
	Client exportClientCommand `cmd:"" help:"Write the generated world and our own art as a UO data folder, for ClassicUO. It never overwrites."`
}

type exportClientCommand struct {
	Folder string `arg:"" name:"folder" help:"The folder to write, which must be absent or empty."`
	Dir    string `placeholder:"D" env:"MOONSTONE_DIR" help:"The shard folder, whose seed and content are exported. Without it, the one that serve would host."`
}

// Run leaves either a whole folder or nothing.
func (c *exportClientCommand) Run(env *environment) error {
	files, err := contentToServe(&environment{}, c.Dir) // which has no world to log about
	if err != nil {
		return err
	}
	config, problems := shard.Read(files, content.ForgiveMissingScripts)
	if err := problems.Err(); err != nil {
		return fmt.Errorf("the shard cannot be exported until these are fixed:\n%w", err)
	}
	folder, err := filepath.Abs(c.Folder)
	if err != nil {
		return err
	}
	seed := config.Settings.World.Seed
	if err := export.Client(env.ctx, folder, seed, config.Catalog); err != nil {
		return fmt.Errorf("nothing was exported: %w", err)
	}
	serve := fmt.Sprintf("moonstone serve --uo-dir %q", folder)
	if c.Dir != "" {
		serve += fmt.Sprintf(" --dir %q", c.Dir)
	}
	_, port, _ := net.SplitHostPort(config.Settings.Server.Listen) // the settings have been checked
	_, err = fmt.Fprintf(env.stdout, "Wrote the world of seed %d to %s.\nHost it with: %s\nPlay it with: ClassicUO -uopath %[2]q -clientversion %[4]s -ip 127.0.0.1 -port %[5]s\n",
		seed, folder, serve, clientVersion, port)
	return err
}

// clientVersion is one that reads the exported tile data, as any from 7.0.9 does.
const clientVersion = "7.0.102.3"
