package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
)

// change is what an import does to a file, as the report words it.
type change string

const (
	wrote     change = "Wrote"
	replaced  change = "Replaced"
	removed   change = "Removed"
	unchanged change = "Unchanged:"
)

// writeImport writes the files, and removes those of the stale ones that are not among them. Without
// force it does nothing if it would change what exists.
func writeImport(dir string, files map[string][]byte, stale []string, force bool) (map[string]change, error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	defer root.Close()
	names, changes := slices.Concat(slices.Sorted(maps.Keys(files)), stale), map[string]change{}
	for _, name := range names {
		text, wanted := files[name]
		switch old, err := root.ReadFile(name); {
		case errors.Is(err, fs.ErrNotExist) && !wanted:
		case errors.Is(err, fs.ErrNotExist):
			changes[name] = wrote
		case err != nil:
			return nil, fmt.Errorf("nothing was written: %w", err)
		case wanted && bytes.Equal(old, text):
			changes[name] = unchanged
		case !force && wanted:
			return nil, fmt.Errorf("nothing was written: %s exists and would change. Pass --force to replace it, or give the source another name",
				filepath.Join(dir, name))
		case !force:
			return nil, fmt.Errorf("nothing was written: %s is of the other era. Pass --force to remove it, or keep that era with --era", filepath.Join(dir, name))
		case wanted:
			changes[name] = replaced
		default:
			changes[name] = removed
		}
	}
	for _, name := range slices.Sorted(maps.Keys(changes)) {
		switch changes[name] {
		case wrote, replaced:
			err = replaceFile(root, name, files[name])
		case removed:
			err = root.Remove(name)
		}
		if err != nil {
			return nil, err
		}
	}
	return changes, nil
}

func replaceFile(root *os.Root, name string, text []byte) error {
	draft := name + "~" // the loader passes over it, so a full disk leaves no half of a file
	if err := errors.Join(root.MkdirAll(path.Dir(name), 0o777), root.WriteFile(draft, text, 0o666)); err != nil {
		return err
	}
	return root.Rename(draft, name)
}
