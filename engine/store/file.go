// Package store keeps a world in one SQLite file. It knows records of bytes, not what they mean.
//
// [Open] claims a folder for one server. A [Writer] commits each [Batch] of changes as one
// transaction, beside the caller. [File.Backup] and [Restore] copy a world out and back.
package store

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// Name is the file's name in its folder.
const Name = "world.db"

const (
	applicationID = 0x4D4F4F4E // "MOON"
	format        = 1
)

const schema = `
CREATE TABLE IF NOT EXISTS entities (serial INTEGER PRIMARY KEY, data BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS world (name BLOB PRIMARY KEY, data BLOB NOT NULL) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS layouts (id INTEGER PRIMARY KEY, component TEXT NOT NULL, version INTEGER NOT NULL, fields TEXT NOT NULL);`

// Why a file is not opened.
var (
	ErrInUse   = errors.New("a server is running on this folder; stop it first, or choose another folder with --dir")
	ErrNewer   = errors.New("it was saved by a newer Moonstone and is left untouched; upgrade, or restore an older backup")
	ErrForeign = errors.New("it is damaged or is not a Moonstone world, and is left untouched; move it away, or restore a backup")
)

// Versions is the newest version of each component that the program can read, by name.
type Versions map[string]int

// File is an open world file. Any goroutine may use it.
type File struct {
	path string
	db   *sql.DB
	lock *sql.DB // nil when shared
}

// Open opens the world in a folder for the one server that may run on it, and creates the file if
// there is none. It refuses a file with a component newer than known says.
func Open(dir string, known Versions) (*File, error) {
	lock, err := claim(dir)
	if err != nil {
		return nil, err
	}
	f, err := OpenShared(dir, known)
	if err != nil {
		lock.Close()
		return nil, err
	}
	f.lock = lock
	return f, nil
}

// OpenShared is Open for a tool that may run beside the server. It must leave the world's own
// tables alone.
func OpenShared(dir string, known Versions) (*File, error) {
	path, err := filepath.Abs(filepath.Join(dir, Name))
	if err != nil {
		return nil, err
	}
	blank, err := inspect(path, known)
	if err != nil {
		return nil, err
	}
	// SQLite would let everyone read a new file, and it holds the accounts.
	if created, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600); err == nil {
		created.Close()
	}
	db := connect(path, "_txlock=immediate&_pragma=busy_timeout(10000)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)"+
		"&_pragma=fullfsync(1)&_pragma=journal_size_limit(67108864)")
	if blank {
		_, err = db.Exec(fmt.Sprintf("BEGIN IMMEDIATE; %s PRAGMA application_id = %d; PRAGMA user_version = %d; COMMIT", schema, applicationID, format))
	} else {
		err = db.Ping()
	}
	if err != nil {
		db.Close()
		return nil, fmt.Errorf("cannot open %s for writing: %w", path, err)
	}
	return &File{path: path, db: db}, nil
}

// DB is the database, for those who keep tables of their own in it. A write may have to wait for a
// checkpoint, so none belongs on the tick.
func (f *File) DB() *sql.DB { return f.db }

// Path is where the file is.
func (f *File) Path() string { return f.path }

// Close closes the file and gives up the folder.
func (f *File) Close() error {
	err := f.db.Close()
	if f.lock != nil {
		err = errors.Join(err, f.lock.Close())
	}
	return err
}

// connect names the database at an absolute path. It is opened on first use.
func connect(path, options string) *sql.DB {
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: options}
	db, _ := sql.Open("sqlite", address.String()) // fails only on an unknown driver
	return db
}

// claim holds SQLite's own lock on an empty file beside the world: it works on every system, and
// ends with the process however that ends.
func claim(dir string) (*sql.DB, error) {
	path, err := filepath.Abs(filepath.Join(dir, Name+".lock"))
	if err != nil {
		return nil, err
	}
	lock := connect(path, "_pragma=journal_mode(OFF)")
	if _, err = lock.Exec("BEGIN EXCLUSIVE"); err == nil {
		return lock, nil
	}
	lock.Close()
	if hasCode(err, sqlite3.SQLITE_BUSY) {
		return nil, fmt.Errorf("%s: %w", filepath.Dir(path), ErrInUse)
	}
	return nil, fmt.Errorf("cannot keep a world in %s, which must be a folder that can be written to: %w", filepath.Dir(path), err)
}

// inspect refuses a file that this program must not write to, and changes nothing. A blank file is
// one that is missing or holds no tables.
func inspect(path string, known Versions) (blank bool, err error) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return true, nil
	}
	db := connect(path, "mode=ro&_pragma=busy_timeout(10000)")
	defer db.Close()
	var id, version, tables int
	err = db.QueryRow("SELECT *, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version").Scan(&id, &version, &tables)
	switch {
	case hasCode(err, sqlite3.SQLITE_NOTADB), hasCode(err, sqlite3.SQLITE_CORRUPT):
		return false, fmt.Errorf("%s: %w", path, ErrForeign)
	case err != nil:
		return false, fmt.Errorf("cannot read %s: %w", path, err)
	case id == 0 && tables == 0:
		return true, nil
	case id != applicationID:
		return false, fmt.Errorf("%s: %w", path, ErrForeign)
	case version > format:
		return false, fmt.Errorf("%s has format %d, and this program reads %d: %w", path, version, format, ErrNewer)
	}
	layouts, err := readLayouts(db)
	if err != nil {
		return false, fmt.Errorf("cannot read %s: %w", path, err)
	}
	for _, layout := range layouts {
		if newest, ok := known[layout.Component]; ok && layout.Version > newest {
			return false, fmt.Errorf("%s has version %d of the component %q, and this program reads %d: %w",
				path, layout.Version, layout.Component, newest, ErrNewer)
		}
	}
	return false, nil
}

func hasCode(err error, code int) bool {
	var failure *sqlite.Error
	return errors.As(err, &failure) && failure.Code()&0xFF == code
}
