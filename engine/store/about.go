package store

import (
	"database/sql"
	"path/filepath"
)

// The names in the table about, which files from before it was added lack.
const (
	// aboutWorld tells one world's backups from another's.
	aboutWorld = "world"
	// aboutProgram is the version that wrote a backup.
	aboutProgram = "program"
)

func setAbout(db *sql.DB, name, value string) error {
	_, err := db.Exec("CREATE TABLE IF NOT EXISTS about (name TEXT PRIMARY KEY, value TEXT NOT NULL); REPLACE INTO about VALUES (?, ?)", name, value)
	return err
}

// about is empty if the file does not say.
func about(db *sql.DB, name string) (value string) {
	_ = db.QueryRow("SELECT value FROM about WHERE name = ?", name).Scan(&value)
	return value
}

// WrittenBy is the version of the program that wrote a backup, or empty if the backup does not say.
func WrittenBy(backup string) string {
	backup, _ = filepath.Abs(backup)
	db := connect(backup, readOnly)
	defer db.Close()
	return about(db, aboutProgram)
}
