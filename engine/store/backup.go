package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"moonstone/internal/version"
)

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
	defer whole.discard()
	return whole.finish(path)
}

// Restore puts a backup in place of a folder's world, unless a server is running there. The world
// that it replaces, even a damaged one, is moved to keepAs; replaced reports whether there was one.
func Restore(ctx context.Context, dir, backup, keepAs string, known Versions) (replaced bool, err error) {
	if backup, err = filepath.Abs(backup); err != nil {
		return false, err
	}
	if absent, err := inspect(backup, known); err != nil {
		return false, err
	} else if absent {
		return false, fmt.Errorf("%s is missing; name a file that `moonstone backup` wrote", backup)
	}
	path, err := filepath.Abs(filepath.Join(dir, Name))
	if err != nil {
		return false, err
	}
	claim, err := claimWorld(path)
	if err != nil {
		return false, err
	}
	defer claim.release()

	source := connect(backup, readOnly)
	whole, err := copyOut(ctx, source, path)
	source.Close()
	if err != nil {
		return false, fmt.Errorf("cannot restore %s, and nothing was changed: %w", backup, err)
	}
	defer whole.discard()
	if replaced, err = moveAway(path, keepAs); err != nil {
		return false, fmt.Errorf("cannot move the present world aside: %w", err)
	}
	return replaced, whole.finish(path)
}

// moveAway renames a database with its log, which may hold its latest checkpoints.
func moveAway(path, to string) (moved bool, err error) {
	if _, err := os.Lstat(to); err == nil {
		return false, fmt.Errorf("%s: %w", to, fs.ErrExist)
	}
	if err := os.MkdirAll(filepath.Dir(to), 0o777); err != nil {
		return false, err
	}
	for _, suffix := range databaseSuffixes {
		if err := rename(path+suffix, to+suffix); err == nil {
			moved = true
		} else if !errors.Is(err, fs.ErrNotExist) {
			return moved, err
		}
	}
	return moved, nil
}

// copyOut writes a checked copy of a database beside path.
func copyOut(ctx context.Context, db *sql.DB, path string) (*partial, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	file, err := newPartial(path)
	if err != nil {
		return nil, err
	}
	if _, err = db.ExecContext(ctx, "VACUUM INTO ?", file.path); err == nil {
		copied := connect(file.path, unjournalled)
		err = errors.Join(setAbout(copied, aboutProgram, version.String()), verify(ctx, copied), copied.Close())
	}
	if err != nil {
		file.discard()
		return nil, err
	}
	return file, nil
}

func verify(ctx context.Context, db *sql.DB) error {
	var verdict string
	if err := db.QueryRowContext(ctx, "PRAGMA integrity_check(1)").Scan(&verdict); err != nil || verdict == "ok" {
		return err
	}
	return fmt.Errorf("the copy is damaged: %s", verdict)
}
