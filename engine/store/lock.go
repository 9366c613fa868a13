package store

import (
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	sqlite3 "modernc.org/sqlite/lib"
)

const lockSuffix = ".lock"

var errLocked = errors.New("it is locked")

// lockFile holds SQLite's own lock on an empty file: it works on every system, and ends with the
// process however that ends.
func lockFile(path string) (*sql.DB, error) {
	lock := connect(path, "_pragma=journal_mode(OFF)")
	_, err := lock.Exec("BEGIN EXCLUSIVE")
	if err == nil {
		return lock, nil
	}
	lock.Close()
	if hasCode(err, sqlite3.SQLITE_BUSY) {
		err = errLocked
	}
	return nil, err
}

// claim is the right to write a folder's world. It locks the folder itself as well as a file in
// it, which someone may delete.
type claim struct {
	path     string // of the world
	file     *sql.DB
	identity os.FileInfo // of the locked file
	folder   *os.File
}

func claimWorld(path string) (*claim, error) {
	c := &claim{path: path}
	return c, c.keep()
}

// keep takes the locks that are not held, or whose files have been deleted.
func (c *claim) keep() (err error) {
	if c.identity != nil && isAt(c.identity, c.path+lockSuffix) {
		return nil
	}
	c.release()
	dir := filepath.Dir(c.path)
	if c.folder, err = lockFolder(dir); err == nil {
		c.file, err = lockFile(c.path + lockSuffix)
	}
	if err == nil {
		c.identity, err = os.Stat(c.path + lockSuffix)
	}
	if err == nil {
		return nil
	}
	c.release()
	if errors.Is(err, errLocked) {
		return fmt.Errorf("%s: %w", dir, ErrInUse)
	}
	return fmt.Errorf("cannot keep a world in %s, which must be a folder that can be written to: %w", dir, err)
}

func (c *claim) release() {
	if c.file != nil {
		c.file.Close()
	}
	if c.folder != nil {
		c.folder.Close()
	}
	*c = claim{path: c.path}
}

// isAt reports whether a path still leads to a file.
func isAt(file os.FileInfo, path string) bool {
	now, err := os.Stat(path)
	return err == nil && os.SameFile(file, now)
}
