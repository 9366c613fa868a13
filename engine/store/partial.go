package store

import (
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
)

// unjournalled is the options of a connection to a partial, which finish syncs.
const unjournalled = "_pragma=journal_mode(OFF)&_pragma=synchronous(OFF)"

// partialName matches the files of a partial, and gives its own name and the one it was to get.
var partialName = regexp.MustCompile(`^((.+)\.\d+\.partial)(-journal|\.lock)?$`)

// partial is a database under a passing name, which gets its own only once it is whole and on disk.
// A lock beside it tells other processes that it is not what a crash left.
type partial struct {
	path string
	lock *sql.DB
}

// newPartial makes an empty file beside an absolute path.
func newPartial(beside string) (_ *partial, err error) {
	if err := os.MkdirAll(filepath.Dir(beside), 0o777); err != nil {
		return nil, err
	}
	removeAbandoned(filepath.Split(beside))
	p := &partial{path: fmt.Sprintf("%s.%d.partial", beside, rand.Uint32())}
	if p.lock, err = lockFile(p.path + lockSuffix); err != nil {
		return nil, err
	}
	// SQLite would let everyone read a new file, and it holds the accounts.
	if err := os.WriteFile(p.path, nil, 0o600); err != nil {
		p.discard()
		return nil, err
	}
	return p, nil
}

// finish gives the file its name.
func (p *partial) finish(path string) error {
	file, err := os.OpenFile(p.path, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	if err := errors.Join(file.Sync(), file.Close()); err != nil {
		return err
	}
	return rename(p.path, path)
}

// discard removes whatever is left under the passing name.
func (p *partial) discard() {
	p.lock.Close()
	for _, suffix := range []string{"", "-journal", lockSuffix} {
		os.Remove(p.path + suffix)
	}
}

// removeAbandoned removes the partials of dead processes from a folder. Other programs have partial
// files too, so only those count that were to end in .db or to get the given name.
func removeAbandoned(dir, name string) {
	dir, _ = filepath.Abs(dir)
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		match := partialName.FindStringSubmatch(entry.Name())
		if match == nil || match[2] != name && filepath.Ext(match[2]) != ".db" {
			continue
		}
		path := filepath.Join(dir, match[1])
		if lock, err := lockFile(path + lockSuffix); err == nil {
			(&partial{path, lock}).discard()
		}
	}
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
