package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"time"

	"moonstone/content/settings"
	"moonstone/engine/store"
	"moonstone/systems/save"
)

// backupCommand copies the saved world.
type backupCommand struct {
	Dir  string `placeholder:"D" env:"MOONSTONE_DIR" help:"The shard folder. Without it, the current folder."`
	File string `arg:"" optional:"" help:"The file to write, or a folder for it. By default it goes in storage.backup_dir."`
}

// Run prints the name of the copy.
func (c *backupCommand) Run(env *environment) error {
	dir := storeDir(c.Dir)
	if _, err := os.Stat(filepath.Join(dir, store.Name)); err != nil {
		return fmt.Errorf("there is no world to back up (name the shard folder with --dir): %w", err)
	}
	file, err := openWorld(dir, store.OpenShared)
	if err != nil {
		return err
	}
	defer file.Close()
	path := c.File
	if path == "" {
		path = store.Stamped(backupDirOf(dir), "world", time.Now())
	} else if info, err := os.Stat(path); err == nil && info.IsDir() || os.IsPathSeparator(path[len(path)-1]) {
		path = store.Stamped(path, "world", time.Now())
	}
	if err := file.Backup(env.ctx, path); err != nil {
		return err
	}
	_, err = fmt.Fprintln(env.stdout, path)
	return err
}

// restoreCommand puts a backup in place of the saved world.
type restoreCommand struct {
	Dir  string `placeholder:"D" env:"MOONSTONE_DIR" help:"The shard folder. Without it, the current folder."`
	File string `arg:"" help:"The backup."`
}

// Run says where the world that was replaced has gone.
func (c *restoreCommand) Run(env *environment) error {
	dir := storeDir(c.Dir)
	// Beside the world, not among the backups, which may be on a disk that a rename cannot reach.
	kept := store.Stamped(dir, store.Name+".replaced", time.Now())
	replaced, err := store.Restore(env.ctx, dir, c.File, kept, save.Versions())
	if err != nil {
		return err
	}
	if _, err = fmt.Fprintf(env.stdout, "Restored %s, which was written by %s.\n", c.File, cmp.Or(store.WrittenBy(c.File), "an early version")); replaced {
		_, err = fmt.Fprintf(env.stdout, "The world that it replaced is now %s.\n", kept)
	}
	return err
}

// backupDirOf is where a shard folder's backups go. A mistake in its settings must not stand in
// the way of one.
func backupDirOf(dir string) string {
	set, _ := settings.Load(os.DirFS(dir))
	return within(dir, set.Storage.BackupDir)
}

// scheduleBackups backs the world up in the background until stop is called.
func scheduleBackups(env *environment, file *store.File, set settings.Storage) (stop func()) {
	ctx, cancel := context.WithCancel(env.ctx)
	var running sync.WaitGroup
	if set.BackupEveryMinutes > 0 {
		schedule := store.Schedule{
			Dir: within(filepath.Dir(file.Path()), set.BackupDir), Every: time.Duration(set.BackupEveryMinutes) * time.Minute, Keep: set.BackupsKept,
		}
		running.Go(func() { schedule.Run(ctx, file, env.log) })
	}
	return func() {
		cancel()
		running.Wait()
	}
}
