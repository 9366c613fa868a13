package shard

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"
	"github.com/rs/zerolog"

	"moonstone/content/settings"
	"moonstone/lua/script"
)

// quietTime is how long a folder must be still before it is read, since a save is several changes.
const quietTime = 200 * time.Millisecond

// contentExtensions are those of the files that the loaders read. A folder has none.
var contentExtensions = []string{"", ".lua", ".toml", ".json", ".xml", ".menu", ".h"}

// Watch calls changed, on a goroutine of its own, after each burst of changes to the content of a
// shard folder, until ctx ends.
func Watch(ctx context.Context, dir string, log zerolog.Logger, changed func()) error {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return err
	}
	if err := watchFolders(watcher, dir); err != nil {
		return errors.Join(err, watcher.Close())
	}
	go func() {
		defer watcher.Close()
		var quiet <-chan time.Time
		for {
			select {
			case <-ctx.Done():
				return
			case event := <-watcher.Events:
				if name, _ := filepath.Rel(dir, event.Name); event.Op != fsnotify.Chmod && isContent(filepath.ToSlash(name)) {
					quiet = time.After(quietTime)
				}
			case err := <-watcher.Errors: // changes may have been missed
				log.Warn().Err(err).Msg("watching the shard folder")
				quiet = time.After(quietTime)
			case <-quiet:
				if err := watchFolders(watcher, dir); err != nil {
					log.Warn().Err(err).Msg("a new folder cannot be watched: after a change there, use the command reload")
				}
				changed()
			}
		}
	}()
	return nil
}

// watchFolders watches folders rather than files, because many editors save by renaming.
func watchFolders(watcher *fsnotify.Watcher, dir string) error {
	return fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || !entry.IsDir():
			return nil // what cannot be read, the reload reports
		case name != "." && !inContent(name):
			return fs.SkipDir
		}
		return watcher.Add(filepath.Join(dir, name))
	})
}

func inContent(name string) bool {
	top, _, _ := strings.Cut(strings.ToLower(name), "/")
	return slices.Contains(contentFolders, top) && !strings.ContainsAny(path.Base(name)[:1], ".#~")
}

func isContent(name string) bool {
	if strings.EqualFold(name, settings.File) {
		return true
	}
	return inContent(name) && slices.Contains(contentExtensions, strings.ToLower(path.Ext(name))) && !script.IsScenario(name) && !strings.HasSuffix(name, "~")
}
