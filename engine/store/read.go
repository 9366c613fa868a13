package store

import (
	"database/sql"
	"encoding/json"
)

// Layout says what a component's stored values are. A file only ever gains layouts, and a record
// names one by its place in the list.
type Layout struct {
	Component string
	Version   int
	Fields    []string
}

// Layouts lists the file's layouts.
func (f *File) Layouts() ([]Layout, error) { return readLayouts(f.db) }

func readLayouts(db *sql.DB) (layouts []Layout, err error) {
	err = eachRow(db, "SELECT component, version, fields FROM layouts ORDER BY id", func(rows *sql.Rows) error {
		var layout Layout
		var fields []byte
		if err := rows.Scan(&layout.Component, &layout.Version, &fields); err != nil {
			return err
		}
		err := json.Unmarshal(fields, &layout.Fields)
		layouts = append(layouts, layout)
		return err
	})
	return layouts, err
}

// Entities visits every entity's record, by rising serial. The visitor may keep the data.
func (f *File) Entities(visit func(serial uint32, data []byte) error) error {
	var serial int64
	var data []byte
	return eachRow(f.db, "SELECT serial, data FROM entities ORDER BY serial", func(rows *sql.Rows) error {
		if err := rows.Scan(&serial, &data); err != nil {
			return err
		}
		return visit(uint32(serial), data)
	})
}

// Values is the records that belong to the world as a whole, by name.
func (f *File) Values() (map[string][]byte, error) {
	values := map[string][]byte{}
	return values, eachRow(f.db, "SELECT name, data FROM world", func(rows *sql.Rows) error {
		var name, data []byte
		err := rows.Scan(&name, &data)
		values[string(name)] = data
		return err
	})
}

func eachRow(db *sql.DB, query string, visit func(*sql.Rows) error) error {
	rows, err := db.Query(query)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := visit(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}
