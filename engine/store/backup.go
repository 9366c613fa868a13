package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// partial ends the name of a copy that is not yet whole.
const partial = ".partial"

// Backup copies the latest checkpoint, and every other table, to a new file. It may run beside the
// server. The file gets its name only once it is whole, checked and on disk.
func (f *File) Backup(ctx context.Context, path string) error {
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s: %w; choose another name", path, fs.ErrExist)
	}
	whole, err := copyOut(ctx, f.db, path)
	if err != nil {
		return fmt.Errorf("cannot back up to %s: %w", path, err)
	}
	defer os.Remove(whole)
	return rename(whole, path)
}

// Restore puts a backup in place of a folder's world, unless a server is running there. The world
// that it replaces, even a damaged one, is moved to keepAs; replaced reports whether there was one.
func Restore(ctx context.Context, dir, backup, keepAs string, known Versions) (replaced bool, err error) {
	if backup, err = filepath.Abs(backup); err != nil {
		return false, err
	}
	if blank, err := inspect(backup, known); err != nil {
		return false, err
	} else if blank {
		return false, fmt.Errorf("%s is missing or empty; name a file that `moonstone backup` wrote", backup)
	}
	lock, err := claim(dir)
	if err != nil {
		return false, err
	}
	defer lock.Close()

	path, source := filepath.Join(dir, Name), connect(backup, "mode=ro")
	whole, err := copyOut(ctx, source, path)
	source.Close()
	if err != nil {
		return false, fmt.Errorf("cannot restore %s, and nothing was changed: %w", backup, err)
	}
	defer os.Remove(whole)
	if replaced, err = moveAway(path, keepAs); err != nil {
		return false, fmt.Errorf("cannot move the present world aside: %w", err)
	}
	return replaced, rename(whole, path)
}

// moveAway renames a database with its log, which may hold its latest checkpoints.
func moveAway(path, to string) (moved bool, err error) {
	if _, err := os.Lstat(to); err == nil {
		return false, fmt.Errorf("%s: %w", to, fs.ErrExist)
	}
	if err := os.MkdirAll(filepath.Dir(to), 0o777); err != nil {
		return false, err
	}
	for _, suffix := range []string{"", "-wal", "-shm"} {
		if err := rename(path+suffix, to+suffix); err == nil {
			moved = true
		} else if !errors.Is(err, fs.ErrNotExist) {
			return moved, err
		}
	}
	return moved, nil
}

// copyOut writes a checked copy of a database under a passing name beside path.
func copyOut(ctx context.Context, db *sql.DB, path string) (name string, err error) {
	dir, err := filepath.Abs(filepath.Dir(path))
	if err == nil {
		err = os.MkdirAll(dir, 0o777)
	}
	if err != nil {
		return "", err
	}
	file, err := os.CreateTemp(dir, filepath.Base(path)+".*"+partial)
	if err != nil {
		return "", err
	}
	if _, err = db.ExecContext(ctx, "VACUUM INTO ?", file.Name()); err == nil {
		err = errors.Join(file.Sync(), verify(ctx, file.Name()))
	}
	if err = errors.Join(err, file.Close()); err != nil {
		os.Remove(file.Name())
	}
	return file.Name(), err
}

func verify(ctx context.Context, path string) error {
	db := connect(path, "mode=ro")
	defer db.Close()
	var verdict string
	if err := db.QueryRowContext(ctx, "PRAGMA integrity_check(1)").Scan(&verdict); err != nil || verdict == "ok" {
		return err
	}
	return fmt.Errorf("the copy is damaged: %s", verdict)
}

// rename is a rename that outlasts a power cut, on the systems that can sync a folder.
func rename(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	if dir, err := os.Open(filepath.Dir(to)); err == nil {
		_ = dir.Sync()
		dir.Close()
	}
	return nil
}
