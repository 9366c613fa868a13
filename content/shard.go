// Package content is the default shard, and the loader of any shard folder's templates.
package content

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"moonstone/content/internal/document"
	"moonstone/content/problem"
)

//go:embed shard
var embedded embed.FS

// Default is the shard that is built into the program.
func Default() fs.FS {
	shard, _ := fs.Sub(embedded, "shard") // fails only on a malformed name
	return shard
}

// Open is the shard in a folder. No name or link in it reaches outside the folder.
func Open(dir string) (fs.FS, error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, fmt.Errorf("cannot open the shard folder (`moonstone init %s` makes one): %w", dir, err)
	}
	return root.FS(), nil
}

// Files lists the files at or under a name such as "scripts/mobiles", as Load finds them: in any
// letter case, at any depth, sorted, and without what editors leave behind. What cannot be read is
// left out; Load reports it.
func Files(shard fs.FS, name string) []string { return (&document.Folder{FS: shard}).Files(name) }

// FilesAndProblems is Files, with the problems of what cannot be read.
func FilesAndProblems(shard fs.FS, name string) ([]string, problem.List) {
	folder := &document.Folder{FS: shard}
	files := folder.Files(name)
	return files, folder.Problems
}

// Init writes the default shard into a folder, which it creates if need be. If any of the files is
// there already, it writes nothing and gives an error that matches fs.ErrExist.
func Init(dir string) error {
	err := fs.WalkDir(Default(), ".", func(name string, entry fs.DirEntry, err error) error {
		target := filepath.Join(dir, filepath.FromSlash(name))
		if err != nil {
			return err
		}
		stat := os.Lstat
		if entry.IsDir() {
			stat = os.Stat
		}
		switch info, err := stat(target); {
		case errors.Is(err, fs.ErrNotExist):
			return nil
		case err != nil:
			return err
		case !entry.IsDir() || !info.IsDir():
			return fmt.Errorf("%s: %w, and nothing was written; choose a new or empty folder", target, fs.ErrExist)
		}
		return nil
	})
	if err != nil {
		return err
	}
	return os.CopyFS(dir, Default())
}
