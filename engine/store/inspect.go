package store

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// databaseBytesMin is the size of SQLite's smallest page. It takes a shorter file for a new
// database, and deletes the log beside it.
const databaseBytesMin = 512

// inspect refuses a file that this program must not write to, and changes nothing.
func inspect(path string, known Versions) (absent bool, err error) {
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
		if target, err := os.Readlink(path); err == nil { // as to a disk that is not mounted
			return false, fmt.Errorf("%s is a link to %s, which is missing", path, target)
		}
		if log, err := os.Stat(path + walSuffix); err == nil && log.Size() > 0 {
			return false, fmt.Errorf("%s is gone, and %s is what is left of it: %w", path, log.Name(), ErrForeign)
		}
		return true, nil
	case err == nil && info.Size() < databaseBytesMin:
		return false, fmt.Errorf("%s has only %d bytes: %w", path, info.Size(), ErrForeign)
	}
	db := connect(path, readOnly)
	defer db.Close()
	var id, version int
	switch err := db.QueryRow("SELECT * FROM pragma_application_id, pragma_user_version").Scan(&id, &version); {
	case err != nil:
		return false, cannotRead(path, err)
	case id != applicationID:
		return false, fmt.Errorf("%s: %w", path, ErrForeign)
	case version > format:
		return false, fmt.Errorf("%s has format %d, and this program reads %d: %w", path, version, format, ErrNewer)
	}
	layouts, err := readLayouts(db)
	if err != nil {
		return false, cannotRead(path, err)
	}
	for _, layout := range layouts {
		if newest, ok := known[layout.Component]; ok && layout.Version > newest {
			return false, fmt.Errorf("%s has version %d of the component %q, and this program reads %d: %w",
				path, layout.Version, layout.Component, newest, ErrNewer)
		}
	}
	return false, checkTables(db, path)
}

// checkTables finds damage that would otherwise show only at a login or a backup. It spares the
// entities, which a start reads in full.
func checkTables(db *sql.DB, path string) error {
	var table, verdict string
	err := db.QueryRow(`SELECT t.name, c.integrity_check FROM sqlite_schema t, pragma_integrity_check(t.name) c
		WHERE t.type = 'table' AND t.name != 'entities' AND c.integrity_check != 'ok'`).Scan(&table, &verdict)
	switch {
	case errors.Is(err, sql.ErrNoRows):
		return nil
	case err != nil:
		return cannotRead(path, err)
	}
	return fmt.Errorf("%s has a fault in its table %s (%.200q): %w", path, table, verdict, ErrForeign)
}

func cannotRead(path string, err error) error {
	if hasCode(err, sqlite3.SQLITE_NOTADB) || hasCode(err, sqlite3.SQLITE_CORRUPT) {
		return fmt.Errorf("%s: %w", path, ErrForeign)
	}
	return fmt.Errorf("cannot read %s: %w", path, err)
}

func hasCode(err error, code int) bool {
	var failure *sqlite.Error
	return errors.As(err, &failure) && failure.Code()&0xFF == code
}
