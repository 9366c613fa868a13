package export

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// fillFolder has fill write into a hidden folder, and gives dir the files only once all are whole.
func fillFolder(dir string, fill func(dir string) error) error {
	entries, err := os.ReadDir(dir)
	absent := errors.Is(err, fs.ErrNotExist)
	switch {
	case len(entries) > 0:
		return fmt.Errorf("%s already holds %s, and nothing is ever overwritten; name a new or an empty folder", dir, entries[0].Name())
	case err != nil && !absent:
		return err
	}
	// An empty folder may be a mount point or the current one, so it is filled rather than replaced.
	parent := dir
	if absent {
		parent = filepath.Dir(filepath.Clean(dir))
		if err := os.MkdirAll(parent, 0o777); err != nil {
			return err
		}
	}
	hidden, err := os.MkdirTemp(parent, ".moonstone-export-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(hidden)
	staged := filepath.Join(hidden, "client") // unlike a temporary folder, it has the usual permissions
	if err := os.Mkdir(staged, 0o777); err != nil {
		return err
	}
	if err := fill(staged); err != nil {
		return err
	}
	if absent {
		return os.Rename(staged, dir)
	}
	return moveFiles(staged, dir)
}

func moveFiles(from, to string) error {
	entries, err := os.ReadDir(from)
	for i, entry := range entries {
		target := filepath.Join(to, entry.Name())
		if _, err = os.Lstat(target); err == nil {
			err = fmt.Errorf("%s has appeared meanwhile, and nothing is ever overwritten", target)
		} else {
			err = os.Rename(filepath.Join(from, entry.Name()), target)
		}
		if err != nil {
			for _, moved := range entries[:i] {
				err = errors.Join(err, os.Remove(filepath.Join(to, moved.Name())))
			}
			break
		}
	}
	return err
}
