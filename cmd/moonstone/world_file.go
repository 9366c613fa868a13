package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"moonstone/engine/store"
	"moonstone/systems/save"
)

// openWorld opens a folder's world by store.Open or store.OpenShared. If it is damaged, the error
// says which backup to restore.
func openWorld(dir string, open func(string, store.Versions) (*store.File, error)) (*store.File, error) {
	file, err := open(dir, save.Versions())
	if !errors.Is(err, store.ErrForeign) {
		return file, err
	}
	if backup := newestBackup(dir); backup != "" {
		return nil, fmt.Errorf("%w\nTo go back to the newest backup, run: %s", err, restoreLine(dir, backup))
	}
	return nil, fmt.Errorf("%w\nThere is no backup in %s", err, backupDirOf(dir))
}

// warnOfLostWorld speaks up when a new world is about to begin where an old one has left backups.
func warnOfLostWorld(env *environment, dir string) {
	if _, err := os.Stat(filepath.Join(dir, store.Name)); err == nil {
		return
	}
	if backup := newestBackup(dir); backup != "" {
		env.log.Warn().Msgf("there is no %s, but there are backups, and they will be kept. To go back to the newest, stop the shard and run: %s",
			store.Name, restoreLine(dir, backup))
	}
}

func restoreLine(dir, backup string) string {
	return fmt.Sprintf(`moonstone restore --dir "%s" "%s"`, dir, backup)
}

// newestBackup is empty if the folder's backup_dir has none.
func newestBackup(dir string) (path string) {
	backups := backupDirOf(dir)
	entries, _ := os.ReadDir(backups)
	var newest time.Time
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && filepath.Ext(entry.Name()) == ".db" && entry.Name() != store.Name && !info.ModTime().Before(newest) {
			path, newest = filepath.Join(backups, entry.Name()), info.ModTime()
		}
	}
	return path
}
