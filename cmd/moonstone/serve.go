package main

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"moonstone/cmd/moonstone/operator"
	"moonstone/content"
	"moonstone/content/settings"
	"moonstone/engine/store"
	"moonstone/engine/tick"
	"moonstone/internal/features/civic"
	"moonstone/internal/version"
	"moonstone/shard"
	"moonstone/shard/feature"
)

// serveCommand hosts the shard. A flag beats its environment variable, which beats moonstone.toml.
type serveCommand struct {
	Dir       string `placeholder:"D" env:"MOONSTONE_DIR" help:"The shard folder. Without it, the current folder keeps the world. With no content there, the built-in shard runs."`
	UODir     string `name:"uo-dir" placeholder:"U" env:"MOONSTONE_UO_DIR" help:"The UO client's folder. Without it, the terrain is generated."`
	Size      string `placeholder:"WxH" help:"The size in tiles of that folder's map 0, if it is not Felucca's."`
	Listen    string `placeholder:"H:P" env:"MOONSTONE_LISTEN" help:"Where UO clients connect (default 127.0.0.1:2593)."`
	Advertise string `placeholder:"H[:P]" env:"MOONSTONE_ADVERTISE" help:"The address by which players reach a shard behind NAT."`
	Web       string `placeholder:"H:P" env:"MOONSTONE_WEB" help:"Where the web server listens (default 127.0.0.1:8593)."`
}

// Run hosts the shard until the process is interrupted, or the schedule stops it.
func (c *serveCommand) Run(env *environment) error {
	defer queueLogs(env)()
	env.log.Info().Str("commit", version.Commit()).Int("save_format", version.SaveFormat).Msg("Moonstone is starting")
	config, err := c.configure(env)
	if err != nil {
		return err
	}
	warnOfLostWorld(env, storeDir(c.Dir))
	if config.Store, err = openWorld(storeDir(c.Dir), store.Open); err != nil {
		return err
	}
	defer config.Store.Close()
	network, err := operator.Open(env.ctx, &config)
	if err != nil {
		return err
	}
	defer network.Close()

	world := shard.New(config)
	defer world.Close()
	if err := world.Begin(); err != nil {
		return err
	}
	world.Scripts.LogWarnings()
	defer scheduleBackups(env, config.Store, config.Settings.Storage)()
	if !network.HasAdministrator() {
		env.log.Info().Msgf("the shard has no administrator; to make one, who can sign in to the operator's view at %s, "+
			"run: moonstone account create NAME --role administrator --dir %q", network.ViewURL(), filepath.Dir(config.Store.Path()))
	}
	network.Serve(world)
	startConsole(env, world)
	c.watch(env, config, world)
	running, stop := context.WithCancel(env.ctx)
	defer stop()
	feature.Get[*civic.Scheduler](world.World()).OnShutdown.Listen(func(string) { stop() })
	tick.Loop(running, world.Clock.Interval(), func() { network.Tick(world) })
	env.log.Info().Msg("stopping")
	if err := world.Close(); err != nil {
		return fmt.Errorf("the world is saved only as it was at %s: %w", world.Saver.Status().LastGood.Format(time.DateTime), err)
	}
	return nil
}

// watch reloads the content whenever it is saved, unless it is the built-in shard.
func (c *serveCommand) watch(env *environment, config shard.Config, world *shard.Shard) {
	if !config.Settings.Scripting.ReloadOnSave || !servesFolder(config, c.Dir) {
		return
	}
	if err := shard.Watch(env.ctx, storeDir(c.Dir), env.log, world.RequestReload); err != nil {
		env.log.Warn().Err(err).Msg("the shard folder cannot be watched: after a change, use the command reload")
	}
}

// servesFolder reports whether the content is that of the shard folder, and not the built-in shard.
func servesFolder(config shard.Config, dir string) bool {
	served, _ := fs.Stat(config.Files, ".")
	folder, _ := os.Stat(storeDir(dir))
	return os.SameFile(served, folder)
}

// configure reads the content and the terrain.
func (c *serveCommand) configure(env *environment) (shard.Config, error) {
	files, err := contentToServe(env, c.Dir)
	if err != nil {
		return shard.Config{}, err
	}
	config, problems := shard.Read(files, content.ForgiveMissingScripts)
	if err := problems.Err(); err != nil {
		return config, fmt.Errorf("the shard cannot start until these are fixed:\n%w", err)
	}
	shard.LogProblems(env.log, problems)
	set := &config.Settings.Server
	for _, path := range []*string{&set.UODir, &config.Settings.Web.TLSCertificate, &config.Settings.Web.TLSKey} {
		if *path != "" {
			*path = within(c.Dir, *path)
		}
	}
	set.UODir, set.Listen, set.Web = cmp.Or(c.UODir, set.UODir), cmp.Or(c.Listen, set.Listen), cmp.Or(c.Web, set.Web)
	set.Advertise = cmp.Or(c.Advertise, set.Advertise)
	size, err := parseSize(c.Size)
	if err != nil {
		return config, err
	}
	config.Land, err = shard.OpenLand(set.UODir, size, config.Settings.World.Seed)
	config.Start, config.Log = time.Now(), env.log
	if servesFolder(config, c.Dir) {
		config.CreateFile = shard.CreateFileIn(storeDir(c.Dir))
	}
	return config, err
}

// contentToServe is the shard folder's content, or the built-in shard if it has none. The current
// folder counts as a shard folder only by its settings file or by Moongate's layout, since any folder may have scripts.
func contentToServe(env *environment, dir string) (fs.FS, error) {
	files, err := content.Open(storeDir(dir))
	if err != nil {
		return nil, err
	}
	if set, _ := settings.Load(files); set.Scripting.Compatibility == settings.Moongate {
		return files, nil
	}
	signs := []string{settings.File}
	if dir != "" {
		signs = append(signs, "scripts", "templates")
	}
	if slices.ContainsFunc(signs, func(name string) bool { return len(content.Files(files, name)) > 0 }) {
		return files, nil
	}
	env.log.Info().Str("folder", storeDir(dir)).Msg("the folder has no content, so the built-in shard runs and keeps its world there")
	return content.Default(), nil
}
