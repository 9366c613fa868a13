package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/rs/zerolog"
	"modernc.org/sqlite"
)

// idleConnections is database/sql's own default.
const idleConnections = 2

// anchor is a connection that a server keeps open. On Unix a database can be deleted while it is in
// use, and writes to it go on succeeding. It then lives only as long as a connection does, and that
// can still copy all of it: the accounts, and the entities that are out of play.
type anchor struct {
	db    *sql.DB
	files map[string]os.FileInfo // the database, its log and the log's index, by path
	// raw stays open as long as db does: on Unix, to close a file drops all of a process's locks on it.
	raw *os.File
}

func newAnchor(path string) (*anchor, error) {
	a := &anchor{db: connect(path, readWrite), files: map[string]os.FileInfo{}}
	a.db.SetMaxOpenConns(1)
	if err := a.hold(path); err != nil {
		a.close()
		return nil, err
	}
	return a, nil
}

func (a *anchor) hold(path string) error {
	// To read the schema opens the log, which lies beside the file to which a link leads.
	var target string
	err := a.db.QueryRow("SELECT file FROM pragma_database_list, sqlite_schema WHERE seq = 0").Scan(&target)
	if err != nil {
		return err
	}
	for _, name := range []string{path, target + walSuffix, target + shmSuffix} {
		if a.files[name], err = os.Stat(name); err != nil {
			return err
		}
	}
	a.raw, err = os.Open(path)
	return err
}

func (a *anchor) close() error {
	defer a.raw.Close()
	return a.db.Close()
}

// overwritten reports whether the file has been emptied, or a backup has been copied into it. Its
// header then no longer says that it has a log. SQLite itself would go on writing to it.
func (a *anchor) overwritten() bool {
	const writeVersionAt, withLog = 18, 2
	var header [databaseBytesMin]byte
	_, err := a.raw.ReadAt(header[:], 0)
	return errors.Is(err, io.EOF) || err == nil && header[writeVersionAt] != withLog
}

// missing names a file of the database that has been deleted, moved or replaced, if there is one.
func (a *anchor) missing() string {
	for path, file := range a.files {
		if !isAt(file, path) {
			return path
		}
	}
	return ""
}

// connector opens a File's connections, but none to files other than those that it began with.
type connector struct{ *File }

func (connector) Driver() driver.Driver { return &sqlite.Driver{} }

func (c connector) Connect(context.Context) (driver.Conn, error) {
	if a := c.anchor.Load(); a != nil {
		if path := a.missing(); path != "" {
			return nil, fmt.Errorf("%s has been deleted or replaced, and is being written again", path)
		}
	}
	return c.Driver().Open(address(c.path, readWrite))
}

// keepInPlace sees to it that what is written next is in the folder's world, and in no other.
func (f *File) keepInPlace(log zerolog.Logger) error {
	a := f.anchor.Load()
	if a == nil {
		return nil
	}
	missing := a.missing()
	if missing == "" {
		if a.overwritten() {
			return errors.New("another program has emptied or overwritten it: stop the shard, and run `moonstone restore`")
		}
		return f.claim.keep()
	}
	if err := f.writeAgain(a, log); err != nil {
		return fmt.Errorf("%s has been deleted or replaced, and the world cannot yet be written again: %w", missing, err)
	}
	log.Error().Str("file", missing).Msg("a file of the world was deleted or replaced under the running shard. " +
		"It has been written again, accounts included, and nothing was lost. To replace a world, stop the shard first")
	return nil
}

func (f *File) writeAgain(a *anchor, log zerolog.Logger) error {
	if err := os.MkdirAll(filepath.Dir(f.path), 0o777); err != nil {
		return err
	}
	if err := f.claim.keep(); err != nil {
		return err
	}
	defer f.db.SetMaxIdleConns(idleConnections)
	f.closeConnections()
	copied, err := copyOut(context.Background(), a.db, f.path)
	if err != nil {
		return err
	}
	defer copied.discard()
	if _, err := os.Lstat(f.path); err == nil && !isAt(a.files[f.path], f.path) {
		kept := Stamped(filepath.Dir(f.path), Name+".replaced", time.Now())
		if err := rename(f.path, kept); err != nil {
			return err
		}
		log.Warn().Str("file", kept).Msg("the file that had taken the world's place is kept under this name")
	}
	os.Remove(f.path + walSuffix)
	os.Remove(f.path + shmSuffix)
	if err := copied.finish(f.path); err != nil {
		return err
	}
	again, err := newAnchor(f.path)
	if err != nil {
		return err
	}
	f.anchor.Store(again)
	return a.close()
}

// closeConnections waits for the pool's connections, through which a change could miss the copy.
func (f *File) closeConnections() {
	for f.db.SetMaxIdleConns(0); f.db.Stats().OpenConnections > 0; {
		time.Sleep(time.Millisecond)
	}
}
