package components

import (
	"moonstone/engine/ecs"
	"moonstone/engine/store/record"
)

// Record is on an entity that is neither mobile nor item, such as a guild. Package records alone changes it.
type Record struct {
	Kind string
	Key  string // empty, or its own among those of its kind
}

var _ = builtIn(func(s *Store) {
	s.Record = Declare(s, Declaration[Record]{Name: "record", Version: 1, Fields: func(f *record.Fields, v *Record) {
		record.Text(f, "kind", &v.Kind)
		record.Text(f, "key", &v.Key)
	}})
})

// CreateRecord is CreateMobile for an entity that is neither mobile nor item.
func (s *Store) CreateRecord(with ...ecs.Component) ecs.Entity {
	return s.Recreate(s.records.nextFree(), with)
}

// Lookup is Find that finds records too. It is never for a serial that a client has sent.
func (s *Store) Lookup(serial Serial) ecs.Entity { return s.tableFor(serial).get(serial) }
