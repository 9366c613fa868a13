package ecs

import "slices"

// Query finds the tables whose entities have some components and lack others. Keep and reuse it:
// it remembers which tables match.
type Query struct {
	world         *World
	with, without mask
	words         int // of the masks, up to the last that is not empty
	matches       []*Table
	examined      int // how many of the world's tables have been tested
}

// Query matches the entities that have all the given components.
func (w *World) Query(with ...Component) *Query { return newQuery(w, maskOf(with), mask{}) }

func newQuery(w *World, with, without mask) *Query {
	q := &Query{world: w, with: with, without: without}
	for i := range with {
		if with[i]|without[i] != 0 {
			q.words = i + 1
		}
	}
	return q
}

// Without is a query like q that leaves out entities with any of the given components.
func (q *Query) Without(components ...Component) *Query {
	without := q.without
	for _, c := range components {
		without = without.toggled(c.core().id, true)
	}
	return newQuery(q.world, q.with, without)
}

// Tables visits each matching table that has entities: range over it. Structural changes made
// meanwhile take effect, in order, when the outermost query ends.
func (q *Query) Tables(yield func(*Table) bool) {
	q.refresh()
	q.world.queries++
	defer q.world.endQuery()
	for _, t := range q.matches {
		if len(t.entities) > 0 && !yield(t) {
			return
		}
	}
}

// Entities lists the matching entities, for a caller that will restructure them as it goes.
func (q *Query) Entities() []Entity {
	entities := slices.Grow([]Entity(nil), q.Count())
	for t := range q.Tables {
		entities = append(entities, t.entities...)
	}
	return entities
}

// Count is the number of matching entities.
func (q *Query) Count() (n int) {
	for t := range q.Tables {
		n += len(t.entities)
	}
	return n
}

// Matches reports whether e is alive and one of the query's entities.
func (q *Query) Matches(e Entity) bool {
	at := &q.world.records[e.slot]
	return at.generation == e.generation && q.accepts(q.world.tables[at.table])
}

func (q *Query) refresh() {
	for _, t := range q.world.tables[q.examined:] {
		if q.accepts(t) {
			q.matches = append(q.matches, t)
		}
	}
	q.examined = len(q.world.tables)
}

func (q *Query) accepts(t *Table) bool {
	for i, has := range t.mask[:q.words] {
		if has&q.with[i] != q.with[i] || has&q.without[i] != 0 {
			return false
		}
	}
	return true
}
