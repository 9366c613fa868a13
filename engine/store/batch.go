package store

import (
	"encoding/json"
	"maps"
	"slices"
)

// Batch is the changes that take the file from one checkpoint to the next. It holds at most one for
// each entity that is in the file or in the world, however long it grows.
type Batch struct {
	// Layouts is the file's whole list, if that has grown.
	Layouts []Layout
	// Values are the world's own records, by name. Nil removes one.
	Values map[string][]byte

	entities map[uint32]change
}

type change struct {
	data    []byte // nil removes the entity
	created bool   // no earlier batch has it
}

// NewBatch makes an empty batch.
func NewBatch() *Batch { return &Batch{Values: map[string][]byte{}, entities: map[uint32]change{}} }

// Put sets an entity's record, which the batch keeps. created says that it is the entity's first.
func (b *Batch) Put(serial uint32, data []byte, created bool) {
	if earlier, has := b.entities[serial]; has {
		created = earlier.created
	}
	if data == nil && created {
		delete(b.entities, serial)
	} else {
		b.entities[serial] = change{data, created}
	}
}

// Delete removes an entity's record.
func (b *Batch) Delete(serial uint32) { b.Put(serial, nil, false) }

func (b *Batch) merge(later *Batch) {
	if later.Layouts != nil {
		b.Layouts = later.Layouts
	}
	maps.Copy(b.Values, later.Values)
	for serial, c := range later.entities {
		b.Put(serial, c.data, c.created)
	}
}

// commit writes all of a batch or none of it.
func (f *File) commit(b *Batch) error {
	tx, err := f.db.Begin()
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	for id, layout := range b.Layouts {
		fields, _ := json.Marshal(layout.Fields) // strings cannot fail
		if _, err := tx.Exec("REPLACE INTO layouts VALUES (?, ?, ?, ?)", id, layout.Component, layout.Version, string(fields)); err != nil {
			return err
		}
	}
	for name, data := range b.Values {
		if data == nil {
			_, err = tx.Exec("DELETE FROM world WHERE name = ?", []byte(name))
		} else {
			_, err = tx.Exec("REPLACE INTO world VALUES (?, ?)", []byte(name), data)
		}
		if err != nil {
			return err
		}
	}
	put, err := tx.Prepare("REPLACE INTO entities VALUES (?, ?)")
	if err != nil {
		return err
	}
	remove, err := tx.Prepare("DELETE FROM entities WHERE serial = ?")
	if err != nil {
		return err
	}
	for _, serial := range slices.Sorted(maps.Keys(b.entities)) { // so that each page is visited once
		if data := b.entities[serial].data; data == nil {
			_, err = remove.Exec(int64(serial))
		} else {
			_, err = put.Exec(int64(serial), data)
		}
		if err != nil {
			return err
		}
	}
	return tx.Commit()
}
