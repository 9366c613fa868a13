// Package store keeps a world in one SQLite file. It knows records of bytes, not what they mean.
//
// [Open] claims a folder for one server. A [Writer] commits each [Batch] of changes as one
// transaction, beside the caller. [File.Backup] and [Restore] copy a world out and back.
package store

import (
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"
	"sync/atomic"

	"moonstone/internal/version"
)

// Name is the file's name in its folder.
const Name = "world.db"

const (
	applicationID = 0x4D4F4F4E // "MOON"
	format        = version.SaveFormat
	// worldIDLength is in characters of 5 bits.
	worldIDLength = 8
)

// What SQLite keeps beside a database: its log, and the log's index.
const walSuffix, shmSuffix = "-wal", "-shm"

var databaseSuffixes = []string{"", walSuffix, shmSuffix}

// The options of connections. Neither creates a file.
const (
	readOnly  = "mode=ro&_pragma=busy_timeout(10000)"
	readWrite = "mode=rw&_txlock=immediate&_pragma=busy_timeout(10000)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)" +
		"&_pragma=fullfsync(1)&_pragma=journal_size_limit(67108864)"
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
	path  string
	db    *sql.DB
	world string // its id, which a world from before there were ids lacks

	// Only a server has these.
	claim  *claim
	anchor atomic.Pointer[anchor]
}

// Open opens the world in a folder for the one server that may run on it, and creates the file if
// there is none. It refuses a file with a component newer than known says.
func Open(dir string, known Versions) (*File, error) {
	path, err := filepath.Abs(filepath.Join(dir, Name))
	if err != nil {
		return nil, err
	}
	claim, err := claimWorld(path)
	if err != nil {
		return nil, err
	}
	removeAbandoned(dir, Name)
	f, err := openAt(path, known, create)
	if err != nil {
		claim.release()
		return nil, err
	}
	f.claim = claim
	a, err := newAnchor(path)
	if err != nil {
		f.Close()
		return nil, fmt.Errorf("cannot open %s for writing: %w", path, err)
	}
	f.anchor.Store(a)
	return f, nil
}

// OpenShared is Open for a tool that may run beside the server. It must leave the world's own
// tables alone.
func OpenShared(dir string, known Versions) (*File, error) {
	path, err := filepath.Abs(filepath.Join(dir, Name))
	if err != nil {
		return nil, err
	}
	return openAt(path, known, func(string) error {
		server, err := Open(dir, known)
		if err != nil {
			return err
		}
		return server.Close()
	})
}

func openAt(path string, known Versions, ifAbsent func(path string) error) (*File, error) {
	absent, err := inspect(path, known)
	if absent {
		err = ifAbsent(path)
	}
	if err != nil {
		return nil, err
	}
	f := &File{path: path}
	f.db = sql.OpenDB(connector{f})
	if err := f.db.Ping(); err != nil {
		f.db.Close()
		return nil, fmt.Errorf("cannot open %s for writing: %w", path, err)
	}
	f.world = about(f.db, aboutWorld)
	return f, nil
}

// create makes a world whole or not at all, so that an empty file is always a damaged one.
func create(path string) error {
	file, err := newPartial(path)
	if err != nil {
		return fmt.Errorf("cannot create %s: %w", path, err)
	}
	defer file.discard()
	db := connect(file.path, unjournalled)
	_, err = db.Exec(fmt.Sprintf("%s PRAGMA application_id = %d; PRAGMA user_version = %d", schema, applicationID, format))
	if err = errors.Join(err, setAbout(db, aboutWorld, strings.ToLower(rand.Text()[:worldIDLength])), db.Close()); err == nil {
		err = file.finish(path)
	}
	if err != nil {
		return fmt.Errorf("cannot create %s: %w", path, err)
	}
	return nil
}

// DB is the database, for those who keep tables of their own in it. A write may have to wait for a
// checkpoint, so none belongs on the tick.
func (f *File) DB() *sql.DB { return f.db }

// Path is where the file is.
func (f *File) Path() string { return f.path }

// Close closes the file and gives up the folder.
func (f *File) Close() error {
	err := f.db.Close()
	if a := f.anchor.Load(); a != nil {
		err = errors.Join(err, a.close())
	}
	if f.claim != nil {
		f.claim.release()
	}
	return err
}

// connect names the database at an absolute path. It is opened on first use.
func connect(path, options string) *sql.DB {
	db, _ := sql.Open("sqlite", address(path, options)) // fails only on an unknown driver
	return db
}

func address(path, options string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: options}).String()
}
