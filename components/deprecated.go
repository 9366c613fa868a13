package components

import (
	"moonstone/engine/ecs"
	"moonstone/engine/store/record"
)

// Save declares a registered component as saved, with the given fields. Both parts of a split stack
// have it, and stacks merge only if theirs are equal.
//
// Deprecated: use [Declare].
func Save[T any](s *Store, m *ecs.Map[T], version int, fields func(*record.Fields, *T)) *Saved {
	d := Declaration[T]{
		Name: m.Name(), Version: version, Fields: fields, Migrations: map[int]func(record.Values){},
		Split: SplitCopy, Merge: MergeIfEqual,
	}
	return d.apply(s, m)
}
